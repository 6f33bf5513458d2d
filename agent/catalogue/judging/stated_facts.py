"""Keeps only those of a model's facts that a place's own lines print, and that look the part."""

import re
from collections.abc import Callable, Mapping, Sequence

from agent.catalogue.extraction.addresses import town_and_region
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.awards_and_scores import award_labelled
from agent.catalogue.extraction.dishes import LONGEST_DISH, MOST_DISHES
from agent.catalogue.extraction.entries import with_facts
from agent.catalogue.extraction.facts import is_a_price
from agent.catalogue.judging.page_parts import FactKind, StatedFact
from agent.domain.address_matching import digits_of
from agent.domain.pages import CURRENCY_SIGNS, PageEntry

_LONGEST_FACT = 120
_LONGEST_LABEL = 50
# Neither "$$" of "$$$" nor "12 Mill St" of "112 Mill St" is what the page prints.
_SIGNS = f"{CURRENCY_SIGNS}★⭐"
_SPELLINGS = ("'’‘", "–—-", '"“”')


def _is_a_label(text: str) -> bool:
    return (
        len(text) <= _LONGEST_LABEL
        and text[0].isalnum()
        and re.search(r"[^\W\d]", text) is not None
    )


_LOOKS: Mapping[FactKind, Callable[[str], object]] = {
    "address": lambda text: re.search(r"\d", text) and re.search(r"[^\W\d]", text),
    "neighbourhood": _is_a_label,
    "town": _is_a_label,
    "cuisine": _is_a_label,
    "phone": lambda text: digits_of(text) and re.fullmatch(r"[\d ()+./–-]+", text),
    # Four signs may be a meter whose shading was lost, which the rules can tell and a model cannot.
    "price": lambda text: is_a_price(text) and text != "$$$$",
    "award": award_labelled,
    "dish": lambda text: len(text) <= LONGEST_DISH,
}


def as_printed(words: str, text: str, not_after: str = "") -> str | None:
    """The text's own spelling of these words, whatever their case, dashes and quotation marks."""
    if not (words := " ".join(words.split())):
        return None
    spelt = "".join(
        next((f"[{alike}]" for alike in _SPELLINGS if letter in alike), re.escape(letter))
        for letter in words
    )
    # A rank may be run into a name.
    before = rf"(?<![\w{_SIGNS}])" if not words[0].isalpha() else r"(?<![^\W\d])"
    found = re.search(rf"{not_after}{before}{spelt}(?![\w{_SIGNS}])", text, re.IGNORECASE)
    return found[0] if found else None


def with_stated_facts(
    entry: PageEntry, stated: Sequence[StatedFact], lines: Sequence[str], article: Article
) -> PageEntry:
    """The model's facts fill the gaps in the rules'. Only of several addresses is it the judge."""
    text = "\n".join(lines)
    held: dict[str, list[str]] = {}
    for fact in stated:
        printed = as_printed(fact.text[:_LONGEST_FACT], text)
        if printed and fact.kind in _LOOKS and _LOOKS[fact.kind](printed):
            held.setdefault(fact.kind, []).append(printed)
    first = {kind: values[0] for kind, values in held.items()}
    known = {field: value for field, value in entry.facts if value}
    if (address := first.get("address")) and address not in known.get("address", ""):
        town, region = town_and_region(address)
        known |= {"address": address, "town": town, "region": region}
    if "town" in first and not known.get("town"):
        town, region = town_and_region(f", {first['town']}")
        known |= {"town": town, "region": known.get("region") or region}
    if cuisine := first.get("cuisine"):
        first["cuisine"] = cuisine[0].upper() + cuisine[1:]
    gaps = {kind: first.get(kind) for kind in ("neighbourhood", "phone", "price", "cuisine")}
    is_michelins = article.is_about_michelin or re.search(
        "michelin|bib", first.get("award", ""), re.I
    )
    return with_facts(entry, **gaps | known).but(
        award=entry.award or (award_labelled(first.get("award", "")) if is_michelins else None),
        dishes=tuple(dict.fromkeys(held.get("dish", entry.dishes)))[:MOST_DISHES],
    )


def rank_in(stated: Sequence[StatedFact], lines: Sequence[str], *, marked: bool) -> int | None:
    """A rank that begins a line or, if it must be `marked`, one after "#" or "No."."""
    said = next((fact.text for fact in stated if fact.kind == "rank"), "")
    if not (number := re.search(r"(?<!\d)[1-9]\d{0,2}(?!\d)", said)):
        return None
    printed = re.compile(rf"(?:#|\bN[Oo][.°º] ?{'' if marked else '|^'})0?{number[0]}(?!\d)")
    return int(number[0]) if any(map(printed.search, lines)) else None
