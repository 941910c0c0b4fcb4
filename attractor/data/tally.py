"""What an import read, and what it left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

_NAMED_PLACES = 10


@dataclass
class Tally:
    written: Counter[str] = field(default_factory=Counter)
    _counts: Counter[str] = field(default_factory=Counter)
    _places: dict[str, list[str]] = field(default_factory=dict)

    def leave_out(self, what: str, place: str = "") -> None:
        """`what` is a plural with its reason, as in "lines that are not JSON"."""
        self.note(f"Left out: {what}", place)

    def note(self, what: str, place: str = "") -> None:
        self._counts[what] += 1
        places = self._places.setdefault(what, [])
        if place and len(places) < _NAMED_PLACES:
            places.append(place)

    def lines(self) -> Iterator[str]:
        for what, count in self._counts.items():
            places = self._places[what]
            listed = f" ({'; '.join(places)}{'; …' * (count > len(places))})" if places else ""
            yield f"{what}: {count:,}{listed}."
