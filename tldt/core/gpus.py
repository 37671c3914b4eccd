"""Which GPUs the installed torch can use. It is handed torch, so that asking never imports it."""

import os
import re
import shutil
import warnings
from typing import Any


def too_old(torch: Any, index: int) -> str | None:
    """Why, if torch has no kernels for this GPU. It calls it available all the same."""
    with warnings.catch_warnings(action="ignore"):  # torch's own warning takes a dozen lines.
        built = [
            int(found[1])
            for name in torch.cuda.get_arch_list()
            if (found := re.match(r"(?:sm|compute)_(\d+)", name))
        ]
        major, minor = torch.cuda.get_device_capability(index)
    if not built or 10 * major + minor >= min(built):
        return None
    return (
        f"{torch.cuda.get_device_name(index)} (sm_{major}{minor}) is too old for torch {torch.__version__}, "
        f"which needs sm_{min(built)} or later. Install a build of torch for an earlier CUDA to use it."
    )


def usable_gpus(torch: Any) -> tuple[list[str], list[str]]:
    """Return the usable GPUs' ids, as CUDA_VISIBLE_DEVICES takes them, and why any others are left out."""
    if not (os.environ.get("TLDT_DEVICE") or "cuda").startswith("cuda"):
        return [], []
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    if not torch.cuda.is_available():
        has_driver = visible is None and shutil.which("nvidia-smi")
        reason = f"torch {torch.__version__} finds no GPU: it lacks CUDA, or needs a newer NVIDIA driver."
        return [], [reason] if has_driver else []
    problems = [too_old(torch, index) for index in range(torch.cuda.device_count())]
    ids = visible.split(",") if visible else map(str, range(len(problems)))
    usable = [each for each, problem in zip(ids, problems, strict=False) if not problem]
    return usable, list(dict.fromkeys(filter(None, problems)))


def least_memory(torch: Any) -> float:
    """Return the bytes of the smallest visible GPU, or 0 if there is none."""
    cards = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
    return min((card.total_memory for card in cards), default=0)
