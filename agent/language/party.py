"""How many are coming: a figure, or a list of people such as "me, my wife and our two kids"."""

import re

from agent.errors import Refusal
from agent.language.numbers import NUMBER, number
from agent.language.scanner import (
    COUNTS_NOTHING_ELSE,
    ENDS,
    START,
    PatternMatch,
    ScannedPhrase,
    Scanner,
)

_HEADS = r"(?:p[eo]{2}ple|persons?|ppl|pax|guests?|diners?|covers|seats?|heads|pers|members|of us)"
_PAIRS = r"(?:(?:grand)?parents|folks|in-laws|twins|couple)"
_ONE = (
    r"(?:wife|husband|hubby|spouse|partner|(?:girl|boy)?friend|gf|bf|fianc[eé]e?|mom"
    r"|(?<=my )date(?! night)"
    r"|mum|dad|(?:grand)?(?:mother|father|parent|son|daughter|child|kid)|grand[mp]a|sister|sis"
    r"|brother|sibling|aunt|uncle|niece|nephew|cousin|colleague|co-?worker|associate|boss|client"
    r"|mate|buddy|roommate|neighbou?r|adult|grown-?up|senior|teen(?:ager)?|toddler|infant|baby"
    r"|boy|girl|guy|lady|man|woman|other)(?:-in-law)?"
)
_MANY = rf"(?:(?:grand)?children|men|women|babies|ladies|buddies|couples|family|team|{_ONE}s)"
_ME = r"(?:me|myself|i)"
_SOMEONE = (
    rf"(?:(?:my|our|his|her|their|the) )?(?:(?:{NUMBER}|an?) ?(?:of (?:my|our) )?)?"
    rf"(?:(?:other|best|little|young|old|small|lady|work) )?(?:{_HEADS}|{_PAIRS}|{_MANY}|{_ONE})"
    r"\b(?!')"
)
_CHILD = rf"(?:an?|my|our) {NUMBER}[ -](?:year|month)[ -]old\b"
_MEMBER = rf"(?:{_CHILD}|{_SOMEONE}|{_ME}\b(?!'))"
_JOINT = r"(?:,? (?:and|plus|with) | ?[,&+] ?)"
_LEADING_COUNT = rf"(?<!\bat )(?<!around )(?<!\bby )(?<!the ){NUMBER}(?={_JOINT}{_SOMEONE})"
_COUNTED = rf"(?:{NUMBER}|an?|another)"
_SIGNED = rf"(?:-|minus |negative )?{NUMBER}(?:\.\d+)?"
_EITHER = rf"(?P<count>{_SIGNED})(?:(?: or | to |-)(?P<other>{NUMBER}))?"


def change_in(words: Scanner) -> int:
    """ "One more is coming" is 1, and "two dropped out" is -2."""
    who = rf"(?P<who>{_COUNTED}(?: of (?:us|them))?|{_SOMEONE}|someone)"
    heads = rf"(?: (?:{_HEADS}|{_MANY}|{_ONE})\b)?"
    joining = r"(?:(?: is| are| will be|'s)? (?:coming|joining)(?: us)?)"
    gone = r"(?:can'?t|cannot|won'?t|isn'?t|aren'?t|is not|are not) (?:come|coming|make it)"
    more = [
        rf"{START}(?:add )?(?P<who>{NUMBER}|an) (?:more|extra)\b{heads}{joining}?{ENDS}",
        rf"\b(?P<who>another) (?:{_HEADS}|{_ONE})\b{joining}?",
        rf"{START}{who}{joining} (?:too|as well)\b",
        rf"{START}{who}(?: is| are| will be) joining(?: us)?",
        rf"(?:^\+ ?|^plus |\badd )(?P<who>{NUMBER})(?: more)?{heads}{ENDS}",
    ]
    fewer = [
        rf"{START}(?P<who>{NUMBER}){heads} (?:less|fewer)\b{heads}",
        rf"{START}{who} (?:{gone}|(?:has |have )?(?:dropped out|cancell?ed|bailed))\b",
    ]
    return sum(
        sign * said.readings[0]
        for sign, patterns in ((1, more), (-1, fewer))
        for pattern in patterns
        for said in words.take(pattern, lambda match: _if_known(_size(match["who"])))
    )


def _if_known(size: int | None) -> list[int]:
    return [] if size is None else [size]


def counted(words: Scanner) -> list[ScannedPhrase[int]]:
    """A head count that says that it is one: "4 people", "party of six", "two adults and a kid"."""
    return [
        *words.take(rf"\b{_ME}(?: plus | and | ?\+ ?)(?P<b>{NUMBER})(?: more)?{ENDS}", _one_more),
        *words.take(rf"{START}(?P<a>{NUMBER})(?: plus | ?\+ ?)(?P<b>{NUMBER}){ENDS}", _sum),
        *words.take(
            rf"{START}(?P<with>with )?(?:{_LEADING_COUNT}|{_MEMBER})"
            rf"(?:(?:{_JOINT}| (?=\d)){_MEMBER})*",
            _people_listed,
        ),
        *words.take(
            r"\bme(?:, [a-z]+)*,? (?:and|&) [a-z]+\b"
            r"|(?:^|(?<=for ))(?:[a-z]+, )*[a-z]+ and (?:i|me)\b",
            lambda match: _by_first_name(words.as_typed(match)),
        ),
        *words.take(r"\bx(?P<count>\d\d?)\b", _figures),
        *words.take(rf"{START}(?:the )?{_EITHER}[ -]?{_HEADS}\b", _figures),
        *words.take(
            rf"\b(?:(?:party|group|table|family|total) of|(?:party|group)(?: size)?(?: is| to|:)?"
            rf"|(?:people|guests) (?:is|to)) {_EITHER}{COUNTS_NOTHING_ELSE}",
            _figures,
        ),
        *words.take(rf"\b(?:just|only) me (?:and|&) (?!i\b)[a-z]+{ENDS}", lambda _: [2]),
        *words.take(
            r"\b(?:(?:just|only) (?:for )?(?:me|myself)|by myself|on my own)\b", lambda _: [1]
        ),
        *words.take(r"\b(?:both of us|us two)\b", lambda _: [2]),
    ]


def likely(words: Scanner, *, said: tuple[int, ...], time_wanted: bool) -> list[ScannedPhrase[int]]:
    """A plain number that its neighbours make a head count: "for 4", "we are six"."""

    def figures(match: PatternMatch) -> list[int]:
        return [] if words.in_a_title(match) else _figures(match)

    def unless_an_hour(match: PatternMatch) -> list[int]:
        # The party is known by the time of the 8 in "a table for two for 8".
        known = said or words.last_word(found)
        return figures(match) if not known or _figures(match)[0] in known else []

    count = rf"(?: only| just| now| about| us)? {_EITHER}{COUNTS_NOTHING_ELSE}"
    lead = r"we(?: are|'re| will be|'ll be)|there(?: are| will be|'ll be)|seats?|(?<=table )for"
    found = words.take(rf"\b(?:{lead}){count}", figures)
    found += words.take(rf"{START}(?P<count>{NUMBER})[ -](?:top|seater)\b", _figures)
    return found if time_wanted else found + words.take(rf"\bfor{count}", unless_an_hour)


def _figures(match: PatternMatch) -> list[int]:
    count, other = match["count"], match.groupdict().get("other")
    if "." in count:
        raise Refusal("I need a whole number of people.")
    size = re.sub("^(?:-|minus |negative )", "", count)
    return [number(size) * (1 if size == count else -1), *([number(other)] if other else [])]


def _by_first_name(typed: str) -> list[int]:
    """ "Me, Sam and Jo". Only capitals tell a name from any other word."""
    members = re.split(r",? (?:and|&) |, ", typed)
    others = [each for each in members if not re.fullmatch(_ME, each.lower())]
    named = all(each.istitle() and not each.endswith("day") for each in others)
    return [len(members)] if named and len(others) == len(members) - 1 else []


def _one_more(match: PatternMatch) -> list[int]:
    return [number(match["b"]) + 1]


def _sum(match: PatternMatch) -> list[int]:
    return [number(match["a"]) + number(match["b"])]


def _people_listed(match: PatternMatch) -> list[int]:
    said, before = match[0].removeprefix("with "), match.string[: match.start()]
    members = re.split(rf"{_JOINT}|(?<=[a-z]{{3}})(?<!the)(?<!our)(?<!her)(?<!his) (?=\d)", said)
    if members[-1] == "i" and (
        not said.endswith(("and i", "& i")) or {"me", "myself"} & {*members}
    ):
        members.pop()  # It begins the next sentence: "with my wife, I think".
    sizes = [size for size in map(_size, members) if size is not None]
    speaker = any(re.fullmatch(_ME, member) for member in members)
    if not sizes or len(sizes) < len(members) or (speaker and len(members) == 1):
        return []
    if re.fullmatch(rf"(?:the )?{NUMBER}(?: ?{_HEADS})?", members[0]) and not speaker:
        # "4 people", alone or spelt out as "4 people, 3 adults and a baby", is the whole party.
        adds = re.match(r"[^,]*?(?:\+|&| plus | and )", said) and sum(sizes[1:]) != sizes[0]
        return [sum(sizes)] if adds else []
    total = sum(sizes)
    if speaker:
        return [total]
    if match["with"]:
        return [] if re.search(rf"\b(?:for|of) {NUMBER}|{_HEADS}", before) else [total + 1]
    if said.startswith(("my ", "our ")):
        return [total + 1, total] if len(members) > 1 else []
    if len(members) > 1 or re.match(NUMBER, said):
        return [total]
    return [total] if said == "a couple" and not match.string[match.end() :].strip(" .") else []


def _size(member: str) -> int | None:
    """How many one name in a list of people stands for; "my friends" could be any number."""
    if re.fullmatch(_CHILD, member):
        return 1
    if count := re.search(rf"\b{NUMBER}", member):
        return number(count[0]) * (2 if re.search(r"couples?$", member) else 1)
    if re.search(rf"\b{_PAIRS}$", member):
        return 2
    several = re.search(rf"\b(?:{_MANY}|people|guests|seats|of us)$", member)
    return None if several else 1
