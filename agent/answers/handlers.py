"""Answers a question: by a model where one helps, and otherwise with the facts themselves."""

from collections.abc import Sequence
from functools import partial

from agent.answers import wording
from agent.answers.evidence import is_about_diet
from agent.answers.gathering import LIST_TOPICS, MOST_PLACES, Gatherer
from agent.answers.model_answer import model_answer
from agent.answers.requests import TOPICS, AskQuestion, QuestionTopic
from agent.answers.rules import guess_question, question_rule
from agent.chat.access.people import Standing
from agent.chat.access.wording import NOT_YOURS
from agent.chat.place_refs import PlaceRef
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.search.finder import Finder
from agent.search.places import SearchablePlace
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import Skill

PLAIN_TOPICS: frozenset[QuestionTopic] = frozenset(
    {"hours", "address", "distance", "phone", "website", "price", "closed"}
)
"""A model could only repeat these, so none is asked."""


def capability(finder: Finder) -> Capability:
    ask = partial(_ask, finder)
    return Capability(
        skills=[
            Skill(
                "about",
                AskQuestion,
                ask,
                question_rule,
                Standing.GUEST,
                harmless=True,
                guess=guess_question,
            )
        ],
        actions=[Action(wording.ABOUT, partial(_tapped, finder), Standing.GUEST)],
    )


async def _ask(finder: Finder, turn: Turn, request: AskQuestion) -> None:
    await turn.answer(await _reply_to(request, Gatherer(turn, finder)))


async def _tapped(finder: Finder, turn: Turn) -> None:
    """The target is `place.topics.detail`. A tap never waits for a model."""
    target, asked, detail = [*turn.words.split(".", 2), "", ""][:3]
    gatherer = Gatherer(turn, finder)
    if not (places := await gatherer.load([PlaceRef.parse(target)])):
        raise Refusal(NOT_YOURS)
    topics = [each for each in TOPICS if each in asked.split("+")] or ["everything"]
    request = AskQuestion(topics=tuple(topics), detail=detail)
    await turn.answer(await _answer(request, gatherer, places))


async def _reply_to(request: AskQuestion, gatherer: Gatherer) -> Reply:
    member, known = gatherer.turn.visitor.list is not None, await places_for(gatherer.turn)
    request = request.model_copy(update={"topics": _topics_of(request)})
    if not request.places and member and not LIST_TOPICS.isdisjoint(request.topics):
        return await _answer(request, gatherer, [])
    resolved = [known.resolve(each) for each in request.places or ["last"]]
    refs = list(dict.fromkeys(e.ref for each in resolved for e in each.matches if e.ref))
    unknown = [each.name for each in resolved if each.name and not each.matches]
    unknown += [e.name for each in resolved for e in each.matches if not e.ref]
    if not (places := await gatherer.load(refs[:MOST_PLACES])):
        return wording.unheard_of(unknown, member=member) if unknown else wording.WHICH_PLACE
    # "Is it open?" after a comparison is about both; a name that fits two is about one of them.
    is_ambiguous = len(resolved) == 1 and len(places) > (1 if resolved[0].name else 2)
    if is_ambiguous and "compare" not in request.topics:
        return wording.which_one(places, request.topics, request.detail)
    notes = [wording.unknown_place(name) for name in unknown]
    if any(not (each.name or each.matches) for each in resolved):
        notes.append(wording.NOT_ON_SCREEN)
    if len(refs) > MOST_PLACES:
        notes.append(wording.only_the_first(MOST_PLACES))
    return await _answer(request, gatherer, places, notes)


def _topics_of(request: AskQuestion) -> tuple[QuestionTopic, ...]:
    if request.topics == ("compare",) and request.detail:
        return ("compare", "other")
    if request.topics:
        return tuple(dict.fromkeys(request.topics))
    return ("other",) if request.detail else ("everything",)


async def _answer(
    request: AskQuestion,
    gatherer: Gatherer,
    places: Sequence[SearchablePlace],
    notes: Sequence[str] = (),
) -> Reply:
    topics, model = request.topics, gatherer.turn.model
    facts = await gatherer.to_the_point(places, topics, request.detail)
    # No check could tell every reassurance from a report, so on diets only the sources speak.
    if is_about_diet(f"{request.question} {request.detail}"):
        notes = [*notes, wording.CHECK_YOUR_DIET]
    elif model and request.question and not PLAIN_TOPICS.issuperset(topics):
        known = [*facts, *await gatherer.background(places, topics)]
        if answer := await model_answer(model, gatherer, request.question, known):
            return wording.cited_answer(places, answer, notes)
    is_venue_page = "everything" in topics and all(each.ref.kind == "venue" for each in places)
    return wording.plain_answer(places, facts, notes, with_details=not is_venue_page)
