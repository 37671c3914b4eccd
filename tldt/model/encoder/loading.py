"""The only place that asks transformers to load a folder. Nothing in a folder can run or fetch code."""

from pathlib import Path
from typing import Any

import torch

from tldt.core import UserError


def load_config(folder: Path) -> Any:
    """An encoder's configuration."""
    return _load("AutoConfig", folder)


def load_tokenizer(folder: Path) -> Any:
    """An encoder's tokenizer, for words that come one at a time."""
    return _load("AutoTokenizer", folder, add_prefix_space=True)


def load_model(folder: Path, **overrides: Any) -> Any:
    """The bare encoder in float32, with `overrides` applied to its configuration."""
    config = load_config(folder)
    # Both would have transformers load more than this folder's weights.
    if getattr(config, "quantization_config", None) or (folder / "adapter_config.json").exists():
        raise UserError(f"encoder: {folder} is quantised or holds an adapter. Save it as a plain model")
    config.update(overrides)
    if getattr(config, "layer_types", None):
        config.layer_types = config.layer_types[: config.num_hidden_layers]
    # Either can name a kernel on the Hub. None chooses among torch's own.
    config._attn_implementation = config._experts_implementation = None
    model, report = _load(
        "AutoModel", folder, config=config, dtype=torch.float32, use_kernels=False, output_loading_info=True
    )
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler")):
        raise UserError(f"encoder: the weights in {folder} lack {missing[0]} and {len(missing) - 1} more")
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    return model


def _load(loader: str, folder: Path, **options: Any) -> Any:
    import transformers

    # Dropping upper layers and the pretraining head is intended, and would be reported at length.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return getattr(transformers, loader).from_pretrained(
            folder, trust_remote_code=False, local_files_only=True, **options
        )
    except ValueError as error:
        reason = str(error).strip().partition("\n")[0]
        if "trust_remote_code" in str(error):
            reason = "it needs code of its own, and tldt never runs an encoder's code"
        raise UserError(f"encoder: {folder} cannot be loaded: {reason}") from None
