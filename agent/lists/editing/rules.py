"""Reads edits without a model. One parser serves all four skills, and the first edit picks one."""

import re
from contextlib import suppress
from dataclasses import dataclass

from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.domain.cuisines import names_a_cuisine
from agent.domain.lists import Values, Visit
from agent.errors import Refusal
from agent.language.clauses import is_question, is_sentence, split_clauses
from agent.language.negation import EXCEPT, is_negated
from agent.language.politeness import is_closing
from agent.language.references import REFERENCE
from agent.language.yes_no import parse_yes_no, split_yes_no
from agent.lists.editing import confirming
from agent.lists.editing.edits import IT, Edit
from agent.lists.editing.fields import ANY_FIELD, PROSE
from agent.lists.editing.meal_context import completed
from agent.lists.editing.parsing.adding import parse_add
from agent.lists.editing.parsing.message import EditParser, without_opening
from agent.lists.editing.parsing.names import KnownNames, names_in
from agent.lists.editing.requests import (
    AddPlaces,
    EditList,
    EditPlace,
    PickPlace,
    RecordVisit,
    RemovePlaces,
)
from agent.lists.undo import undo_button
from agent.lists.visits import RATING, open_meal_question, parse_rating
from agent.text import fold
from agent.understanding.examples import is_everyday_word
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import Match, Rule, exact, likely, loose

FEWEST_WORDS_OF_PROSE = 3

_REQUEST_OF: dict[str, type[EditList]] = {
    "add": AddPlaces,
    "remove": RemovePlaces,
    "keep": RemovePlaces,
    "visit": RecordVisit,
    "rate": RecordVisit,
    "unrate": RecordVisit,
    "redate": RecordVisit,
    "unvisit": RecordVisit,
    "judge": RecordVisit,
}
_IMPLIED_BY_COMMAND = {
    "add": ("add ",),
    "remove": ("remove ",),
    "edit": ("", "change ", "set "),
    "visited": ("", "we went to "),
}
_CUE = re.compile(
    rf"\b(?:{ANY_FIELD}|add|append|put|save|stick|throw|re?m\w*|del\w*|rid|take|drop|cross|strike|scra\w+|cut"
    r"|ditch|lose|nix|closed|shut\w*|business|longer|keep|leave|set|ch[an]+ge|update|edit|make|correct|fix"
    r"|bump|raise|lower|replace|switch|swap|move|mark|tick|rename|re ?write|reword|rephrase|shorten"
    r"|tighten|simplify|should be|went|been|made it|ate|eaten|dined|had|visited|tried|checked"
    r"|were at|did|hit|rate|give|gave|go|over|interested|was|wasnt|(?:from|for) me|say|never|back"
    r"|again|returning|than|as good|beats?|prefer\w*|spent|paid|dropped|came to|ran us|bill|diary"
    r"|erase|clear|forget|belongs|on (?:my|our|the) list|is (?:actually|now|more like))\b"
)
"""Every edit has one of these words or a rating, so other messages load nothing."""
_MAY_ASK_MORE = re.compile(rf"\?|(?i:{REFERENCE})|\b(?:me|us|my|our|them|some(?:thing|where))\b")
_REPLACES = re.compile(r"(?i)\binstead\W*$")
_CORRECTION = re.compile(
    rf"(?i)(?:(?P<not>not|without|minus|{EXCEPT})|(?P<only>just|only)|i meant) (.+)"
)
_OTHER_RATING = re.compile(
    r"(?i)(?:(?:make|call) (?:that|it)|change (?:that|it) to|(?:i )?meant|more like"
    r"|(?:(?:that|it) )?should (?:be|have been)) (?:an? )?"
    r"(?P<rating>.{1,24}?)(?:,? not .{1,12})?[.!]*"
)
_AS_WELL = re.compile(r"(?is)(?:(?:oh|ooh|and|also|plus)\b\W*)+(.+)|(.+?),? (?:too|as well)\W*")
_TIPSTER = re.compile(
    r"(?i)(?!(?:i|we|they|every\w+|people|he|she|it)\b)(?P<who>\w[\w'’ ]{0,40}?) "
    r"(?:says?|said|told (?:me|us)|thinks|swears|reckons|(?:\w+ly )?recommend(?:s|ed))\b"
)
_NEW_NAME = re.compile(
    r"\b(?i:try|check out|recommend(?:s|ed)) ([A-Z][\w'’]*(?: (?:& )?[A-Z][\w'’]*){0,6})"
)
_TIP = re.compile(
    r"\b(?:(?:should|ha(?:ve|s) to|need to|gotta|got to|must|want to|wanna|dying to)"
    r"(?: really| def\w*| totally)? (?:try|check out)|recommend(?:s|ed)) (.+)"
)


def edit_rule(request: type[EditList]) -> Rule[EditList]:
    async def rule(turn: Turn) -> Match[EditList] | None:
        match = await turn.once(_Parse(turn.words, turn.command))
        return match if match and (turn.command or type(match.request) is request) else None

    return rule


