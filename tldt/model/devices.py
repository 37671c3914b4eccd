"""Where a model runs, and in which precision."""

import os
from typing import Literal

import torch

from tldt.errors import UserError

Precision = Literal["auto", "fp32", "bf16"]


def choose_device() -> torch.device:
    """`TLDT_DEVICE` if set, else a GPU that this process can see, else the CPU."""
    chosen = os.environ.get("TLDT_DEVICE")
    if not chosen:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.empty(0, device=chosen).device
    except (RuntimeError, AssertionError) as error:
        raise UserError(f"TLDT_DEVICE={chosen} cannot be used here: {error}") from error


def device_name(device: torch.device) -> str:
    return f"cuda ({torch.cuda.get_device_name(device)})" if device.type == "cuda" else device.type


def autocast(device: torch.device, precision: Precision) -> torch.autocast:
    """`auto` leaves CPUs in float32, so that their scores do not depend on the instruction set."""
    supported = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    enabled = precision == "bf16" or (precision == "auto" and supported)
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=enabled)
