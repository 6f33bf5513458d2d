"""Chooses among the rules' matches when no model answers. A question beats a wrong action."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple, Protocol

from agent.chat.turn import Turn
from agent.language.clauses import clause_spans, is_request, is_sentence
from agent.language.politeness import is_closing, is_greeting, strip_politeness
from agent.language.yes_no import parse_yes_no
from agent.text import fold
from agent.understanding.classifier import Prediction, related_to
from agent.understanding.interpreter import YES
from agent.understanding.places import Places, places_for
from agent.understanding.requests import TextKind
from agent.understanding.skills import AnySkill, Certainty
from agent.understanding.steps import ClarifyStep, SkillRequest

PLAINLY_OFF_TOPIC = 0.8
"""From here a likely match is vetoed, and the reply says that it cannot be done."""
SURE = 0.6
"""From here a harmless skill runs although no rule matched."""
AGREES = 0.25
"""What a loose match needs."""
WORTH_OFFERING = 0.08
MOST_CLAUSES = 8
"""A message with more is a pasted text or a list of names, and is read whole."""

Routed = SkillRequest | ClarifyStep
Span = tuple[int, int]


class Candidate(NamedTuple):
    found: SkillRequest
    certainty: Certainty

    @property
    def name(self) -> str:
        return self.found.skill.name


class Predictor(Protocol):
    async def predict(self, text: str, place_names: Sequence[str]) -> Prediction: ...


async def candidates_for(turn: Turn, skills: Sequence[AnySkill]) -> list[Candidate]:
    """What each skill's rule makes of `turn.words`."""
    matches = [(skill, await skill.rule(turn)) for skill in skills if skill.rule]
    return [
        Candidate(SkillRequest(skill, match.request), match.certainty)
        for skill, match in matches
        if match
    ]


def exact_among(candidates: Sequence[Candidate], awaited: str | None) -> SkillRequest | None:
    """Where two rules are sure, only an open question of one of them settles it."""
    sure = [each for each in candidates if each.certainty is Certainty.EXACT]
    sure = [each for each in sure if each.name == awaited] or sure
    return sure[0].found if len(sure) == 1 else None


@dataclass(frozen=True)
class Router:
    classifier: Predictor

    async def route(
        self, turn: Turn, skills: Sequence[AnySkill], candidates: Sequence[Candidate]
    ) -> list[Routed]:
        if not fold(turn.words) and not candidates:
            return [ClarifyStep(words=turn.words)]
        texts = [e for e in candidates if type(e.found.request).__name__ == "Described"]
        typed = [e for e in candidates if e not in texts and e.certainty > Certainty.LOOSE]
        if texts and not typed:  # TRANSITION
            return [max(texts, key=lambda each: each.name == turn.awaited).found]
        candidates = [each for each in candidates if each not in texts]
        places = await places_for(turn)
        routing = _Routing(self.classifier, turn, skills, places, {turn.words: candidates})
        return await routing.route()


class Clause(NamedTuple):
    span: Span
    match: Candidate | None

    @property
    def family(self) -> frozenset[str] | None:
        return self.match and related_to(self.match.name)


