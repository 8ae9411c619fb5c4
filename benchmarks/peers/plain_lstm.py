"""A plain LSTM, with the settings of PyTorch's `word_language_model` example, on characters."""

import time

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

WIDTH, LAYERS, DROPOUT = 200, 2, 0.2
BATCH, WINDOW, RATE, CLIP = 20, 35, 20.0, 0.25

Memory = tuple[Tensor, Tensor] | None


class PlainLSTM(nn.Module):
    def __init__(
        self, vocabulary: int, embedding: int = WIDTH, hidden: int = WIDTH, layers: int = LAYERS
    ) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, embedding)
        self.lstm = nn.LSTM(embedding, hidden, layers, dropout=DROPOUT if layers > 1 else 0)
        self.project = nn.Identity() if embedding == hidden else nn.Linear(hidden, embedding)
        self.output = nn.Linear(embedding, vocabulary)
        self.output.weight = self.embedding.weight
        self.dropout = nn.Dropout(DROPOUT)
        nn.init.uniform_(self.embedding.weight, -0.1, 0.1)
        nn.init.zeros_(self.output.bias)

    def forward(self, tokens: Tensor, memory: Memory) -> tuple[Tensor, Memory]:
        x, memory = self.lstm(self.dropout(self.embedding(tokens)), memory)
        return self.output(self.project(self.dropout(x))), memory


def train_and_score(learnt: str, scored: str, epochs: int) -> tuple[float, float]:
    """The seconds that training took, and the loss on `scored` in nats a character."""
    torch.manual_seed(0)
    began = time.perf_counter()
    ids = {char: i for i, char in enumerate(sorted(set(learnt)), 1)}
    network = PlainLSTM(len(ids) + 1)

    def read(text: str, rate: float | None) -> float:
        columns = (
            torch.tensor([ids.get(char, 0) for char in text[: len(text) // BATCH * BATCH]]).view(BATCH, -1).T
        )
        memory, total = None, 0.0
        for inputs, targets in zip(columns[:-1].split(WINDOW), columns[1:].split(WINDOW), strict=True):
            logits, (hidden, cell) = network(inputs, memory)
            memory = hidden.detach(), cell.detach()
            loss = cross_entropy(logits.flatten(0, 1), targets.flatten())
            total += loss.item() * targets.numel()
            if rate:
                network.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(network.parameters(), CLIP)
                for value in network.parameters():
                    assert value.grad is not None
                    value.data.add_(value.grad, alpha=-rate)
        return total / columns[1:].numel()

    for epoch in range(epochs):
        read(learnt, RATE if epoch < epochs - 1 else RATE / 4)
    seconds = time.perf_counter() - began
    network.eval()
    with torch.no_grad():
        return seconds, read(scored, None)


@torch.inference_mode()
def sample(network: PlainLSTM, length: int) -> list[int]:
    """The usual loop: one call of the network and one of `multinomial` for each character."""
    token, memory, written = torch.zeros(1, 1, dtype=torch.long), None, []
    for _ in range(length):
        logits, memory = network(token, memory)
        token = torch.multinomial((logits[0] / 0.8).softmax(1), 1)
        written.append(int(token))
    return written
