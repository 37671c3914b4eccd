"""Named parts that a configuration can choose between."""

from typing import Generic, TypeVar

from tldt.errors import unknown

Part = TypeVar("Part")


class Registry(dict[str, type[Part]], Generic[Part]):
    def __init__(self, kind: str, parts: dict[str, type[Part]]) -> None:
        super().__init__(parts)
        self.kind = kind

    def __missing__(self, name: str) -> type[Part]:
        raise unknown(self.kind, name, self)
