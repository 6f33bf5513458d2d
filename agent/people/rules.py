"""Reads what people say of themselves without a model, and checks what a model heard."""

import re
from dataclasses import replace

from agent.chat.access.people import Standing
from agent.chat.events import Message
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.personal import (
    BOTH,
    SELF,
    Statement,
    dollars_a_head,
    further_allergies,
    parse_statements,
    relation_of,
    yearly_day,
)
from agent.language.personal_phrases import DetailKind
from agent.language.politeness import strip_politeness
from agent.people import wording
from agent.people.requests import AboutMe
from agent.text import fold, shorten
from agent.understanding.skills import Certainty, Match, exact

LONGEST_VALUE, LONGEST_WORDS = 60, 200
ALLERGY_NOTED = "allergy:"
"""How the subject of an allergy's read-back begins. The rest says whose it is."""

_MINE = r"(?:allerg\w+|diets?|dietary \w+|restrictions|needs|budget|profile|dates)"
_SHOW = re.compile(
    r"(?:(?:tell|show) me )?(?:what|everything|all)(?: else)?(?: do| have)? (?:you|u)"
    r" (?:know|remember|got|have|saved|kept) (?:about|of|on) (?:me|us)"
    r"|what (?:have (?:i|we) told you|(?:am i|are we) allergic to)(?: about (?:me|us|myself))?"
    rf"|(?:(?:show|list|what are|what is|whats|do you (?:know|remember))(?: me)? )?"
    rf"(?:my|our) {_MINE}"
    r"|(?:do (?:you|u) (?:know|remember)|remind me) what (?:im|i am|were|we are) allergic to"
    r"|about me|when(?:s| is) (?:my|our) (?:anniversary|birthday)"
)
_FORGET = re.compile(
    r"(?:forget|drop|remove|delete|clear)(?: about)? (?:(?P<that>that .+|i.+)"
    r"|(?P<whose>(?:my|our) .+))"
)
_KINDS = {
    DetailKind.ALLERGY: r"allerg\w+",
    DetailKind.DIET: r"diets?|dietary \w+",
    DetailKind.BUDGET: r"budget",
    DetailKind.HOME: r"home",
}


async def about_me_rule(turn: Turn) -> Match[AboutMe] | None:
    plain = fold(strip_politeness(turn.words))
    if _SHOW.fullmatch(plain) or (turn.command and not plain):
        return exact(AboutMe())
    if forgetting := _forgetting(plain):
        return exact(forgetting)
    if further_allergies(turn.words, SELF) and (who := await _just_noted(turn)) is not None:
        return exact(AboutMe(statements=further_allergies(turn.words, who)))
    statements, rest = parse_statements(turn.words)
    if turn.command:
        return exact(AboutMe(statements=statements)) if statements else None
    kept = tuple([e for e in statements if await _is_to_keep(e, turn, statements, rest)])
    if not kept or await _is_a_staff_chat(turn):
        return None
    request = AboutMe(statements=kept, in_passing=bool(rest))
    certainty = Certainty.LIKELY if rest else Certainty.EXACT
    return Match(request, certainty, rest, bears_on_the_rest=True)


def _forgetting(plain: str) -> AboutMe | None:
    if (asked := _FORGET.fullmatch(plain)) is None:
        return None
    statements, rest = parse_statements(asked["that"] or asked["whose"])
    if statements and not rest:
        return AboutMe(statements=statements, forget=True)
    thing = (asked["whose"] or "").partition(" ")[2]
    if thing in ("anniversary", "birthday"):
        return AboutMe(kind="date", what=thing, forget=True)
    kind = next((kind for kind, words in _KINDS.items() if re.fullmatch(words, thing)), None)
    return AboutMe.model_validate({"kind": kind.value, "forget": True}) if kind else None


async def _is_to_keep(said: Statement, turn: Turn, every: tuple[Statement, ...], rest: str) -> bool:
    if said.kind is DetailKind.ALLERGY:
        return True
    if said.kind is DetailKind.BUDGET:
        # Beside a search a sum is that search's, and so is a bare "nothing over 50" just after one.
        just_searched = (await _last_subject(turn)).startswith("search:")
        return not (rest or (just_searched and "nothing" in fold(said.words)))
    if said.of_one_meal and rest:
        return False  # The request that it came with takes it.
    # An owner who speaks for the list changes its settings, as long as that is all they say.
    is_the_lists = said.kind is DetailKind.HOME or (said.kind, said.who) == (
        DetailKind.DISLIKE,
        BOTH,
    )
    is_a_setting = is_the_lists and re.match(r"(?i)we\b", said.words)
    is_all = all(each.kind is said.kind for each in every)
    return not (is_a_setting and is_all and turn.visitor.standing is Standing.OWNER)


async def _just_noted(turn: Turn) -> str | None:
    """Whose allergy the bot's last message read back."""
    subject = await _last_subject(turn)
    return subject.removeprefix(ALLERGY_NOTED) if subject.startswith(ALLERGY_NOTED) else None


async def _last_subject(turn: Turn) -> str:
    return next((each.subject or "" for each in (await turn.current_screen()).messages), "")


async def _is_a_staff_chat(turn: Turn) -> bool:
    """There, an allergy is a guest's."""
    async with turn.store.transaction() as tx:
        return bool(await tx.house.staff.venues_of(turn.chat.id))


def statements_of(request: AboutMe, turn: Turn) -> list[Statement]:
    """A rule's as they are, or the one that a model gave, in the same terms."""
    said = list(request.statements) or ([_heard(request, turn)] if request.kind else [])
    return [
        replace(
            each,
            what=shorten(each.what, LONGEST_VALUE),
            words=shorten(each.words, LONGEST_WORDS),
            withdrawn=each.withdrawn or request.forget,
        )
        for each in said
        if each.what or request.forget
    ]


def _heard(request: AboutMe, turn: Turn) -> Statement:
    kind, what = DetailKind(request.kind or ""), request.what.strip()
    who = re.sub(r"^(?:my|our|the speakers) ", "", fold(request.who))
    who = {"me": SELF, "i": SELF, "speaker": SELF, "us": BOTH}.get(who, relation_of(who))
    who, day = shorten(who, LONGEST_VALUE), None
    if kind is DetailKind.BUDGET and not request.forget:
        amount = re.search(r"\d.*", what)
        if not (dollars := amount and dollars_a_head(amount[0])):
            raise Refusal(wording.WHAT_BUDGET)
        what = str(dollars)
    elif kind is DetailKind.DATE:
        what, day = _occasion_and_day(what)
        if not (day or request.forget):
            raise Refusal(wording.WHICH_DAY)
    elif kind is not DetailKind.HOME:
        what = re.sub(r"^allergic to | allergy$", "", what.lower())
    said = Statement(kind, what, who, day=day)
    # A kitchen gets these words, so where the message is no longer at hand they are ours.
    typed = turn.event.text if isinstance(turn.event, Message) else ""
    return replace(said, words=typed if 0 < len(typed) <= LONGEST_VALUE else wording.label(said))


def _occasion_and_day(phrase: str) -> tuple[str, str | None]:
    words = phrase.replace(":", " ").replace(",", " ").split()[:12]
    for at in range(1, len(words)):
        if day := yearly_day(" ".join(words[at:]).lower()):
            return re.sub(r"(?i)(?: is| on){1,2}$", "", " ".join(words[:at])).lower(), day
    return phrase.lower(), None
