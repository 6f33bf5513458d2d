"""Chooses among the rules' matches when no model answers. A question beats a wrong action."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, Self

from agent.chat.turn import Turn
from agent.language.clauses import (
    ClauseSpan,
    clause_spans,
    is_request,
    is_sentence,
    is_small_talk,
    orders_nothing,
    sentence_spans,
    split_clauses,
)
from agent.language.negation import is_negated
from agent.language.references import Last, parse_reference
from agent.language.shorthand import spelt_out
from agent.language.yes_no import is_firm, parse_yes_no
from agent.text import fold
from agent.understanding.classifier import Prediction
from agent.understanding.examples import (
    OFF_TOPIC,
    is_everyday_word,
    is_well_known,
    related_to,
    skill_of,
)
from agent.understanding.guessing import GuessedRequest, best_guess
from agent.understanding.interpreter import YES
from agent.understanding.place_resolver import PlaceResolver, places_for
from agent.understanding.places_in_message import (
    mentions_in,
    points_back,
    strays_from,
    with_known_places,
    with_them_named,
)
from agent.understanding.requests import TextKind
from agent.understanding.skills import AnySkill, Certainty
from agent.understanding.steps import ClarifyStep, SkillRequest

PLAINLY_OFF_TOPIC = 0.8
"""From here a likely match is vetoed, and the reply says that it cannot be done."""
SURE = 0.55
"""From here the classifier counts against a rule that says otherwise."""
AGREES = 0.25
"""What a loose match needs."""
DOUBTS = 0.15
"""Below this, a likely match gives way to what the classifier is sure of."""
ONLY_A_REMARK = 0.4
WORTH_OFFERING = 0.08
MOST_CLAUSES = 8
"""A message with more is a pasted text or a list of names, and is read whole."""
SMALL_TALK = ("thanks", YES, "no")

Routed = SkillRequest | ClarifyStep


class SkillMatch(NamedTuple):
    found: SkillRequest
    certainty: Certainty

    @property
    def name(self) -> str:
        return self.found.skill.name


class Predictor(Protocol):
    async def predict(self, text: str, place_names: Sequence[str]) -> Prediction: ...


async def candidates_for(turn: Turn, skills: Sequence[AnySkill]) -> list[SkillMatch]:
    """What each skill's rule makes of `turn.words`."""
    matches = [(s, await s.rule(turn)) for s in skills if s.rule and not s.alongside]
    candidates = [
        SkillMatch(SkillRequest(skill, match.request), match.certainty)
        for skill, match in matches
        if match
    ]
    return [each for each in candidates if not _gives_way(each, candidates, turn.awaited)]


def _gives_way(one: SkillMatch, others: Sequence[SkillMatch], awaited: str | None) -> bool:
    """An exact answer to an open question gives way to nothing."""
    answers = one.name == awaited and one.certainty is Certainty.EXACT
    return not (answers or one.found.skill.takes_precedence) and any(
        each.found.skill.takes_precedence and each.certainty >= max(one.certainty, Certainty.LIKELY)
        for each in others
    )


def exact_among(candidates: Sequence[SkillMatch], awaited: str | None) -> SkillRequest | None:
    """Where two rules are sure, only an open question of one of them settles it."""
    sure = [each for each in candidates if each.certainty is Certainty.EXACT]
    sure = [each for each in sure if each.name == awaited] or sure
    return sure[0].found if len(sure) == 1 else None


@dataclass(frozen=True)
class Router:
    classifier: Predictor

    async def route(
        self, turn: Turn, skills: Sequence[AnySkill], candidates: Sequence[SkillMatch]
    ) -> list[Routed]:
        if not fold(turn.words) and not candidates:
            return [ClarifyStep(words=turn.words)]
        places = await places_for(turn)
        if all(each.certainty is Certainty.LOOSE for each in candidates):
            words = spelt_out(turn.words, lambda w: is_everyday_word(w) or places.is_name(w))
            if words != turn.words:
                turn = replace(turn, words=words)
                candidates = await candidates_for(turn, skills)
        routing = _Routing(self.classifier, turn, skills, places, {turn.words: candidates})
        return await routing.route()


