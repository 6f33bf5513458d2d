"""The request to save something shared, and the rule that parses it without a model."""

import re
from collections.abc import Sequence

from agent.chat.turn import Turn
from agent.domain.cities import city_named
from agent.language.politeness import is_closing, is_greeting, strip_politeness
from agent.language.when import parse_when
from agent.language.yes_no import parse_yes_no, split_yes_no
from agent.text import fold
from agent.transfer.pasted import looks_like_names
from agent.transfer.saving import parsing
from agent.transfer.saving.shared_places import SharedPlace
from agent.understanding.place_resolver import places_for
from agent.understanding.requests import AsTyped, Request, RulesOnly
from agent.understanding.skills import Match, exact
from agent.values import Frozen

SAVE = "save"
UNNAMED = "unnamed place"
LONGEST_UNTITLED_NAME = 3

_BARE_ADDRESS = re.compile(r"(?:[\w-]{1,63}\.){1,3}(?:com/?|[a-z]{2,6}/\S+)")
_OF_A_LINK = re.compile(r"^to |\b(?:link|url|website)\b")
_IS_CALLED = re.compile(r"(?i)(?:it['’]?s called|it is called|call it|the name is) (.+)")
_IT_IS = re.compile(r"(?i)^(?:it['’]?s|it is|that['’]?s) ")


class SavePlace(Request):
    """Save a place from a link, pin, screenshot or forward."""

    examples = ("save https://resy.com/cities/dc/venues/juniper", "can I send you a screenshot?")
    message: AsTyped = ""
    name: RulesOnly[str] = ""
    """The answer to "What's it called?"."""


class UnnamedPlace(Frozen):
    """Kept while the bot asks for its name, or offers it under a guess."""

    place: SharedPlace
    source: str
    subject: str
    """Of the message that asks."""
    proposal_id: int | None = None


async def save_rule(turn: Turn) -> Match[SavePlace] | None:
    words = turn.words
    if turn.command:
        return exact(SavePlace(message=words))
    if turn.message.attachment:
        return None
    if _BARE_ADDRESS.fullmatch(words):
        words = f"https://{words}"
    if turn.message.quoted and parsing.asks_to_save_it(words):
        return exact(SavePlace())
    if places := parsing.places_typed(words, city_named(turn.list.city)):
        is_all = await _is_all_about(places, words, turn)
        return exact(SavePlace(message=words)) if is_all else None
    return await _name_given(turn) if turn.awaited == SAVE else None


async def _is_all_about(places: Sequence[SharedPlace], words: str, turn: Turn) -> bool:
    """Not if it is a longer list, gives a time, or says whose link it is."""
    if looks_like_names(words, at_least=len(places) + 2):
        return False
    remarks = " ".join(filter(None, (each.note for each in places)))
    if _OF_A_LINK.search(fold(" ".join([remarks, *(each.name for each in places)]))):
        return False
    others = (await places_for(turn)).named_in(remarks) if remarks else []
    others = [each for each in others if not any(place.is_called(each.name) for place in places)]
    return not (others or parse_when(remarks, turn.list.local_now()).times)


async def _name_given(turn: Turn) -> Match[SavePlace] | None:
    unnamed, screen = await turn.recalled(UNNAMED, UnnamedPlace), await turn.current_screen()
    last = screen.replied_to or next(iter(screen.messages), None)
    if not (unnamed and last and last.subject == unnamed.subject):
        return None
    words = strip_politeness(split_yes_no(turn.words)[1] or turn.words).rstrip(".!")
    if called := _IS_CALLED.fullmatch(words):
        return exact(SavePlace(name=called[1]))
    name = _IT_IS.sub("", words)
    is_small_talk = parse_yes_no(turn.words) or is_closing(turn.words) or is_greeting(turn.words)
    # Beside a guess, which has buttons, a bare name is no answer; nor is "thai near me tonight".
    is_plain = name.istitle() or len(name.split()) <= LONGEST_UNTITLED_NAME
    is_an_answer = parsing.is_name(name) and (
        name != words or (is_plain and not unnamed.proposal_id)
    )
    return exact(SavePlace(name=name)) if is_an_answer and not is_small_talk else None
