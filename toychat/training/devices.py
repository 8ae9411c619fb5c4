"""Where to train, and in which precision."""

import os
from functools import cache

import torch

from toychat.messages import ToychatError

MAX_THREADS = 8  # these networks are too small to keep more busy


def choose_device(name: str) -> torch.device:
    if name == "auto":
        # Apple's GPU has to be asked for: it gains little on networks this small. ZeroGPU only feigns CUDA.
        name = "cuda" if not os.environ.get("SPACES_ZERO_GPU") and torch.cuda.is_available() else "cpu"
    elif name != "cpu" and not getattr(torch, name).is_available():
        raise ToychatError("PyTorch finds no {device} device here. Use --device cpu.", device=name)
    return torch.device(name)


def limit_threads() -> None:
    """A Space sees all of its host's cores, but may use only the number in CPU_CORES."""
    cores = int(float(os.environ.get("CPU_CORES", MAX_THREADS)))
    if torch.get_num_threads() > (limit := max(1, min(cores, MAX_THREADS))):
        torch.set_num_threads(limit)


@cache
def has_bfloat16() -> bool:
    """Whether this processor multiplies bfloat16 natively. Elsewhere it is far slower than float32."""
    capabilities: dict[str, object] = getattr(torch.cpu, "get_capabilities", dict)()
    return bool(
        capabilities.get("avx512_bf16")
        and torch.backends.cpu.get_cpu_capability() == "AVX512"
        and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )
