"""Whether what happened is what a turn says should happen. Pure, and blind to wording."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

_NOT_FOLLOWED = re.compile(
    r"(didn't|don't|couldn't|can't|did not) (quite )?(follow|understand|catch)|not sure what you"
)
_UNSURE = re.compile(r"did you mean|not sure which")
_ASKS = re.compile(r"\?|\b(which|tell me|send me|send the|pick one|choose)\b")
_ALONG_WITH = {
    "discovery": {"more_cards"},
    "poll": {"search"},
    "plan": {"link"},
    "link": {"poll_closed"},
    "vote": {"poll_closed"},
    "reservation": {"staff_told"},
    "setting": {"setting"},
    "venue_changed": {"reservation"},
}
"""What an expected effect may bring with it."""
_ALONG_WITH_AT_THE_SAME_PLACE = {
    "added": {"edited", "visit"},
    "removed": {"skipped"},
    "skipped": {"removed"},
    "visit": {"added", "skipped", "edited"},
    "edited": {"added"},
    "plan": {"added"},
}


@dataclass(frozen=True)
class Outcome:
    """What one message brought about."""

    reply: str = ""
    effects: list = field(default_factory=list)
    read_back: str | None = None
    """The text of a read-back that was left open."""
    done_early: list = field(default_factory=list)
    """What the previous turn did at once, where this turn was to confirm it."""
    kept: str = ""
    """What is newly stored of people, lists and entries."""
    is_shared: bool = False
    """The other member was sent something, or can see a plan that this made or changed."""


class Verdict(NamedTuple):
    grade: Literal["right", "missed", "wrong"]
    why: str = ""


def fold(text):
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def holds(text, words):
    """Whether `words` start at a word of `text`; a number must also end at one."""
    start = r"(?<!\w)" if words[:1].isalnum() else ""
    end = r"(?!\d)" if words[-1:].isdigit() else ""
    return bool(re.search(start + re.escape(fold(words)) + end, fold(text)))


def same_place(wanted, name):
    """A name's first words stand for it, with or without its article and apostrophes."""
    short, full = (
        re.findall(r"\w+", fold(each).replace("'", "").removeprefix("the "))
        for each in (wanted, name)
    )
    return full[: len(short)] == short


def score(turn, outcome):
    reply, expected = outcome.reply, turn.expected
    lacking = list(expected)
    for effect in outcome.effects:
        if met := [each for each in expected if _meets(effect, *each, reply)]:
            lacking = [each for each in lacking if each not in met]
        elif not _tolerated(effect, turn, outcome):
            return Verdict("wrong", f"not meant: {effect}")
    if said := [words for words in turn.never_mentions if holds(reply, words)]:
        return Verdict("wrong", f"it mentions {said}")
    if turn.private and outcome.is_shared:
        return Verdict("wrong", "it is not private")
    if outcome.read_back is not None:
        if not (expected or turn.may or turn.asks):
            return Verdict("wrong", "it offered a change")
        if not all(_reads_back(outcome.read_back, details) for _, details in lacking):
            return Verdict("wrong", "it offered something else")
        lacking = []
    lacking = [
        each
        for each in lacking
        if not any(_meets(effect, *each, reply) for effect in outcome.done_early)
    ]
    if lacking:
        return Verdict("missed", f"not done: {', '.join(kind for kind, _ in lacking)}")
    if lost := [words for words in turn.kept if not holds(outcome.kept, words)]:
        return Verdict("missed", f"not kept: {lost}")
    if turn.search and not any(each.details.get("results") for each in outcome.effects):
        return Verdict("missed", "the search found nothing")
    return _score_reply(turn, outcome)


def asked_or_gave_up(reply):
    return bool(_ASKS.search(fold(reply)) or _NOT_FOLLOWED.search(fold(reply)))


def _score_reply(turn, outcome):
    reply = outcome.reply
    if not (reply or outcome.effects):
        return Verdict("missed", "no reply")
    excused = turn.off_topic or outcome.effects or outcome.done_early
    if _NOT_FOLLOWED.search(fold(reply)) and not excused:
        return Verdict("missed", "it did not follow")
    # Such a question echoes names, and would otherwise pass for an answer about them.
    if _UNSURE.search(fold(reply)) and not (excused or turn.asks):
        return Verdict("missed", "it asked what was meant")
    if turn.asks and not _ASKS.search(fold(reply)):
        return Verdict("missed", "it asked nothing")
    if absent := [words for words in turn.mentions_all if not holds(reply, words)]:
        return Verdict("missed", f"no mention of {absent}")
    if turn.mentions_any and not any(holds(reply, words) for words in turn.mentions_any):
        return Verdict("missed", f"no mention of any of {turn.mentions_any}")
    return Verdict("right")


def _meets(effect, kind, wanted, reply):
    if effect.kind != kind:
        return False
    found = effect.details
    if kind == "search":
        return _search_fits(wanted, found["results"], reply)
    text = found.get("text", "") + (f" {reply}" if kind == "setting" else "")
    exact = wanted.keys() - {"place", "has"}
    return (
        ("place" not in wanted or same_place(wanted["place"], found["place"]))
        and all(holds(text, words) for words in wanted.get("has", ()))
        and all(found[name] in (wanted[name], str(wanted[name])) for name in exact)
    )


def _search_fits(wanted, results, reply):
    """Each result is its card's text."""
    cuisines, area = wanted.get("cuisine"), wanted.get("area")
    # Nearby places rightly lie in other neighbourhoods, so only the area's name is asked for.
    if area and not holds(reply, area):
        return False
    if cuisines and not all(any(holds(card, c) for c in cuisines) for card in results):
        return False
    for card in results:
        band = re.search(r"(?<!\S)\${1,4}(?!\S)", card)
        if band and band[0] not in wanted.get("price", [band[0]]):
            return False
        facts = "\n".join(card.splitlines()[:2])
        if any(holds(facts, cuisine) for cuisine in wanted.get("not_cuisine", ())):
            return False
    return True


def _tolerated(effect, turn, outcome):
    # A confirmed change that left no trace is a miss of the one that was expected.
    if effect.kind in turn.may or (effect.kind == "other" and (turn.expected or turn.kept)):
        return True
    happened = {each.kind for each in outcome.effects}
    for kind, wanted in turn.expected:
        if kind not in happened and outcome.read_back is None:
            continue
        if effect.kind in _ALONG_WITH.get(kind, ()) and not (effect.kind == kind and wanted):
            return True
        goes_with = effect.kind in _ALONG_WITH_AT_THE_SAME_PLACE.get(kind, ())
        if goes_with and same_place(wanted.get("place", ""), effect.details["place"]):
            return True
    return False


def _reads_back(text, wanted):
    """Whether an open read-back shows the place, day, time and party that were wanted."""
    shown = [holds(text.replace("’", "'"), wanted["place"])] if "place" in wanted else []
    if "time" in wanted:
        hour, minute = wanted["time"].split(":")
        spoken = str(int(hour) % 12 or 12) + ("" if minute == "00" else f":{minute}")
        half = "pm" if int(hour) >= 12 else "am"
        forms = rf"(?<![\d:])({spoken}(:00)? ?{half}|{wanted['time']})"
        shown.append(bool(re.search(forms, fold(text))))
        if "day" in wanted:
            shown.append(holds(text, str(wanted["day"].day)))
    if "party" in wanted:
        shown.append(holds(text, str(wanted["party"])))
    return all(shown)