def may_be_an_edit(text: str) -> bool:
    return bool(_CUE.search(fold(text)) or RATING.search(text) or ">" in text)


async def pick_rule(turn: Turn) -> Match[PickPlace] | None:
    """A button says the question's number, and then the choice's unless it is Cancel."""
    said = re.fullmatch(r"([0-9]{1,18})(?: ([0-9]))?", turn.words) if turn.command else None
    if said is None:
        return None
    return exact(PickPlace(question=int(said[1]), choice=int(said[2]) if said[2] else None))


@dataclass(frozen=True)
class _Parse:
    """Equal for equal words, so that `Turn.once` parses them once for all four rules."""

    words: str
    command: str | None

    async def __call__(self, turn: Turn) -> Match[EditList] | None:
        if turn.command:
            return await _edits(turn)
        for parse in (_other_rating, _edits, _correction, _tip, _further_places, _words_asked_for):
            if match := await parse(turn):
                return match
        return None


async def _edits(turn: Turn) -> Match[EditList] | None:
    if not (turn.command or may_be_an_edit(turn.words)):
        return None
    known = await turn.once(_known_names)
    parser = EditParser(known, turn.list.local_now())
    openings = _IMPLIED_BY_COMMAND.get(turn.command or "", ("",))
    try:
        edits = next(filter(None, (parser.edits_in(each + turn.words) for each in openings)), [])
    except Refusal as refusal:
        return likely(EditPlace(problem=str(refusal)))
    if not edits:
        return None
    if edits[0].follows_a_meal:
        return await _about_the_last_meal(turn, edits)
    instead = split_yes_no(turn.words)[0] == "no" or bool(_REPLACES.search(turn.words))
    request = _request_for(edits, instead=instead)
    # "Remove it" and "keep it" may as well be about a booking.
    is_exact = not edits[0].is_about_it and all(_is_accounted_for(each, known) for each in edits)
    # The cards have their own, surer reading of "add 1 and 3".
    about_cards = all(e.kind in ("add", "keep") and known.is_numbered(e.name) for e in edits)
    return exact(request) if is_exact and not about_cards else likely(request)


async def _other_rating(turn: Turn) -> Match[EditList] | None:
    """ "Make that 4" is a rating only straight after a meal is recorded."""
    if (said := _OTHER_RATING.fullmatch(without_opening(turn.words))) is None:
        return None
    try:
        rating = parse_rating(said["rating"])
    except Refusal:
        return None
    is_asked = any(each.is_a_visit for each in await confirming.edits_on_screen(turn))
    edit = Edit(kind="rate", name=IT, visit=Visit(rating=rating))
    return exact(_request_for([edit])) if is_asked or await _just_recorded_a_meal(turn) else None


async def _just_recorded_a_meal(turn: Turn) -> bool:
    """The chat's last message is the receipt for it."""
    last = (await turn.current_screen()).messages[:1]
    async with turn.store.transaction() as tx:
        change = await tx.changes.last_undoable(turn.list.id, turn.person.id)
        steps = await tx.changes.steps(change.id) if change else []
    if not (change and any(undo_button(change.id) in row for e in last for row in e.reply.buttons)):
        return False
    return any((e.before or Values()).visits != e.after.visits for e in steps if e.after)


async def _about_the_last_meal(turn: Turn, edits: list[Edit]) -> Match[EditList] | None:
    """Words that name no place are about a meal only where there is one for them to be about."""
    is_a_rating = edits[0].kind == "rate" and edits[0].visit.rating
    if is_a_rating and open_meal_question(await turn.current_screen()):
        return None
    request = _request_for(edits)
    try:
        await completed(turn, edits, await confirming.edits_on_screen(turn))
    except Refusal:
        return loose(request)
    # Another question may be what "I'd say 4" or "it was Friday" answers.
    is_exact = len(edits) == 1 and not (edits[0].visit.note or turn.awaited)
    return exact(request) if is_exact else likely(request)


def _is_accounted_for(edit: Edit, known: KnownNames) -> bool:
    """Free text may hide another request, which a model or the router can find."""
    text = edit.visit.note or edit.value or ""
    if len(split_clauses(text)) > 1 or _MAY_ASK_MORE.search(text) or known.within(text):
        return False
    if edit.kind == "add":
        passed_over = fold(edit.typed or "").replace(fold(edit.name), "")
        return known.spells(edit.name) and not re.search(r" (?:in|on|near|for) ", passed_over)
    return known.lists(edit.name)