@dataclass(frozen=True)
class _Routing:
    """One message on its way to requests. No words are matched or classified twice."""

    classifier: Predictor
    turn: Turn
    skills: Sequence[AnySkill]
    places: Places
    _candidates: dict[str, Sequence[Candidate]]
    _predictions: dict[str, Prediction] = field(default_factory=dict)

    async def route(self) -> list[Routed]:
        message = self.turn.words
        spans = _clause_spans(message, self.places)
        sentences = _sentence_spans(message, spans)
        if len(sentences) > 1 and (several := await self._by_clause(sentences)):
            return several
        if whole := await self._match(message):
            return [whole.found]
        if len(spans) > len(sentences) and (several := await self._by_clause(spans)):
            return several
        return [await self._guess(message) or await self._question(message)]

    async def _by_clause(self, spans: Sequence[Span]) -> list[Routed]:
        """Nothing where no clause is understood."""
        clauses = [Clause(span, await self._clause_match(self._words(span))) for span in spans]
        families = {each.family for each in clauses if each.match}
        if not families:
            return []
        missed = [each for each in clauses if await self._is_missed(each, families)]
        routed: list[Routed] = [
            await self._question(self._words(each.span), is_part=True) for each in missed
        ]
        # A remark may hold a detail of the request beside it, so it counts as part of that one.
        family = next(each.family for each in clauses if each.match)
        runs = []
        for each in clauses:
            family = each.family or family
            runs.append((None if each in missed else family, each))
        for key, run in groupby(runs, key=lambda pair: pair[0]):
            routed += await self._rejoined([each for _, each in run]) if key else []
        return routed

    async def _rejoined(self, run: Sequence[Clause]) -> list[SkillRequest]:
        """Neighbours that ask the same kind of thing are one request, if a rule reads them so."""
        apart = [each.match for each in run if each.match]
        if not apart:
            return []
        words = self._words((run[0].span[0], run[-1].span[1]))
        is_whole = len(run) == len(_sentence_spans(self.turn.words, [each.span for each in run]))
        if len(apart) > 1 and is_whole and all(e.certainty is Certainty.EXACT for e in apart):
            least = Certainty.EXACT
        else:
            least = min(Certainty.LIKELY, *(each.certainty for each in apart))
        names = [each.name for each in apart]
        joined = [
            each
            for each in await self._matches(words)
            if each.name in related_to(names[0]) and each.certainty >= least
        ]
        best = max(joined, key=lambda e: (e.certainty, e.name in names, e.name), default=None)
        return [best.found] if best else [each.found for each in apart]

    async def _clause_match(self, words: str) -> Candidate | None:
        """Beside other clauses, small talk asks for nothing, and a remark needs a plain cue."""
        if _is_small_talk(words):
            return None
        match = await self._match(words)
        return match if match and (match.certainty > Certainty.LOOSE or is_request(words)) else None

    async def _is_missed(self, clause: Clause, understood: set[frozenset[str] | None]) -> bool:
        """It asks for something other than what the rest of the message does."""
        words = self._words(clause.span)
        if clause.match or _is_small_talk(words) or not is_request(words):
            return False
        prediction = await self._predict(words)
        names = (name for family in understood for name in family or ())
        return sum(map(prediction.of, names)) < AGREES

    async def _match(self, words: str) -> Candidate | None:
        """The best of the rules' matches that the classifier does not veto."""
        candidates, awaited = await self._matches(words), self.turn.awaited
        if found := exact_among(candidates, awaited):
            return Candidate(found, Certainty.EXACT)
        if not candidates:
            return None
        prediction = await self._predict(words)

        def rank(each: Candidate) -> tuple[bool, Certainty, bool, float, str]:
            is_awaited = each.name == awaited
            is_answer = is_awaited and each.certainty > Certainty.LOOSE
            return is_answer, each.certainty, is_awaited, prediction.of(each.name), each.name

        allowed = [each for each in candidates if self._allows(prediction, each, words)]
        return max(allowed, key=rank, default=None)

    def _allows(self, prediction: Prediction, candidate: Candidate, words: str) -> bool:
        support = prediction.support_for(candidate.name)
        if candidate.certainty is Certainty.EXACT or parse_yes_no(words):
            return True
        if candidate.name == self.turn.awaited and not is_request(words):
            # An answer such as a bare name sounds like nothing when its question is not heard.
            return True
        if candidate.certainty is Certainty.LIKELY:
            return prediction.off_topic < PLAINLY_OFF_TOPIC
        return support >= max(AGREES, prediction.off_topic)

    async def _guess(self, words: str) -> Routed | None:
        """The harmless skill that the classifier is sure of, given the words as its command's."""
        prediction = await self._predict(words)
        skill = next(iter(self._likeliest(prediction)), None)
        if not (skill and skill.harmless and prediction.support_for(skill.name) >= SURE):
            return None
        if skill.name == YES:
            is_asked = (await self.turn.current_screen()).question is not None
            return ClarifyStep(problem="needs a tap") if is_asked else None
        commanded = replace(self.turn, words=strip_politeness(words), command=skill.name)
        match = await skill.rule(commanded) if skill.rule else None
        # After a command any words pass for a name, but these were not typed as one.
        names = match.request.texts(TextKind.PLACE) if match else []
        if match and all(self.places.resolve(each).matches for each in names):
            return SkillRequest(skill, match.request)
        return SkillRequest(skill, skill.request())

    async def _question(self, words: str, *, is_part: bool = False) -> ClarifyStep:
        prediction = await self._predict(words)
        if prediction.off_topic >= PLAINLY_OFF_TOPIC and is_request(words):
            return ClarifyStep(problem="impossible", words=words, is_part=is_part)
        commands = [each.name for each in self._likeliest(prediction) if each.group]
        return ClarifyStep(words=words, is_part=is_part, guesses=tuple(commands[:2]))

    def _likeliest(self, prediction: Prediction) -> list[AnySkill]:
        likely = [each for each in self.skills if prediction.of(each.name) >= WORTH_OFFERING]
        return sorted(likely, key=lambda each: (-prediction.of(each.name), each.name))

    async def _matches(self, words: str) -> Sequence[Candidate]:
        if words not in self._candidates:
            turn = replace(self.turn, words=words)
            self._candidates[words] = await candidates_for(turn, self.skills)
        return self._candidates[words]

    async def _predict(self, words: str) -> Prediction:
        if words not in self._predictions:
            names = [each.name for each in self.places.named_in(words)]
            self._predictions[words] = await self.classifier.predict(words, names)
        return self._predictions[words]

    def _words(self, span: Span) -> str:
        return self.turn.words[span[0] : span[1]]


def _clause_spans(message: str, places: Places) -> list[Span]:
    """The "and" of a known name cuts nothing."""
    spans = clause_spans(message)
    if not 1 < len(spans) <= MOST_CLAUSES:
        return [(0, len(message))]
    kept = spans[:1]
    for start, end in spans[1:]:
        first, last = kept[-1]
        apart = {*places.named_in(message[first:last]), *places.named_in(message[start:end])}
        if apart.issuperset(places.named_in(message[first:end])):
            kept.append((start, end))
        else:
            kept[-1] = first, end
    return kept


def _sentence_spans(message: str, clauses: Sequence[Span]) -> list[Span]:
    """A clause that cannot stand alone, such as "with a patio", belongs to the one before it."""
    kept = list(clauses[:1])
    for start, end in clauses[1:]:
        if is_sentence(message[start:end]):
            kept.append((start, end))
        else:
            kept[-1] = kept[-1][0], end
    return kept


def _is_small_talk(words: str) -> bool:
    is_empty = not fold(strip_politeness(words))
    return is_empty or is_greeting(words) or is_closing(words) or bool(parse_yes_no(words))
