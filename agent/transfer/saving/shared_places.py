"""What a link, a forwarded message or a picture tells of places, before anything is saved."""

from collections.abc import Iterable

from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.domain.place_matching import same_place
from agent.values import Frozen


class SharedPlace(Frozen):
    name: str = ""
    """Empty while only its link or its position is known."""
    is_guessed: bool = False
    """The name was worked out from a site's address."""
    address: str | None = None
    point: Point | None = None
    link: str | None = None
    by: str | None = None
    words: str | None = None
    """What `by`, or someone unnamed, said of it."""
    note: str | None = None
    """The sender's own words."""

    @property
    def facts(self) -> Facts:
        return Facts(address=self.address, point=self.point)

    def is_called(self, name: str) -> bool:
        return bool(self.name) and same_place(self.name, Facts(), name, Facts())

    def completed(self, other: "SharedPlace") -> "SharedPlace":
        filled = {field: value for each in (other, self) for field, value in each if value}
        return SharedPlace(**filled).but(is_guessed=(self if self.name else other).is_guessed)


class BookingConfirmation(Frozen):
    """A table that is already booked, in phrases for `agent.language` to read."""

    place: str
    day: str
    time: str = ""
    party: str = ""


class Share(Frozen):
    places: tuple[SharedPlace, ...] = ()
    booking: BookingConfirmation | None = None


def joined(named: Iterable[SharedPlace], linked: Iterable[SharedPlace]) -> tuple[SharedPlace, ...]:
    """The places that words name and those that links lead to, each once."""
    places, linked = list(named), list(linked)
    for link in linked:
        same = [at for at, each in enumerate(places) if link.is_called(each.name)]
        if not same and len(places) == len(linked) == 1 and (link.is_guessed or not link.name):
            same = [0]
        if same:
            places[same[0]] = places[same[0]].completed(link)
        else:
            places.append(link)
    return tuple(places)
