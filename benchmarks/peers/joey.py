"""JoeyNMT 2.3: a bidirectional LSTM of 128, and a decoder of 256 with Luong attention."""

import logging
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from toychat.recipes.recipe import write_lines

Pairs = Sequence[tuple[str, str]]


class Joey:
    def __init__(self, folder: Path, learnt: Pairs, scored: Pairs) -> None:
        from joeynmt.config import parse_global_args
        from joeynmt.prediction import prepare
        from joeynmt.training import TrainManager

        logging.disable(logging.WARNING)
        for part, pairs in (("train", learnt), ("test", scored)):
            for i, side in enumerate(("en", "zh")):
                write_lines(folder / f"{part}.{side}", (" ".join(pair[i]) for pair in pairs))
        torch.optim.AdamW([torch.zeros(1)])  # its first use imports much, which is no part of training
        began = time.perf_counter()
        self.args = parse_global_args(_config(folder), rank=0, mode="train")
        self.model, self.learnt, _, self.scored = prepare(self.args, rank=0, mode="train")
        self.trainer = TrainManager(
            model=self.model,
            model_dir=folder,
            device=self.args.device,
            n_gpu=0,
            rank=0,
            num_workers=0,
            autocast=self.args.autocast,
            seed=0,
            train_args=self.args.train,
            dev_args=self.args.test,
        )
        self.trainer._validate = self.trainer._save_checkpoint = lambda *_, **__: (
            None
        )  # only training is timed
        self.trainer.scheduler_step_at = "none"  # `train_epoch` sets the rate
        self.seconds = time.perf_counter() - began
        self.epochs = 0

    def train_epoch(self) -> None:
        """AdamW at 0.003, times 0.8 after each epoch."""
        for group in self.trainer.optimizer.param_groups:
            group["lr"] = 0.003 * 0.8**self.epochs
        self.epochs += 1
        self.trainer.seed, self.trainer.stats.epochs = self.epochs, 1
        began = time.perf_counter()
        self.trainer.train_and_validate(self.learnt, self.scored)
        self.seconds += time.perf_counter() - began

    def translate(self, beam: int) -> list[str]:
        from joeynmt.prediction import predict

        args = self.args.test._replace(beam_size=beam)
        outputs = predict(
            self.model, self.scored, self.args.device, 0, args=args, autocast=self.args.autocast
        )[2]
        return [output.replace(" ", "") for output in outputs]


def _config(folder: Path) -> dict[str, Any]:
    files = {"train": str(folder / "train"), "test": str(folder / "test")}
    sides = {"src": {"lang": "en", "level": "word"}, "trg": {"lang": "zh", "level": "word"}}
    layer = {"type": "recurrent", "rnn_type": "lstm", "embeddings": {"embedding_dim": 128}, "num_layers": 1}
    return {
        "name": "names",
        "model_dir": str(folder),
        "use_cuda": False,
        "data": {**files, **sides, "dataset_type": "plain"},
        "training": {
            "optimizer": "adamw",
            "learning_rate": 0.003,
            "scheduling": "exponential",
            "batch_size": 128,
            "epochs": 1,
            "clip_grad_norm": 1.0,
            "label_smoothing": 0.1,
        },
        "testing": {"batch_size": 512, "max_output_length": 20, "eval_metrics": []},
        "model": {
            # Joey's own starting weights learn this task much more slowly.
            "embed_initializer": "normal",
            "embed_init_weight": 0.3,
            "lstm_forget_gate": 0.0,
            "encoder": {**layer, "hidden_size": 128, "bidirectional": True},
            "decoder": {
                **layer,
                "hidden_size": 256,
                "attention": "luong",
                "init_hidden": "bridge",
                "hidden_dropout": 0.2,
            },
        },
    }
