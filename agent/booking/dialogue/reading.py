"""What one message adds to the booking in hand."""

from dataclasses import dataclass
from functools import reduce
from zoneinfo import ZoneInfo

from agent.booking import cues
from agent.booking.dialogue.directory import Directory
from agent.booking.drafts import Draft, Option
from agent.booking.houses import Houses
from agent.language.scanner import without
from agent.language.when import ParsedWhen, Slot
from agent.lists.naming import find_named
from agent.values import now


@dataclass(frozen=True)
class Reading:
    options: tuple[Option, ...]
    """The places that the message could name."""
    names: tuple[str, ...]
    """What to leave alone when `words` are read for their day, time and party."""
    words: str
    heard: ParsedWhen
    rest: str
    """What is left of them besides the place, day, time and party."""
    said: str
    """The whole message but for the place's name."""

    @property
    def says_more(self) -> bool:
        return bool(cues.gist(self.rest))


def asked_for(draft: Draft) -> Slot | None:
    return draft.request.missing if draft.place else None


def read(text: str, draft: Draft, directory: Directory, houses: Houses) -> Reading:
    local = now().astimezone(draft.place.zone if draft.place else ZoneInfo(directory.timezone))
    found, names = directory.spelt_out(text, local)
    if draft.place and len(names) > 1:  # "Juniper instead of Ember".
        found = [each for each in found if each.key != draft.place.key]
    options = tuple(each.option for each in found)
    keys = [draft.place.key or ""] if draft.place else [each.key for each in found or directory.own]
    in_house = bool(keys) and all(key.startswith("v") for key in keys)
    words = houses.without_details(text) if in_house else text
    heard = draft.request.hear(words, local, asked_for(draft), names)
    # Once there is a place, a stray word such as "terrace" must not change it for another.
    typed = names
    if not names and (draft.place is None or cues.offers_another(text)):
        options, typed = _roughly_named(heard.rest, draft, directory)
    rest, said = (reduce(without, typed, each) for each in (heard.rest, text))
    return Reading(options, names, words, heard, rest, said)


def _roughly_named(
    rest: str, draft: Draft, directory: Directory
) -> tuple[tuple[Option, ...], tuple[str, ...]]:
    for typed in (cues.gist(rest), cues.first_clause(rest)):
        branch = typed.removesuffix(" one")  # "The Docks one".
        among = find_named(branch, draft.options, lambda option: option.title).matches
        if options := tuple(among or (each.option for each in directory.close_to(typed))):
            return options, (typed,)
    return (), ()
