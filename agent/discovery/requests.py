"""What a person asks a discovery for, and the query that a run stores."""

import re

from agent.domain.cities import City
from agent.text import fold
from agent.understanding import requests
from agent.values import Frozen

LONGEST_STEER = 60

# The usual discovery already looks for the city's best.
_NO_STEER = re.compile(
    r"\b(?:upscale|high end|fine dining|fancy|nice|good|great|best|top|cool|date night)\b"
    r"|^(?:new|recent|latest|again|more|now|all)$"
)
_HERE = ("town", "the city", "the area", "here")


class DiscoveryQuery(Frozen):
    about: str | None = None
    """A cuisine or a kind of place."""
    area: str | None = None
    openings: bool = False
    """Only new places, including those that no critic has visited."""
    link: str | None = None
    weekly: bool = False

    @property
    def is_steered(self) -> bool:
        return bool(self.about or self.area or self.openings)


class Discover(requests.Request):
    """Find new restaurants.

    Reads the press; only if asked for new ones.
    """

    examples = (
        "find new restaurants",
        "any new Thai places in Shaw?",
        "what just opened",
        "update my restaurant list",
    )
    cuisine: str | None = None
    area: str | None = None
    openings: bool = False
    link: requests.RulesOnly[str | None] = None

    def query_in(self, city: City) -> DiscoveryQuery:
        """Without the words that narrow nothing, such as the city's own name."""
        about, area = fold(self.cuisine or ""), fold(self.area or "")[:LONGEST_STEER]
        for name in sorted(map(fold, (city.name, *city.aliases)), key=len, reverse=True):
            about = f" {about} ".replace(f" {name} ", " ").strip()
        about = " ".join(_NO_STEER.sub("", about).split())[:LONGEST_STEER]
        return DiscoveryQuery(
            about=None if city.goes_by(about) else about or None,
            area=None if area in _HERE or city.goes_by(area) else area or None,
            openings=self.openings,
            link=self.link,
        )
