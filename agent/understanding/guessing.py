"""What words that no rule matched ask for, by their sound and by what is possible now."""

from collections.abc import Sequence
from dataclasses import replace

from agent.chat.turn import Turn
from agent.language.clauses import is_question, is_request, split_clauses
from agent.language.negation import forbids
from agent.language.politeness import strip_politeness
from agent.understanding.classifier import Prediction
from agent.understanding.examples import related_to
from agent.understanding.place_resolver import PlaceResolver
from agent.understanding.request_sequencing import change_made_by
from agent.understanding.requests import Request, TextKind
from agent.understanding.skills import AnySkill, Certainty, Match, loose
from agent.understanding.steps import SkillRequest

WORTH_TRYING = 0.02
SITUATION_WEIGHT = 4
"""How many times likelier a skill is when the values and the situation point to it."""
LEAST_CHANCE = 0.2
LEAST_SHARE = 0.5
"""Of the chances that are left once the impossible skills are ruled out."""
LEAST_SHARE_OF_A_CHANGE = 0.6


class GuessedRequest(SkillRequest):
    """No rule found it, so a change is read back first."""


async def best_guess(
    turn: Turn, skills: Sequence[AnySkill], prediction: Prediction, places: PlaceResolver
) -> GuessedRequest | None:
    """ "Lose Tern" sounds like skipping and like removing, and only one of them can be done."""
    possible: list[tuple[float, GuessedRequest]] = []
    total = prediction.off_topic + sum(prediction.of(skill.name) for skill in skills)
    for skill in skills:
        chance = prediction.of(skill.name)
        if chance < WORTH_TRYING or not (skill.guess or skill.harmless):
            continue
        total -= chance
        if skill.guess:
            match = await skill.guess(turn, prediction.variant_of(skill.name))
        else:
            match = None if forbids(turn.words) else await _as_its_command(turn, skill, places)
        if match:
            chance *= SITUATION_WEIGHT if match.certainty > Certainty.LOOSE else 1
            possible.append((chance, GuessedRequest(skill, match.request)))
            total += chance
    if not possible:
        return None
    chance, best = max(possible, key=lambda each: (each[0], each[1].skill.name))
    if not best.skill.harmless:
        if _only_asks(turn.words) and await change_made_by(turn, best):
            return None
        return best if chance >= max(LEAST_CHANCE, LEAST_SHARE_OF_A_CHANGE * total) else None
    alike = related_to(best.skill.name)
    chance = sum(each for each, guess in possible if guess.skill.name in alike)
    return best if chance >= max(LEAST_CHANCE, LEAST_SHARE * total) else None


def _only_asks(words: str) -> bool:
    """A question, with no order after it."""
    return is_question(words) and all(map(is_question, filter(is_request, split_clauses(words))))


async def _as_its_command(turn: Turn, skill: AnySkill, places: PlaceResolver) -> Match[Request]:
    commanded = replace(turn, words=strip_politeness(turn.words), command=skill.name)
    match = await skill.rule(commanded) if skill.rule else None
    request: Request = match.request if match else skill.request()
    # After a command any words pass for a name, but these were not typed as one.
    is_known = all(places.resolve(each).matches for each in request.texts(TextKind.PLACE))
    return loose(request if is_known else skill.request())
