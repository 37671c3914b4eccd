"""What emissions, transitions and systems have in common."""

from collections.abc import Mapping
from typing import Any, ClassVar

from torch import nn

import tldt.core.settings


class Part(nn.Module):
    """A piece of a model that a parameter chooses by name. It declares its parameters in `Settings`."""

    class Settings(tldt.core.settings.Settings):
        pass

    uses: ClassVar[tuple[str, ...]] = ()
    """Parameters that other parts declare, and that this one reads too."""
    options: ClassVar[Mapping[str, bool | int | float | str]] = {}
    """A short form of `Settings`: names and defaults, without meanings or limits."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if options := vars(cls).get("options"):
            fields = {"__annotations__": {name: type(default) for name, default in options.items()}}
            cls.Settings = type("Settings", (cls.Settings,), fields | options)  # type: ignore[assignment,misc]

    def __init__(self, settings: Any) -> None:
        """`settings` holds the values of the whole model."""
        super().__init__()
        self.settings = settings
