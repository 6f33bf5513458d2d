"""Which of a message's requests run now, and which wait for a yes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from agent.chat.turn import Turn
from agent.language.clauses import split_clauses
from agent.language.references import Last, parse_reference
from agent.text import fold
from agent.understanding import wording
from agent.understanding.place_resolver import PlaceResolver, places_for
from agent.understanding.requests import TextKind
from agent.understanding.skills import Certainty
from agent.understanding.steps import SkillRequest, Step, SuggestStep


def with_it_carried(requests: Iterable[SkillRequest]) -> list[SkillRequest]:
    """In "add Juniper and book it", "it" is Juniper, whatever is on screen."""
    carried: list[SkillRequest] = []
    latest: list[str] = []
    for skill, request in requests:
        if len(latest) == 1:
            request = request.with_texts(TextKind.PLACE, partial(_instead_of_it, latest[0]))
        latest = request.texts(TextKind.PLACE) or latest
        carried.append(SkillRequest(skill, request))
    return carried


def joined(requests: Iterable[SkillRequest]) -> list[SkillRequest]:
    """Each request is folded into the first earlier one that can take it."""
    kept: list[SkillRequest] = []
    for later in requests:
        for at, (skill, earlier) in enumerate(kept):
            if both := earlier.joined_with(later.request):
                kept[at] = SkillRequest(skill, both)
                break
        else:
            kept.append(later)
    return kept


def needs(later: SkillRequest, earlier: SkillRequest, places: PlaceResolver) -> bool:
    """A request needs an earlier one's yes where they are about the same place."""
    return not _places_in(later, places).isdisjoint(_places_in(earlier, places))


def pinned(found: SkillRequest, places: PlaceResolver) -> SkillRequest:
    """For a request that runs later, when "shown 2" may be another place."""

    def pin(reference: str) -> str:
        place = places.resolve(reference).only
        return place.reference if place else reference

    return found._replace(request=found.request.with_texts(TextKind.PLACE, pin))


async def with_changes_read_back(turn: Turn, requests: Sequence[SkillRequest]) -> list[Step]:
    """The changes that only a model found share one question, after whatever need not wait."""
    places = await places_for(turn)
    steps: list[Step] = []
    held: list[SkillRequest] = []
    changes: list[str] = []
    for found in requests:
        change = await change_made_by(turn, found)
        if change and not await _a_rule_agrees(turn, found, change):
            changes.append(change)
            held.append(found)
        elif any(needs(found, earlier, places) for earlier in held):
            changes.append(wording.then([found.request.summary()]))
            held.append(found)
        else:
            steps.append(found.step)
    if held:
        stored = tuple(pinned(each, places).stored for each in held)
        steps.append(SuggestStep(changes=tuple(changes), requests=stored))
    return steps


async def change_made_by(turn: Turn, found: SkillRequest) -> str | None:
    """As it is read back; `None` where the request needs no yes."""
    skill, request = found
    if skill.read_back:
        return await skill.read_back(replace(turn, words=""), request)
    return None if skill.harmless else wording.request_in_words(request)


async def _a_rule_agrees(turn: Turn, found: SkillRequest, change: str) -> bool:
    rule = found.skill.rule
    for words in dict.fromkeys([turn.words, *split_clauses(turn.words)]):
        match = await rule(replace(turn, words=words)) if rule else None
        if match is None or match.certainty is Certainty.LOOSE:
            continue
        if await change_made_by(turn, found._replace(request=match.request)) == change:
            return True
    return False


def _instead_of_it(place: str, reference: str) -> str:
    return place if isinstance(parse_reference(reference), Last) else reference


def _places_in(found: SkillRequest, places: PlaceResolver) -> set[object]:
    references = found.request.texts(TextKind.PLACE)
    return {places.resolve(each).only or fold(each) for each in references}
