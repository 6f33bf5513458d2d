"""Reads "add Rasika and Daru", with any link, price, cuisine or remark that comes along."""

import re

from agent.domain.cuisines import CUISINES
from agent.errors import Refusal
from agent.language.links import LINK
from agent.lists.editing.edits import IT, Edit
from agent.lists.editing.fields import BAND, TIER, EntryField, parse_value, unquoted
from agent.lists.editing.parsing.names import KnownNames, could_be_a_place, names_in, tidy_name
from agent.text import fold

THE_LIST = r"(?:(?:my|our|the) )?(?:(?:restaurants?|date.night) )?(?:list|sheet|favou?rites)\b"

_ADDS = re.compile(
    rf"(?is)(?:add|(?P<weak>put|save|stick|throw))(?: (?:to|on) {THE_LIST})?"
    r"(?: (?:a |the )?(?:new )?(?:place|restaurant|spot)(?: called| named|:))?:? (?P<rest>.+)"
)
_TO_THE_LIST = re.compile(rf"(?i) (?:back )?(?:to|on|onto|in) {THE_LIST}| back$| (?:on|in) there$")
_BELONGS = re.compile(
    rf"(?i)(.+?) (?:(?:needs to|should|has to) (?:go|be)|belongs) on {THE_LIST}[.!]*"
)
_REMARK = re.compile(r"\s[-–—]\s|:\s")
_PURPOSE = re.compile(
    r"(?:the|their|its|an?|my|our) [a-z]|(?:breakfast|brunch|lunch|dinner|drinks)\b"
)
"""What follows "for" in a remark, and hardly ever in a name such as "Tea for Two"."""
_AS_A_TIER = re.compile(rf"(?i),? as ({TIER})$")
_CUISINES = {fold(each) for each in CUISINES}


def parse_add(text: str, known: KnownNames) -> list[Edit]:
    if belongs := _BELONGS.fullmatch(text):
        text = f"add {belongs[1]}"
    if not (said := _ADDS.fullmatch(text)):
        return []
    rest, mentions_the_list = _TO_THE_LIST.subn("", said["rest"])
    rest = re.sub(r"(?i) for later$", "", rest)
    if said["weak"] and not (mentions_the_list or known.spells(rest)):
        return []
    rest, extras = _extras(rest, known)
    if not rest and "booking_website" in extras:
        raise Refusal("What's it called? Say “add”, its name, and then the link.")
    names = [_without_aside(name, known) for name in names_in(rest, known)]
    while len(names) > 1 and (field := _describes(names[-1], known)):
        extras[field] = names.pop()
        rest = " and ".join(names)
    if not names or not all(could_be_a_place(name, known) for name in names):
        return []
    typed = None if unquoted(rest) != rest or "," in rest else tidy_name(rest)
    return [
        *(Edit(kind="add", name=parse_value("name", name) or name, typed=typed) for name in names),
        *(
            Edit(kind="set", name=IT, field=field, value=parse_value(field, value))
            for field, value in extras.items()
        ),
    ]


def _extras(text: str, known: KnownNames) -> tuple[str, dict[EntryField, str]]:
    extras: dict[EntryField, str] = {}
    if link := re.search(rf"(?i)\(?({LINK})[).,]*", text):
        extras["booking_website"] = link[1]
        text = f"{text[: link.start()]} {text[link.end() :]}"
    text = text.strip(" ,:-–—\n")
    if known.spells(text) or unquoted(text) != text:
        return text, extras
    text, *remark = _REMARK.split(text, maxsplit=1)
    if remark:
        extras["notes"] = remark[0]
    name, is_for, purpose = text.partition(" for ")
    if (
        is_for
        and (known.spells(name) or _PURPOSE.match(purpose))
        and not (remark or known.spells(text))
    ):
        text, extras["notes"] = name, f"for {purpose}"
    if tier := _AS_A_TIER.search(text):
        text, extras["priority"] = text[: tier.start()], tier[1]
    if band := re.search(rf",? ({BAND})(?=,|$)", text):
        text, extras["price"] = text.replace(band[0], "", 1), band[1]
    return text, extras


def _without_aside(name: str, known: KnownNames) -> str:
    """ "Rasika in Penn Quarter" is Rasika, but only a known name shows where it ends."""
    short = re.split(r"(?i) (?:in|on|near|for) ", name, maxsplit=1)[0]
    return short if known.spells(short) and not known.spells(name) else name


def _describes(words: str, known: KnownNames) -> EntryField | None:
    if fold(words) in _CUISINES and not known.spells(words):
        return "cuisine"
    return "priority" if re.fullmatch(TIER, words, re.IGNORECASE) else None