class _MatchedClause(NamedTuple):
    span: ClauseSpan
    words: str
    asks: bool
    """It is worded as a request, and not as a remark."""
    match: SkillMatch | None

    @property
    def stands_alone(self) -> bool:
        return self.asks or bool(self.match and self.match.found.skill.always)

    def only_says_which(self, later: Sequence[Self]) -> bool:
        """As the remark does in "the last one looks loud, skip it" and "I heard of X, add it"."""
        if self.asks or self.match is None or self.match.found.skill.always:
            return False
        pointing = [each for each in later if points_back(each.words)]
        if isinstance(self.match.found, GuessedRequest):
            return bool(pointing)
        is_a_story = is_sentence(self.words) and self.match.found.skill.harmless
        return is_a_story and any(e.asks and e.match and e.family != self.family for e in pointing)

    @property
    def family(self) -> frozenset[str] | None:
        return self.match and related_to(self.match.name)


@dataclass(frozen=True)
class _Routing:
    """One message on its way to requests. No words are matched or classified twice."""

    classifier: Predictor
    turn: Turn
    skills: Sequence[AnySkill]
    places: PlaceResolver
    _candidates: dict[str, Sequence[SkillMatch]]
    _predictions: dict[str, Prediction] = field(default_factory=dict)

    async def route(self) -> list[Routed]:
        message = self.turn.words
        spans = _clause_spans(message, self.places)
        sentences = sentence_spans(message, spans)
        if len(sentences) > 1 and (several := await self._by_clause(sentences)):
            return several
        if whole := await self._match(message):
            return [whole.found]
        # A guess takes its values from anywhere, and cannot tell how far a "not" reaches.
        may_guess = len(sentences) == 1 or not is_negated(message)
        if (guess := await self._guess(message)) and (may_guess or guess.name in SMALL_TALK):
            return [guess.found]
        # Cut from its "don't" or its "book a flight", a fragment would mean something else.
        may_cut = not is_negated(message) and not await self._is_off_topic(message)
        if may_cut and len(spans) > len(sentences) and (several := await self._by_clause(spans)):
            return several
        return [await self._question(message)]

    async def _by_clause(self, spans: Sequence[ClauseSpan]) -> list[Routed]:
        """Nothing where no clause is understood."""
        clauses = [await self._clause(span) for span in spans]
        if not any(each.match for each in clauses):
            return []
        if await self._is_only_read_whole(clauses):
            return []
        clauses = [
            each._replace(match=None) if each.only_says_which(clauses[at + 1 :]) else each
            for at, each in enumerate(clauses)
        ]
        if any(self._uses_the_rest(each) for each in clauses):
            clauses = [each if each.stands_alone else each._replace(match=None) for each in clauses]
        missed = [each for each in clauses if await self._is_missed(each, clauses)]
        routed: list[Routed] = [await self._question(each.words, is_part=True) for each in missed]
        for run in _runs(clauses, missed):
            routed += await self._rejoined(run)
        return [*await self._opening_yes(clauses), *routed]

    async def _clause(self, span: ClauseSpan) -> _MatchedClause:
        """Beside other clauses, small talk or a name asks nothing, and a remark needs a cue."""
        words = self.turn.words[span[0] : span[1]]
        if is_small_talk(words) or self.places.is_name(words):
            return _MatchedClause(span, words, asks=False, match=None)
        named = with_them_named(words, self.turn.words[: span[0]], self.places)
        asks, match = is_request(words), await self._match(named)
        if not asks and match and match.certainty is Certainty.LOOSE:
            match = None
        match = match or await self._guess_with_values(words)
        return _MatchedClause(span, words, asks, match)

    async def _is_only_read_whole(self, clauses: Sequence[_MatchedClause]) -> bool:
        """As "we have a table tonight and need to cancel it" is, whatever its halves seem."""
        message, families = self.turn.words, [each.family for each in clauses]
        cued = (each.name for each in self._candidates[message] if each.certainty > Certainty.LOOSE)
        others = [name for name in cued if related_to(name) not in families]
        return any([(await self._predict(message)).support_for(name) >= SURE for name in others])

    def _uses_the_rest(self, clause: _MatchedClause) -> bool:
        """In "we're vegetarian, find us dinner", the search's rule has a use for the rest."""
        if not (clause.asks and clause.match):
            return False
        return any(
            each.name == clause.match.name
            and each.certainty >= min(clause.match.certainty, Certainty.LIKELY)
            and each.found.request != clause.match.found.request
            and not _adds_a_place(each, [clause.match])
            for each in self._candidates[self.turn.words]
        )

    async def _rejoined(self, run: Sequence[_MatchedClause]) -> list[SkillRequest]:
        """Neighbours that ask the same kind of thing are one request, if a rule reads them so."""
        apart = [each.match for each in run if each.match]
        names = [each.name for each in apart]
        least = min(each.certainty for each in apart)
        least = least if len(apart) > 1 else min(least, Certainty.LIKELY)
        words = self.turn.words[run[0].span[0] : run[-1].span[1]]
        matches = [each for each in await self._matches(words) if each.certainty >= least]
        if not matches and len(apart) == 1 and (guess := await self._guess_with_values(words)):
            matches = [guess]
        joined = [
            each
            for each in matches
            if each.name in related_to(names[0])
            and not _adds_a_place(each, apart)
            and _places_of(apart) <= _places_of([each])
        ]
        best = max(joined, key=lambda e: (e.certainty, e.name in names, e.name), default=None)
        if best is None and run[0].match is None:  # An opening remark may be what is in the way.
            return await self._rejoined(run[1:])
        return [best.found] if best else [each.found for each in apart]

    async def _opening_yes(self, clauses: Sequence[_MatchedClause]) -> list[SkillRequest]:
        """The yes of "yes, and show my list". That of "yes, make it 8" comes with a change."""
        first, second, *_ = clauses
        joint = fold(self.turn.words[first.span[1] : second.span[0]])
        goes_on = joint and "but" not in joint and second.match and second.match.found.skill.group
        changes = any(each.family == related_to(self.turn.awaited or "") for each in clauses)
        if changes or not (goes_on and parse_yes_no(first.words) and is_firm(self.turn.words)):
            return []
        is_asked = await self._has_open_question()
        return [SkillRequest(s, s.request()) for s in self.skills if s.name == YES and is_asked]

    async def _is_missed(self, clause: _MatchedClause, clauses: Sequence[_MatchedClause]) -> bool:
        """It asks for something other than what the rest of the message does."""
        if clause.match or not clause.asks:
            return False
        if any(map(self._uses_the_rest, clauses)) and not await self._is_off_topic(clause.words):
            return False
        prediction = await self._predict(clause.words)
        understood = {name for each in clauses for name in each.family or ()}
        return sum(map(prediction.of, understood)) < AGREES

    async def _match(self, words: str) -> SkillMatch | None:
        """The best of the rules' matches that the classifier does not veto."""
        candidates, awaited = await self._matches(words), self.turn.awaited
        if found := exact_among(candidates, awaited):
            return self._with_known_places(SkillMatch(found, Certainty.EXACT), words)
        if not candidates:
            return None
        prediction = await self._predict(words)

        def rank(each: SkillMatch) -> tuple[bool, Certainty, bool, float, str]:
            is_awaited = each.name == awaited
            is_answer = is_awaited and each.certainty > Certainty.LOOSE
            return is_answer, each.certainty, is_awaited, prediction.of(each.name), each.name

        allowed = [each for each in candidates if self._allows(prediction, each, words)]
        if (best := max(allowed, key=rank, default=None)) is None:
            return None
        is_doubtful = best.certainty is Certainty.LOOSE and prediction.of(best.name) < SURE
        if is_doubtful and best.name != awaited:
            guess = await self._guess(words)
            if guess and guess.name != best.name:
                return guess
        return self._with_known_places(best, words)

    def _with_known_places(self, match: SkillMatch, words: str) -> SkillMatch:
        before, is_a_part, _ = self.turn.words.partition(words)
        so_far = before + words if is_a_part else words
        request = with_known_places(match.found.request, so_far, self.places)
        return match._replace(found=match.found._replace(request=request))

    def _allows(self, prediction: Prediction, candidate: SkillMatch, words: str) -> bool:
        if candidate.certainty is Certainty.EXACT or parse_yes_no(words):
            return True
        if candidate.name == self.turn.awaited and not is_request(words):
            # An answer such as a bare name sounds like nothing when its question is not heard.
            return True
        if candidate.certainty is Certainty.LIKELY:
            return not _overrules(prediction, candidate.found.skill)
        return prediction.support_for(candidate.name) >= max(AGREES, prediction.off_topic)

    async def _guess(self, words: str) -> SkillMatch | None:
        turn = replace(self.turn, words=words)
        guess = await best_guess(turn, self.skills, await self._predict(words), self.places)
        return SkillMatch(guess, Certainty.LOOSE) if guess and _may_act(guess, words) else None

    async def _guess_with_values(self, words: str) -> SkillMatch | None:
        guess = await self._guess(words)
        if guess is None or guess.found.request == guess.found.skill.request():
            return None
        before = self.turn.words.partition(words)[0]
        return None if strays_from(before, words, guess.found.request, self.places) else guess

    async def _question(self, words: str, *, is_part: bool = False) -> ClarifyStep:
        if await self._is_off_topic(words) and is_request(words):
            return ClarifyStep(problem="impossible", words=words, is_part=is_part)
        meant = await self._surely_meant(words)
        if meant and meant.name == YES and await self._has_open_question():
            return ClarifyStep(problem="needs a tap")
        if not is_part and await self._is_a_remark(words):
            return ClarifyStep(problem="remark")
        vetoed = (
            e.found.skill for e in await self._matches(words) if e.certainty > Certainty.LOOSE
        )
        likeliest = (*self._likeliest(await self._predict(words)), *vetoed)
        commands = list(dict.fromkeys(each.name for each in likeliest if each.group))
        return ClarifyStep(words=words, is_part=is_part, guesses=tuple(commands[:2]))

    async def _is_a_remark(self, words: str) -> bool:
        """It asks for nothing, in words that we mostly know."""
        said, prediction = fold(words).split(), await self._predict(words)
        if "?" in words or any(map(is_request, split_clauses(words))):
            return False
        if any(prediction.of(each.name) >= AGREES for each in self.skills if each.group):
            return False
        is_legible = sum(map(is_everyday_word, said)) * 2 > len(said)
        return is_legible and sum(map(prediction.of, (OFF_TOPIC, *SMALL_TALK))) >= ONLY_A_REMARK

    async def _surely_meant(self, words: str) -> AnySkill | None:
        prediction = await self._predict(words)
        skill = next(iter(self._likeliest(prediction)), None)
        return skill if skill and prediction.support_for(skill.name) >= SURE else None

    async def _is_off_topic(self, words: str) -> bool:
        return (await self._predict(words)).off_topic >= PLAINLY_OFF_TOPIC

    async def _has_open_question(self) -> bool:
        return (await self.turn.current_screen()).question is not None

    def _likeliest(self, prediction: Prediction) -> list[AnySkill]:
        likely = [each for each in self.skills if prediction.of(each.name) >= WORTH_OFFERING]
        return sorted(likely, key=lambda each: (-prediction.of(each.name), each.name))

    async def _matches(self, words: str) -> Sequence[SkillMatch]:
        if words not in self._candidates:
            turn = replace(self.turn, words=words)
            self._candidates[words] = await candidates_for(turn, self.skills)
        return [each for each in self._candidates[words] if _may_act(each.found, words)]

    async def _predict(self, words: str) -> Prediction:
        if words not in self._predictions:
            names = [each.words for each in mentions_in(words, self.places)]
            self._predictions[words] = await self.classifier.predict(words, names)
        return self._predictions[words]


