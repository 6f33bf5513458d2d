"""What one list's owners like, from what they said and what they did."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, Self

from agent.catalogue.ranking import wording
from agent.domain.cuisines import families_of, names_a_cuisine
from agent.domain.lists import Entry
from agent.domain.restaurants import Profile
from agent.text import fold

# In the units of a place's strength, where a second publication's agreement is worth about two.
STATED_LIKE = 3.0
STATED_DISLIKE = -10.0
_WEIGHTS = {"cuisine": 1.2, "family": 0.6, "style": 0.5, "price": 0.2, "neighbourhood": 0.2}
_WORTH_SAYING = 0.4

# How loudly each deed speaks. A rating speaks by its distance from 3, in place of the add.
_ADDED, _NOT_FOR_US = 1.0, -2.0
# Neutral votes that every trait starts with, so that one deed is a hint and five are a habit.
_DOUBT = 2.0

_TASTING_MENU = "tasting menu"
_SET_MENU = re.compile(r"tasting[- ]menu|omakase|prix[- ]fixe|\bset menu|course tasting")
_CAN_CHOOSE = re.compile(r"la[- ]carte|\bno tasting menu")
_PADDING = re.compile(r" (?:food|cuisine|cooking|restaurants?|places?|spots?)$")


class Trait(NamedTuple):
    kind: str
    value: str


class Appeal(NamedTuple):
    amount: float
    because: str | None = None


@dataclass(frozen=True)
class Taste:
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    leanings: Mapping[Trait, float] = field(default_factory=dict)
    """From -1 to 1 for each trait that their deeds have touched."""

    @classmethod
    def learnt(
        cls,
        *,
        entries: Iterable[Entry] = (),
        not_for_us: Iterable[Profile] = (),
        likes: Iterable[str] = (),
        dislikes: Iterable[str] = (),
    ) -> Self:
        """From a list's entries with their visits, its "not for us" skips and its settings."""
        deeds = [(_traits_of_entry(entry), _vote(entry)) for entry in entries]
        deeds += [(_traits_of(profile), _NOT_FOR_US) for profile in not_for_us]
        votes: dict[Trait, list[float]] = defaultdict(list)
        for traits, vote in deeds:
            for trait in traits:
                votes[trait].append(vote)
        leanings = {
            trait: sum(cast) / (sum(map(abs, cast)) + _DOUBT) for trait, cast in votes.items()
        }
        return cls(tuple(likes), tuple(dislikes), leanings)

    def appeal_of(self, profile: Profile) -> Appeal:
        """How far this taste moves a place up or down, and why, where that is worth saying."""
        if dislike := next((each for each in self.dislikes if _fits(each, profile)), None):
            return Appeal(STATED_DISLIKE, wording.you_avoid(dislike))
        pulls: dict[str, list[float]] = defaultdict(list)
        for trait in _traits_of(profile) if self.leanings else ():
            pulls[trait.kind].append(self.leanings.get(trait, 0.0))
        learnt = sum(_WEIGHTS[kind] * fmean(leanings) for kind, leanings in pulls.items())
        if like := next((each for each in self.likes if _fits(each, profile)), None):
            return Appeal(STATED_LIKE + learnt, wording.you_like(like))
        if abs(learnt) < _WORTH_SAYING:
            return Appeal(learnt)
        return Appeal(learnt, wording.LIKE_YOUR_PICKS if learnt > 0 else wording.LIKE_YOUR_PASSES)


def _vote(entry: Entry) -> float:
    if entry.own.is_never_again:
        return _NOT_FOR_US
    ratings = [visit.rating for visit in entry.values.visits if visit.rating is not None]
    return fmean(ratings) - 3 if ratings else _ADDED


def _traits_of(profile: Profile) -> list[Trait]:
    facts = profile.facts
    return _traits(facts.cuisine, facts.price, facts.neighbourhood, _prose(profile))


def _traits_of_entry(entry: Entry) -> list[Trait]:
    values = entry.values
    prose = _prose(entry.restaurant) if entry.restaurant else (values.description or "").lower()
    return _traits(values.cuisine, values.price, values.neighbourhood, prose)


def _traits(
    cuisine: str | None, price: str | None, neighbourhood: str | None, prose: str
) -> list[Trait]:
    traits = [
        Trait("cuisine", _PADDING.sub("", fold(cuisine or ""))),
        *(Trait("family", family) for family in sorted(families_of(cuisine or ""))),
        Trait("style", _TASTING_MENU if _is_set_menu(prose) else ""),
        Trait("price", price or ""),
        Trait("neighbourhood", fold(neighbourhood or "")),
    ]
    return [trait for trait in traits if trait.value]


def _fits(preference: str, profile: Profile) -> bool:
    """A cuisine is matched by label alone: a Korean glaze does not make a Korean restaurant."""
    facts = profile.facts
    wanted = _PADDING.sub("", fold(preference))
    if not wanted:
        return preference.strip() == facts.price
    cuisines = " ".join(filter(None, (each.entry.facts.cuisine for each in profile.mentions)))
    cuisines = f"{cuisines} {facts.cuisine or ''}"
    tags = " ".join(tag for mention in profile.mentions for tag in mention.entry.tags)
    spelt = "[- ]".join(map(re.escape, _singular(wanted).split()))
    says_it = re.compile(rf"(?<!\bno )(?<!\bnot )\b{spelt}(?:e?s)?\b")
    if wanted in families_of(cuisines) or says_it.search(fold(f"{cuisines} {profile.name}")):
        return True
    if _singular(wanted) == _TASTING_MENU:
        return _is_set_menu(_prose(profile))
    if names_a_cuisine(wanted):
        # Prose may name the dish where the label names only its country: sushi, under Japanese.
        is_narrower = bool(families_of(wanted) & {fold(facts.cuisine or "")})
        return is_narrower and says_it.search(_prose(profile)) is not None
    about = fold(f"{tags} {facts.neighbourhood or ''} {facts.town or ''}")
    return says_it.search(f"{about} {_prose(profile)}") is not None


def _singular(words: str) -> str:
    return words.removesuffix("es") if words.endswith("ches") else words.removesuffix("s")


def _is_set_menu(prose: str) -> bool:
    return bool(_SET_MENU.search(prose)) and not _CAN_CHOOSE.search(prose)


def _prose(profile: Profile) -> str:
    return " ".join(mention.entry.text for mention in profile.mentions).lower()
