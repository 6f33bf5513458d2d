"""Why a restaurant is not offered: it is closed, far away, low in rank, or no place for dinner."""

import re

from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.ranking import wording
from agent.catalogue.ranking.profile import closure
from agent.catalogue.ranking.scores import STARS
from agent.domain.geo import Point
from agent.domain.pages import PageEntry
from agent.domain.restaurants import Profile
from agent.domain.us_states import km_to_state

_SENTENCES_THAT_INTRODUCE = 3

_NOUNS = {
    wording.A_CHAIN: r"(?<!food )(?<!supply )chain|franchise",
    wording.A_COUNTER: r"fast[- ](?:casual|food)|counter[- ](?:service|serve)|cafeteria|deli"
    r"|(?:food|market) (?:stall|truck|hall|court)|(?:take-?out|carryout) (?:spot|counter|window"
    r"|restaurant"
    r"|and delivery)|(?:sandwich|slice|burger) (?:shop|counter|joint)",
    wording.A_BAKERY: r"bakery|bakeshop|p[aâ]tisserie|creamery"
    r"|(?:coffee|bagel|pastry|dessert|ice cream|do(?:ugh)?nut) (?:shop|parlor)",
}
# Only what the place itself is called counts: "a bistro from the team behind a bakery" is a bistro.
_ADJECTIVES = (
    r"(?:(?!(?:from|of|behind|by|in|inside|with|that|at|to|for|and|than|former|old|not|no)\b)"
    r"[\w’'.-]+,? ){0,4}"
)
_ALSO_A_RESTAURANT = r"[’'-]| (?:by day|turned|and (?:\w+ )?(?:restaurant|bistro|wine bar))"
_CALLED = {
    why: re.compile(rf"{_ADJECTIVES}(?:{nouns})\b(?!{_ALSO_A_RESTAURANT})", re.IGNORECASE)
    for why, nouns in _NOUNS.items()
}
_ORDERED_AT_A_COUNTER = re.compile(
    r"\bbuild[- ]your[- ]own (?:\w+ )?bowl|\bghost kitchen"
    r"|\bhas (?:a )?(?:casual )?counter[- ]service"
    r"|\b(?:take-?out|carryout|delivery)[- ]only\b(?! [\w ]{0,20}location)",
    re.IGNORECASE,
)
_BAKED = re.compile(
    r"\b(?:bakery|bakeshop|p[aâ]tisserie|bagels|do(?:ugh)?nuts|ice cream|coffee)\b", re.IGNORECASE
)
_QUICK_CUISINE = re.compile(
    r"fast[- ]\w+|sandwiche?s|deli|food hall|diner|burgers|hot dogs|wings|fried chicken",
    re.IGNORECASE,
)


def left_out_because(
    profile: Profile,
    *,
    minimum_rank: float,
    centre: Point | None,
    radius_km: float,
    include_unvisited: bool,
) -> str | None:
    """The first reason that holds, or `None` for a place that may be offered."""
    if profile.closed:
        return wording.closed(closure(profile.mentions))
    if centre and (outside := _outside(profile, centre, radius_km)):
        return outside
    if casual := why_not_upscale(profile):
        return wording.not_upscale(casual)
    if not profile.is_reviewed:
        # Nobody has ranked it yet, so the minimum does not apply to someone who asks for these.
        return None if include_unvisited else wording.UNVISITED
    rank = profile.overall_rank
    return wording.too_low(rank, minimum_rank) if rank and rank < minimum_rank else None


def _outside(profile: Profile, centre: Point, radius_km: float) -> str | None:
    facts = profile.facts
    if facts.point:
        km = centre.km_to(facts.point)
        return wording.outside(facts, km) if km > radius_km else None
    at_least = km_to_state(centre, facts.region) if facts.region else None
    return wording.outside(facts, None) if at_least and at_least > radius_km else None


def why_not_upscale(profile: Profile) -> str | None:
    """A star settles it; then the price; then a model's verdicts; and without those, the words."""
    if any(mention.entry.award in STARS for mention in profile.mentions):
        return None
    if profile.facts.price_band == 1:
        return _casual_kind(profile) or wording.INEXPENSIVE
    verdicts = [each.judgement.upscale for each in profile.mentions if each.judgement]
    if not verdicts:
        return _casual_kind(profile)
    upscale = sum(verdicts) >= len(verdicts) / 2
    return None if upscale else _casual_kind(profile) or wording.JUDGED_CASUAL


def _casual_kind(profile: Profile) -> str | None:
    entries = [mention.entry for mention in profile.mentions]
    kinds = {kind for entry in entries for kind in _kinds_of(entry)}
    # At these prices a counter is a chef's counter, and a bakery is the front of a restaurant.
    if profile.facts.price_band in (3, 4):
        kinds &= {wording.A_CHAIN}
    return next((kind for kind in _NOUNS if kind in kinds), None)


def _kinds_of(entry: PageEntry) -> set[str]:
    introduction = " ".join(sentences_of(entry.text)[:_SENTENCES_THAT_INTRODUCE])
    name = re.escape(entry.name.removeprefix("The ").partition(" ")[0])
    subject = rf"(?:\b{name}(?: [A-Z&][\w’']*){{0,5}}(?: in(?: [A-Z][\w.]*){{1,3}})?|\b[Ii]t)"
    calls_it = rf"{subject}(?:,| is|[’']s) (?:an?|the) |\b[Tt]his "
    kinds = {
        kind
        for lead in re.finditer(calls_it, introduction)
        for kind, noun in _CALLED.items()
        if noun.match(introduction, lead.end())
    }
    cuisine = entry.facts.cuisine or ""
    if _QUICK_CUISINE.fullmatch(cuisine) or _ORDERED_AT_A_COUNTER.search(introduction):
        kinds.add(wording.A_COUNTER)
    if _BAKED.search(f"{entry.name} {cuisine}"):
        kinds.add(wording.A_BAKERY)
    return kinds
