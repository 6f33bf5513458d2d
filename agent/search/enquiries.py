"""Answers a question about one place, from what is stored."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from agent.access.people import Standing
from agent.access.wording import NOT_YOURS
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import BUTTON_DATA_BYTES, Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.scanner import find_name
from agent.places import PlaceRef
from agent.search import answers, names
from agent.search.asking.questions import TOPICS, Question, Topic, loose_readings, read_question
from agent.search.asking.sentence import Sentence
from agent.search.asking.times import read_time
from agent.search.asking.whereabouts import areas_called
from agent.search.asking.wishes import read_wish
from agent.search.context import FOLLOW_UPS_FOR, IT, LAST_SEARCH, Context, context_of, pointed_at
from agent.search.finder import Finder
from agent.search.index import load_places
from agent.search.ordering import when_at, zone_of
from agent.search.places import Place
from agent.search.vocabulary import is_known, terms_in
from agent.search.wish import Search, Wish
from agent.search.wording import ABOUT
from agent.text import fold

ROOM_FOR_WHEN = BUTTON_DATA_BYTES // 2


@dataclass(frozen=True)
class Enquiries:
    finder: Finder

    @property
    def capability(self) -> Capability:
        skill = Skill("about", self._ask, self._is_a_question, needs=Standing.GUEST, harmless=True)
        return Capability(skills=[skill], actions=[Action(ABOUT, self._chosen, Standing.GUEST)])

    async def _is_a_question(self, turn: Turn) -> bool:
        question = read_question(turn.words)
        if not (question or any(loose_readings(turn.words))):
            return False
        context = await context_of(turn, self.finder)
        if question is None:
            return _loose_question(turn.words, context) is not None
        if question.asking and areas_called(question.name, context.seeker.scope.areas):
            return False
        if _meant(question.name, context):
            return True
        # Only these forms can be nothing but a question about a place by name.
        about_a_kind = _is_a_kind(question.name, turn.words)
        plain = question.topic == "everything" or "open" in turn.words.lower()
        return plain and not about_a_kind and question.name not in ("you", "yourself")

    async def _ask(self, turn: Turn) -> None:
        context = await context_of(turn, self.finder)
        question = (
            read_question(turn.words)
            or _loose_question(turn.words, context)
            or Question("everything", turn.words)
        )
        refs = _meant(question.name, context)
        if as_typed := find_name(turn.words, question.name):
            question = question._replace(name=turn.words[slice(*as_typed)])
        await self._answer(turn, context, question, refs)

    async def _chosen(self, turn: Turn) -> None:
        target, asked, when = [*turn.words.split(".", 2), "", ""][:3]
        ref, context = PlaceRef.parse(target), await context_of(turn, self.finder)
        if all(each.ref != ref for each in context.seeker.scope.filed):
            raise Refusal(NOT_YOURS)
        topic: Topic = next((each for each in TOPICS if each == asked), "everything")
        await self._answer(turn, context, Question(topic, "", when), [ref])

    async def _answer(
        self, turn: Turn, context: Context, question: Question, refs: list[PlaceRef]
    ) -> None:
        start = None
        if question.topic == "address":
            wish = read_wish(f"near {question.origin or 'me'}", context.seeker.local_now())
            start = await self.finder.begin(context.seeker, wish)
        async with turn.acting() as tx:
            places = list((await load_places(tx, refs, context.seeker.list_id)).values())
            if len(places) == 1:
                last = context.last.model_copy(update={"discussed": str(places[0].ref)})
                await turn.remember(tx, LAST_SEARCH, last, FOLLOW_UPS_FOR)
            await turn.say(tx, _reply(places, question, context, start))


def _reply(
    places: list[Place], question: Question, context: Context, start: Search | None
) -> Reply:
    if not places and fold(question.name) in {*IT, ""}:
        return answers.WHICH_PLACE
    if not places:
        return answers.unheard_of(question.name, member=context.seeker.list is not None)
    if len(places) > 1:
        when = question.when.encode()[:ROOM_FOR_WHEN].decode(errors="ignore")
        return answers.which_one(places, f"{question.topic}.{when}")
    place, now = places[0], context.seeker.local_now()
    now = now.astimezone(ZoneInfo(place.timezone)) if place.timezone else now
    if question.asking:
        return answers.from_its_sources(place, read_wish(question.asking, now), now.date())
    if question.topic == "everything":
        return answers.about(place, now.date())
    if start:
        return answers.where_it_is(place, start, now.date())
    if question.topic != "hours":
        return answers.one_fact(place, question.topic, now.date())
    wish = read_time(Sentence(f"open {question.when}"), Wish(), now, meal_alone=True)
    return answers.is_it_open(place, when_at(wish, now, None), now.date(), zone_of(now))


def _is_a_kind(name: str, text: str) -> bool:
    """ "Thai places" and "a good cafe" are kinds of place, but "Fennel Cafe" is a name."""
    terms, typed = terms_in(name), find_name(text, name)
    capitalised = typed and all(word[0].isupper() for word in text[slice(*typed)].split())
    return all(map(is_known, terms)) if capitalised else any(map(is_known, terms))


def _loose_question(text: str, context: Context) -> Question | None:
    """It takes nearly a whole name: "what's good at the Wharf?" is not about Wharf Tavern."""
    for question in loose_readings(text):
        is_named = names.nearly_one_of(question.name, context.seeker.scope.names)
        if (is_named and not is_known(question.name)) or pointed_at(question.name, context):
            return question
    return None


def _meant(name: str, context: Context) -> list[PlaceRef]:
    scope = context.seeker.scope
    if pointed := pointed_at(name, context):
        return [pointed.ref]
    if name in IT:
        return []
    close = names.closest(name, scope.names, scope.sounds)
    return [scope.filed[at].ref for at in sorted(close) if scope.own[at]]
