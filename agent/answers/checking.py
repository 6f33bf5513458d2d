"""Whether a model's sentence says only what the facts that it cites say. Pure."""

import calendar
import re
from collections.abc import Sequence

from agent.answers.facts import Fact
from agent.language.numbers import NUMBER, number
from agent.text import fold, word_table

LONGEST_SENTENCE = 400

_QUOTATION = re.compile(r"[\"“«]([^\"“”«»]+)(?:[\"”»]|$)|(?<!\w)['‘](.{1,400}?)['’](?!\w)")
_FIGURE = re.compile(r"[$€£]?\d+(?:[.,:]\d+)*|[$€£]+")
# A bare "one" is mostly a pronoun, and "the two" the places in question.
_SPELT_NUMBER = re.compile(rf"\b(?<!\bthe )(?!one\b(?! michelin| star)|\d)(?:{NUMBER})\b")
_AWARD = re.compile(r"\b(?:michelin|bib gourmand|james beard|star(?=s?\b|red\b))")
_ADDRESS = re.compile(r"(?<!\S)(?:\S*(?:://|\w\.[a-z]{2,}\b|@\w)\S*|/\w+)")
_ASSURANCE = re.compile(r"\b(?:safe|safely|allerg\w+|intoleran\w+|(?:gluten|nut|dairy) free)\b")
_CALENDAR = {each.lower() for each in (*calendar.day_name, *calendar.month_name)}
_OPENERS = frozenset(word_table(__file__, "words")["sentence_openers"])


def fault_in(sentence: str, cited: Sequence[Fact]) -> str | None:
    """What kind of thing in the sentence has no support; `None` if it may be shown."""
    support = " \n ".join(map(_in_full, cited))
    words, folded = fold(support), fold(sentence)
    quotations = (fold(double or single) for double, single in _QUOTATION.findall(sentence))
    faults = {
        "citation": not cited,
        "length": not 0 < len(sentence) <= LONGEST_SENTENCE,
        "assurance": bool(_ASSURANCE.search(folded)),
        "link": any(each.strip(".,()") not in support for each in _ADDRESS.findall(sentence)),
        "quotation": any(f" {each} " not in f" {words} " for each in quotations),
        "number": not _numbers_in(sentence) <= _numbers_in(support) | _bare_numbers_in(support),
        "award": any(each not in words for each in _AWARD.findall(folded)),
        "name": not _has_only_known_names(sentence, set(words.split())),
    }
    return next((kind for kind, found in faults.items() if found), None)


def _in_full(fact: Fact) -> str:
    source = fact.source
    dated = f"{source.dated:%B %Y}" if source and source.dated else None
    parts = (fact.place and fact.place.name, fact.label, fact.text, source and source.name, dated)
    return " ".join(each for each in parts if isinstance(each, str))


def _numbers_in(text: str) -> set[str]:
    """A sum keeps its sign, so that 14 courses are no support for $14."""
    figures = {each.replace(",", "").removesuffix(".0") for each in _FIGURE.findall(text)}
    return figures | {str(number(found[0])) for found in _SPELT_NUMBER.finditer(fold(text))}


def _bare_numbers_in(text: str) -> set[str]:
    return {each.lstrip("$€£") for each in _numbers_in(text)}


def _has_only_known_names(sentence: str, known: set[str]) -> bool:
    """Every capitalised word counts as a name. So does "I", which no fact can vouch for."""
    for found in re.finditer(r"[^\W\d_]+(?:['’][^\W\d_]+)?", sentence):
        word = fold(found[0])
        starts = not re.search(r"[^\s.!?:“\"]\s*$", sentence[: found.start()])
        forms = {word, word.removesuffix("s"), f"{word}s"}
        forms |= {word[:3]} if forms & _CALENDAR else set()
        if found[0][0].isupper() and forms.isdisjoint(known) and not (starts and word in _OPENERS):
            return False
    return True
