"""The optimiser and its schedule.

Hidden matrices take whitened steps: their momentum is multiplied by the inverse square root of the
gradients' covariance, so that rare directions learn as fast as common ones. This is Shampoo (Gupta et al.,
2018) on one side. It gains what Muon does, but the root is worked out only now and then, which keeps it
cheap on processors without bfloat16. Embeddings, biases and norms take AdamW's steps.
"""

import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

from toychat.models.runs import RunEmbedding

MOMENTUM = 0.9
MEMORY = 0.95  # the share of the covariance that outlasts an update, which comes every other step
REFRESH = 10  # steps between roots
MAX_WHITENED = 1024  # the root's cost grows with the cube of the width
STEP_SIZE = 0.2  # the root mean square of a whitened step, which makes it about as long as one of AdamW's
FULL_RATE_ROWS = 256  # a longer table learns more slowly: its rare rows would jump about at the full rate
RUNS_DECAY = 4  # times the usual weight decay, or their vectors would learn the text by heart
FLAT = 0.2


def schedule(step: int, fraction: float) -> float:
    """The share of the full learning rate: a short rise, a flat stretch, then a straight fall to zero."""
    return min((step + 1) / 10, 1, (1 - fraction) / (1 - FLAT))


class Optimiser:
    def __init__(self, network: nn.Module, weight_decay: float) -> None:
        tables = {
            module.weight
            for module in network.modules()
            if isinstance(module, nn.Embedding | nn.EmbeddingBag)
        }
        self.parameters = {name: value for name, value in network.named_parameters() if value.requires_grad}
        self.whitened = {
            name
            for name, value in self.parameters.items()
            if value.dim() == 2 and value not in tables and 8 <= min(value.shape) <= MAX_WHITENED
        }
        self.runs = {module.weight for module in network.modules() if isinstance(module, RunEmbedding)}
        self.weight_decay = weight_decay
        self.state: dict[str, Tensor] = {}  # flat, so that it can be saved as it is

    @torch.no_grad()
    def step(self, step: int, rate: float) -> None:
        """Update every parameter from its gradient, and clear the gradient."""
        vectors = []
        for name, value in self.parameters.items():
            if value.grad is None:
                continue
            if value.grad.is_sparse:
                self._adagrad_rows(name, value, value.grad.coalesce(), rate)
            elif name in self.whitened:
                self._whiten(name, value, value.grad, step, rate)
            elif value.dim() > 1:
                pace = min(1, FULL_RATE_ROWS / len(value)) ** 0.5
                decay = self.weight_decay * (RUNS_DECAY if value in self.runs else 1)
                self._adamw([name], rate * pace, decay / pace)
            else:
                vectors.append(name)
        self._adamw(vectors, rate / 2, 0)
        for value in self.parameters.values():
            value.grad = None

    def _slot(self, name: str, kind: str, *shape: int) -> Tensor:
        key = f"{name}.{kind}"
        if key not in self.state:
            self.state[key] = self.parameters[name].new_zeros(shape)
        return self.state[key]

    def _whiten(self, name: str, weight: Tensor, gradient: Tensor, step: int, rate: float) -> None:
        if weight.size(1) > 2 * weight.size(0) or weight.size(1) > MAX_WHITENED:
            weight, gradient = weight.T, gradient.T  # whiten the inputs' side, unless it is much the wider
        rows, width = weight.shape
        momentum = self._slot(name, "momentum", rows, width).lerp_(gradient, 1 - MOMENTUM)
        covariance, root = (
            self._slot(name, "covariance", width, width),
            self._slot(name, "root", width, width),
        )
        if step % 2 == 0:
            covariance.addmm_(gradient.T, gradient, beta=MEMORY)
        if step % REFRESH == 0 or step in (2, 4, 8):
            values, vectors = torch.linalg.eigh(
                covariance.cpu() / (covariance.trace().item() / width + 1e-30)
            )
            root.copy_(vectors * (values.clamp(min=0) + 1e-5 * (1 + 100 / (step + 1))).rsqrt() @ vectors.T)
        update = gradient.lerp(momentum, MOMENTUM) @ root  # Nesterov's look ahead
        sizes = self._slot(name, "sizes", rows, 1).lerp_(update.norm(dim=1, keepdim=True).square(), 0.1)
        update /= sizes.sqrt() + 1e-20  # every unit moves about as far
        scale = STEP_SIZE * update.numel() ** 0.5 / (update.norm() + 1e-20)
        weight.mul_(1 - rate * self.weight_decay).addcmul_(update, scale, value=-rate)

    def _adamw(self, names: list[str], rate: float, decay: float) -> None:
        values = [self.parameters[name] for name in names]
        adamw(
            list(values),
            [value.grad for value in values if value.grad is not None],
            [self._slot(name, "momentum", *self.parameters[name].shape) for name in names],
            [self._slot(name, "squares", *self.parameters[name].shape) for name in names],
            [],
            [self._slot(name, "steps") for name in names],
            fused=True,
            amsgrad=False,
            beta1=MOMENTUM,
            beta2=0.99,
            lr=rate,
            weight_decay=decay,
            eps=1e-8,
            maximize=False,
        )

    def _adagrad_rows(self, name: str, table: Tensor, gradient: Tensor, rate: float) -> None:
        """For a table of which a step touches few rows: Adagrad, with one sum of squares for each row."""
        rows, values = gradient.indices()[0], gradient.values()
        squares = self._slot(name, "squares", len(table)).index_add_(0, rows, values.square().mean(1))
        table.index_add_(0, rows, values * (-rate / (squares[rows, None].sqrt() + 1e-10)))
