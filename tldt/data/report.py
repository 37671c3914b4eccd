"""Where a reader says what it repaired, and builds errors that name the file and line."""

from dataclasses import dataclass, field

from tldt.errors import UserError

Place = int | str
"""A line number or, where lines mean nothing, a phrase such as "record 3"."""

PLACES_SHOWN = 3


@dataclass
class Report:
    """The repairs made while reading one source."""

    source: str
    counts: dict[str, int] = field(default_factory=dict)
    _places: dict[str, list[Place]] = field(default_factory=dict)

    def note(self, what: str, place: Place | None = None) -> None:
        """Count one repair. Those with the same wording are reported together."""
        self.counts[what] = self.counts.get(what, 0) + 1
        places = self._places.setdefault(what, [])
        if place is not None and len(places) < PLACES_SHOWN:
            places.append(place)

    def withdraw(self, what: str) -> None:
        """Forget a note that turned out not to apply."""
        self.counts.pop(what, None)
        self._places.pop(what, None)

    def repairs(self) -> list[str]:
        """One line for each kind of repair, with its count and first places."""
        lines = []
        for what, count in self.counts.items():
            places = ", ".join(map(_describe, dict.fromkeys(self._places[what])))
            if places and count > 1:
                places = f"{count} times: {places}{', ...' if count > PLACES_SHOWN else ''}"
            lines.append(f"{what} ({places})" if places else what)
        return lines

    def error(self, place: Place | None, cause: str) -> UserError:
        """An error that names the source and the place, for the caller to raise."""
        where = self.source if place is None else f"{self.source}, {_describe(place)}"
        return UserError(f"{where}: {cause}")


def quote(value: object) -> str:
    """Enough of a value to find it by."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def _describe(place: Place) -> str:
    return f"line {place}" if isinstance(place, int) else place