def _may_act(found: SkillRequest, words: str) -> bool:
    """ "If I ever remove Tern" has all the words of a change."""
    return found.skill.harmless or found.skill.always or not orders_nothing(words)


def _overrules(prediction: Prediction, skill: AnySkill) -> bool:
    """Whether a plain cue misleads, as in "book a flight" and "do they take bookings"."""
    if skill.always or skill.takes_precedence:
        return False
    if prediction.off_topic >= PLAINLY_OFF_TOPIC:
        return True
    # A correction sounds like a no, and a polite request like thanks.
    others = {skill_of(label) for label in prediction.probabilities} - {*SMALL_TALK}
    is_another = max(map(prediction.of, others), default=0) >= SURE
    return is_another and is_well_known(skill.name) and prediction.support_for(skill.name) < DOUBTS


def _clause_spans(message: str, places: PlaceResolver) -> list[ClauseSpan]:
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


def _runs(
    clauses: Sequence[_MatchedClause], missed: Sequence[_MatchedClause]
) -> list[list[_MatchedClause]]:
    """Neighbours that ask the same kind of thing, each with the remarks that may add details."""
    runs: list[list[_MatchedClause]] = [[]]
    for clause in clauses:
        if clause in missed:
            runs.append([])
        elif clause.match and any(e.match and e.family != clause.family for e in runs[-1]):
            runs.append([clause])
        else:
            runs[-1].append(clause)
    return [run for run in runs if any(each.match for each in run)]


def _places_of(matches: Sequence[SkillMatch]) -> set[str]:
    return {fold(text) for each in matches for text in each.found.request.texts(TextKind.PLACE)}


def _adds_a_place(joined: SkillMatch, apart: Sequence[SkillMatch]) -> bool:
    """A rule that was given more words has taken a remark for another name."""
    named = {each for each in _places_of(apart) if not isinstance(parse_reference(each), Last)}
    return bool(named and _places_of([joined]) - named)
