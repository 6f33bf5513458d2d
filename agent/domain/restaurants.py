"""A restaurant as the catalogue knows it: everything that its sources say, and the sum of it."""

from collections.abc import Iterable, Mapping
from datetime import date
from statistics import fmean
from typing import Self

from agent.domain.cities import city_named
from agent.domain.pages import Facts, PageEntry, PageKind
from agent.values import Frozen

MAP_SOURCE = "OpenStreetMap"
MAP_CREDIT = "© OpenStreetMap contributors"


class Judgement(Frozen):
    """A model's view of one entry."""

    merit: float
    """From 1 to 5."""
    upscale: bool


class Blurb(Frozen):
    """What a model wrote for a place's card, after each claim was checked against the sources."""

    description: str | None = None
    dishes: tuple[str, ...] = ()
    reasons: str | None = None


class Mention(Frozen):
    """One page's word on one restaurant."""

    source: str
    """The publication's name."""
    url: str
    page_title: str
    page_kind: PageKind
    dated: date | None = None
    seen_on: date
    entry: PageEntry
    quote: str | None = None
    """A sentence or two of the entry, word for word."""
    judgement: Judgement | None = None

    @property
    def is_review(self) -> bool:
        """Whether its writer has eaten there, and does not only report news of it."""
        return self.page_kind not in (PageKind.OPENINGS, PageKind.CLOSURES)


class Profile(Frozen):
    """What a place's mentions add up to."""

    name: str
    facts: Facts = Facts()
    description: str | None = None
    reasons: str | None = None
    dishes: tuple[str, ...] = ()
    """What its sources say to order."""
    picture: str | None = None
    award: str | None = None
    source_ranks: Mapping[str, float] = {}
    mentions: tuple[Mention, ...] = ()
    closed: bool = False

    @property
    def is_reviewed(self) -> bool:
        """Not where all that is known of it is that it has opened."""
        return not self.mentions or any(mention.is_review for mention in self.mentions)

    @property
    def shown_rank(self) -> float | None:
        """A place that nobody has reviewed shows no number."""
        return self.overall_rank if self.is_reviewed else None

    @property
    def overall_rank(self) -> float | None:
        """The mean over the publications that cover a place; silence is not a low score."""
        return round(fmean(self.source_ranks.values()), 1) if self.source_ranks else None

    def with_blurb(self, blurb: Blurb) -> Self:
        """A model's reasons add to what the publications did, and never replace it."""
        return self.but(
            description=blurb.description or self.description,
            dishes=blurb.dishes or self.dishes,
            reasons=" ".join(filter(None, (self.reasons, blurb.reasons))) or None,
        )


class Finding(Frozen):
    """Facts that were looked up for one place, and where and when."""

    facts: Facts
    source: str
    url: str | None = None
    found_on: date
    tags: tuple[str, ...] = ()
    """The source's own labels: "Pub", "Outdoor seats"."""

    @property
    def credit(self) -> str:
        return MAP_CREDIT if self.source == MAP_SOURCE else self.source


def completed(facts: Facts, findings: Iterable[Finding]) -> Facts:
    """`facts`, with each gap filled from the first finding that can. The map comes last."""
    known = {field: value for field, value in facts if value is not None}
    for finding in sorted(findings, key=lambda each: each.source == MAP_SOURCE):
        known = {field: value for field, value in finding.facts if value is not None} | known
    return facts.model_copy(update=known)


class Restaurant(Profile):
    id: int
    city: str
    findings: tuple[Finding, ...] = ()
    """Newest first. `facts` already holds whatever they add to the mentions."""
    sample: bool = False
    """Invented, for trying the product out: marked wherever it shows, and never exported."""
    unreviewed: bool = False
    """Only the map has it."""

    @property
    def outlying_town(self) -> str | None:
        """Its town, where that is not the city proper."""
        town, region = self.facts.town, self.facts.region
        if self.sample or not town or city_named(self.city).goes_by(f"{town} {region or ''}"):
            return None
        return f"{town}, {region}" if region else town


class Offer(Frozen):
    """A restaurant's place among one discovery's recommendations."""

    restaurant_id: int
    standing: str | None = None
    """Why it stands where it does, beyond its reasons: "Three guides agree"."""
    news: str | None = None
    """ "Newly opened, October 2025" or "Newly listed, November 2025"."""