async def _correction(turn: Turn) -> Match[EditList] | None:
    """ "Wait, not Tern", "just Tern" or "I meant Tern", after a read-back or an add."""
    said = _CORRECTION.fullmatch(without_opening(turn.words))
    if said is None:
        return None
    known = await turn.once(_known_names)
    names = names_in(said[3], known)
    meant = [known.places.resolve(name).only for name in names]
    if not names:
        return None
    asked = await confirming.edits_on_screen(turn)
    asked_names = {fold(each.place.name) for each in asked}
    if all(each and fold(each.name) in asked_names for each in meant):
        chosen = {fold(each.name) for each in meant if each}
        left_out = [e for e in asked if (fold(e.place.name) in chosen) == bool(said["not"])]
        keeps = [Edit(kind="keep", name=each.place.name, target=each.place) for each in left_out]
        return exact(_request_for(keeps)) if keeps else None
    if said["not"]:
        added = await _just_added(turn)
        shown = {*known.places.last, *known.places.page}
        if all(each and each.ref in added and each in shown for each in meant):
            return likely(_request_for([Edit(kind="remove", name=name) for name in names]))
    elif not said["only"] and len(asked_names) == len(names) == 1:
        again = [each.but(name=names[0], target=None, typed=None) for each in asked]
        return likely(_request_for(again, instead=True))
    return None


async def _further_places(turn: Turn) -> Match[EditList] | None:
    """ "Also Tern and Kiln", straight after an add."""
    said = _AS_WELL.fullmatch(turn.words)
    names = said and (said[1] or said[2])
    if not names or "?" in names or is_sentence(names) or is_negated(names):
        return None
    known = await turn.once(_known_names)
    is_asked = any(each.kind == "add" for each in await confirming.edits_on_screen(turn))
    if not (is_asked or {*await _just_added(turn)} & {each.ref for each in known.places.last}):
        return None
    with suppress(Refusal):
        edits = parse_add(f"add {names}", known)
        adds = [each.name for each in edits if each.kind == "add"]
        if adds and all(known.has_heard_of(each) or _is_a_new_name(each) for each in adds):
            return likely(_request_for(edits))
    return None


def _is_a_new_name(words: str) -> bool:
    """With no verb to say that it is a name, it must not read as anything else."""
    is_everyday = words.islower() and all(map(is_everyday_word, fold(words).split()))
    return not (is_everyday or names_a_cuisine(words) or is_closing(words))


async def _just_added(turn: Turn) -> list[PlaceRef]:
    async with turn.store.transaction() as tx:
        change = await tx.changes.last_undoable(turn.list.id, turn.person.id)
        steps = await tx.changes.steps(change.id) if change else []
    return [PlaceRef("entry", step.entry_id) for step in steps if step.before is None]


async def _tip(turn: Turn) -> Match[EditList] | None:
    """ "Sam says we have to try Tern, get the lamb" is worth keeping whole, as the note."""
    said = _TIP.search(fold(turn.words))
    asks = "?" in turn.words or is_question(turn.words)
    if said is None or asks or is_negated(turn.words, said[0]):
        return None
    named = (await places_for(turn)).named_in(said[1])
    tipster = _TIPSTER.match(without_opening(turn.words))
    by = tipster["who"][0].upper() + tipster["who"][1:] if tipster else None
    if not (named and said[1].removeprefix("the ").startswith(_bare(named[0].name))):
        return _tip_of_a_new_place(turn.words, by) if by else None
    says_more = said.start() > len("we really ") or len(split_clauses(turn.words)) > 1
    names = tuple(dict.fromkeys(each.name for each in named))
    request = AddPlaces(places=names, note=turn.words if says_more else None, tip_from=by)
    is_hearsay = re.search(r"\b(?:says?|said|recommend\w*)\b", fold(turn.words))
    is_all_note = is_hearsay and len(names) == 1 and not _MAY_ASK_MORE.search(said[1])
    return exact(request) if is_all_note else likely(request)


def _tip_of_a_new_place(words: str, by: str) -> Match[EditList] | None:
    """Only a capital tells a name that we do not know from a dish or a kind of food."""
    name = _NEW_NAME.search(words)
    if name is None or names_a_cuisine(name[1]):
        return None
    return likely(AddPlaces(places=(name[1],), note=words, tip_from=by))


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")


async def _words_asked_for(turn: Turn) -> Match[EditList] | None:
    """The answer to "What should it say?", while that is the last thing said."""
    words = turn.words
    if len(words.split()) < FEWEST_WORDS_OF_PROSE or "?" in words:
        return None
    screen = await turn.current_screen()
    last = screen.replied_to or next(iter(screen.messages), None)
    subject = (last and last.subject) or ""
    field = next((f for f in PROSE if subject.startswith(confirming.words_subject(f))), None)
    if field is None or parse_yes_no(words) or is_closing(words):
        return None
    return likely(EditPlace(place=IT, field=field, how="set", value=words))


def _request_for(edits: list[Edit], *, instead: bool = False) -> EditList:
    return _REQUEST_OF.get(edits[0].kind, EditPlace)(more=tuple(edits), instead=instead)


async def _known_names(turn: Turn) -> KnownNames:
    return KnownNames(await places_for(turn))
