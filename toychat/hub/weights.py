"""Networks to safetensors and back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import torch
from safetensors.torch import load, save
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from toychat.hub.checkpoint import Checkpoint

N = TypeVar("N", bound=nn.Module)


def dump_network(network: nn.Module) -> bytes:
    """In half precision, with tied weights once."""
    return save(
        {name: value.detach().cpu().half().contiguous() for name, value in network.named_parameters()}
    )


def load_network(checkpoint: Checkpoint, file: str, build: Callable[[], N]) -> N:
    """Build a network, once it is clear that the file holds just its weights, and fill them in."""
    with checkpoint.reading(file) as data, _Uninitialised(), torch.no_grad():
        weights = load(data)
        with torch.device("meta"):  # shapes without memory
            wanted = _shapes(dict(build().named_parameters()))
        if wanted != _shapes(weights):
            raise ValueError("its sizes differ from those that config.json and vocab.json ask for.")
        if not all(value.dtype in (torch.float16, torch.float32) for value in weights.values()):
            raise ValueError("its numbers are neither float16 nor float32.")
        if not all(value.isfinite().all() for value in weights.values()):
            raise ValueError("it holds NaN or infinity.")
        network = build()
        for name, value in network.named_parameters():
            value.copy_(weights[name])
    return network.eval()


@torch.no_grad()
def inherit(network: nn.Module, base: nn.Module) -> None:
    """Copy a trained network into one like it. A new token gets a random vector and a middling bias."""
    for name, value in base.named_parameters():
        grown = network.get_parameter(name)
        if value.dim() == 1:
            grown.fill_(value.median())
        grown[: len(value)] = value


def _shapes(tensors: Mapping[str, Tensor]) -> dict[str, torch.Size]:
    return {name: value.shape for name, value in tensors.items()}


class _Uninitialised(TorchFunctionMode):
    """Skips random initialisation, which is wasted here and on the meta device costs a second of imports."""

    def __torch_function__(
        self, function: Any, types: Any, args: Sequence[Any] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        if getattr(function, "__module__", None) == "torch.nn.init":
            return args[0] if args else (kwargs or {})["tensor"]
        return function(*args, **(kwargs or {}))
