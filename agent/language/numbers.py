"""Whole numbers and ordinals, in figures or in words. The patterns are for lower-case text."""

import re

_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen"
    "|fifteen|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORTH = {word: worth for worth, word in enumerate(_SMALL.split("|"))} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split("|"))
}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
UNIT = "one|two|three|four|five|six|seven|eight|nine"
_IN_WORDS = rf"(?:(?:{_TENS})(?:[ -](?:{UNIT}))?|{_SMALL})\b"
NUMBER = (
    rf"(?:(?:an? |(?:{_SMALL}) )?hundred(?: and)? {_IN_WORDS}|half a dozen"
    rf"|(?:an? |(?:{_SMALL}) )?(?:{'|'.join(_TIMES)})\b|\d{{1,3}}(?:,000){{1,4}}|\d+|{_IN_WORDS})"
)
_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth"
    "|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)
ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|(?:twenty|thirty)[ -](?:{_ORDINALS})|thirtieth|{_ORDINALS})\b"

_LONGEST = 40
_A_NUMBER = re.compile(NUMBER)
_AN_ORDINAL = re.compile(rf"(?:the )?({ORDINAL})")


def parse_number(text: str) -> int | None:
    """The number that the whole text is: "12", "twenty-one", "half a dozen"."""
    words = " ".join(text.lower().split())
    return number(words) if len(words) <= _LONGEST and _A_NUMBER.fullmatch(words) else None


def parse_ordinal(text: str) -> int | None:
    """The position that the whole text is: "2nd", "the twenty-first"."""
    found = _AN_ORDINAL.fullmatch(" ".join(text.lower().split()))
    return ordinal(found[1]) if found else None


def number(words: str) -> int:
    """The worth of anything that `NUMBER` matches, or of "a"."""
    if words[0].isdigit():
        return int(words.replace(",", ""))
    count = 0
    for part in re.split("[ -]", words):
        count = (count or 1) * _TIMES[part] if part in _TIMES else count + _WORTH.get(part, 0)
    return {"a": 1, "an": 1, "half a dozen": 6}.get(words, count)


def ordinal(words: str) -> int:
    """The worth of anything that `ORDINAL` matches, or of plain figures."""
    if figures := re.match(r"\d+", words):
        return int(figures[0])
    *tens, last = re.split("[ -]", words)
    units = 30 if last == "thirtieth" else _ORDINALS.split("|").index(last) + 1
    return sum(map(number, tens)) + units
