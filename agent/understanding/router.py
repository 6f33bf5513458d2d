"""Chooses among the rules' matches when no model answers. A question beats a wrong action."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from agent.chat.turn import Turn
from agent.language.clauses import split_clauses
from agent.understanding.skills import AnySkill, Certainty
from agent.understanding.steps import ClarifyStep, SkillRequest


class Candidate(NamedTuple):
    found: SkillRequest
    certainty: Certainty

    @property
    def name(self) -> str:
        return self.found.skill.name


class Classifier(Protocol):
    async def probabilities(self, text: str, skills: Sequence[AnySkill]) -> Mapping[str, float]:
        """By skill's name. What they leave of 1 is the chance that it asks for none of them."""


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
    classifier: Classifier | None = None

    async def route(
        self, turn: Turn, skills: Sequence[AnySkill], candidates: Sequence[Candidate]
    ) -> list[SkillRequest | ClarifyStep]:
        if several := await self._by_clause(turn, skills):
            return several
        best = _best(candidates, turn.awaited)
        return [best.found if best else ClarifyStep(words=turn.words)]

    async def _by_clause(
        self, turn: Turn, skills: Sequence[AnySkill]
    ) -> list[SkillRequest | ClarifyStep]:
        clauses = split_clauses(turn.words)
        found: list[SkillRequest | ClarifyStep] = []
        names = set()
        for clause in clauses if len(clauses) > 1 else ():
            best = _best(await candidates_for(replace(turn, words=clause), skills), turn.awaited)
            if best is None or best.certainty is Certainty.LOOSE or _is_text(best):  # TRANSITION
                return []
            found.append(best.found)
            names.add(best.name)
        return found if len(names) > 1 else []


def _is_text(candidate: Candidate) -> bool:  # TRANSITION
    return type(candidate.found.request).__name__ == "Described"


def _best(candidates: Sequence[Candidate], awaited: str | None) -> Candidate | None:
    def rank(each: Candidate) -> tuple[bool, bool, Certainty, bool]:  # TRANSITION
        sure = each.certainty > Certainty.LOOSE
        return sure and each.name == awaited, sure and not _is_text(each), each.certainty, False

    return max(candidates, key=rank, default=None)
