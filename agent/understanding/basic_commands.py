"""The skills of the conversation itself: /start, /help, /cancel, thanks, yes, no and more."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent.chat.access.people import Standing
from agent.chat.events import Message, Tap
from agent.chat.replies import SAY, Role
from agent.chat.turn import Turn
from agent.language.clauses import is_question
from agent.language.negation import forbids
from agent.language.politeness import is_closing, is_greeting
from agent.language.when import parse_when
from agent.language.yes_no import has_a_condition, is_firm, parse_yes_no
from agent.text import fold
from agent.understanding import wording
from agent.understanding.capability import Action, Canceller, CancelWarning, Capability
from agent.understanding.interpreter import YES, may_be_a_yes
from agent.understanding.place_resolver import places_for
from agent.understanding.places_in_message import mentions_in
from agent.understanding.requests import Request, RulesOnly
from agent.understanding.skills import (
    AnySkill,
    HelpGroup,
    Match,
    Skill,
    exact,
    likely,
    likely_if,
    loose,
    no_values,
    phrase_rule,
)
from agent.understanding.step_handlers import READ_BACK
from agent.values import now

SETTINGS = "settings"
"""The skill that keeps an owner's answer to the opening question."""

_HELP = (
    r"help( me)?|what (else )?(can (you|i)|do you) (do|ask( you)?|help( me| us)? with)( for me)?"
    r"|how (does (this|it)|do you) work|how do i use (this|you)|(show( me)? )?(the |your )?commands"
)
_CANCEL = (
    r"(cancel|stop|abort)"
    r"( it| that| this| everything| searching| (the |that |this )?(search|discovery))?( now)?"
)
_MORE = (
    r"((show|give|send|see)( me| us)? )?(some |any |a few )?"
    r"(more|others|other ones|(the )?next( page| batch| ones)?)"
    r"( (options|results|places|ideas|choices|suggestions|of (them|those|these)))?"
    r"|(what|anything) else( is there| have you got| do you have)?|keep going"
    r"|((show|give|try)( me| us)? )?(another( one)?|something else)|(any )?other (options|ideas)"
)


class Greet(Request):
    """Say hello."""

    examples = ("hello", "hi there")


class ShowHelp(Request):
    """See what I can do.

    Also for a question about the bot itself.
    """

    examples = ("what can you do?",)


class CancelCurrent(Request):
    """Stop what is under way.

    Not for a booking that is already made.
    """

    examples = ("stop",)
    what: RulesOnly[str] = ""


class Thank(Request):
    """Thanks, a goodbye, or a remark that asks nothing of the bot."""

    examples = ("thanks",)


class Agree(Request):
    """Yes to `open_question`, with no change."""

    examples = ("yes",)
    in_passing: RulesOnly[bool] = False
    """An "ok" that may only acknowledge what was said last."""
    is_plain: RulesOnly[bool] = False
    """A plain yes that found no button to press."""


class Decline(Request):
    """No to `open_question`, or a wish that something not be done."""

    examples = ("no",)
    is_plain: RulesOnly[bool] = False


class ShowMore(Request):
    """The next page of whatever was last shown."""

    examples = ("show me more",)


@dataclass(frozen=True)
class ConversationSkills:
    others: Sequence[AnySkill]
    cancellers: Sequence[Canceller]
    cancel_warnings: Sequence[CancelWarning] = ()

    @property
    def capability(self) -> Capability:
        # The words are checked as any message is, so a forged button gains nothing.
        say = Action(SAY, _say, needs=Standing.STRANGER)
        return Capability(skills=self._skills, actions=[say], proposals=[READ_BACK])

    @property
    def _skills(self) -> list[AnySkill]:
        guest, other = Standing.GUEST, HelpGroup.OTHER
        help_rule, more_rule = phrase_rule(_HELP, ShowHelp()), phrase_rule(_MORE, ShowMore())
        return [
            Skill("start", Greet, self._start, _greeting, guest, harmless=True),
            Skill(
                "cancel",
                CancelCurrent,
                self._cancel,
                _cancel,
                guest,
                group=other,
                harmless=True,
                read_back=self._read_back_cancel,
                guess=no_values(CancelCurrent()),
            ),
            Skill("help", ShowHelp, self._help, help_rule, guest, group=other, harmless=True),
            Skill("thanks", Thank, _welcome, _thanks, guest, harmless=True, guess=_guess_thanks),
            Skill(YES, Agree, _agree, _yes, guest, harmless=True, guess=_guess_yes),
            Skill("no", Decline, _decline, _no, guest, harmless=True, guess=_guess_no),
            Skill("more", ShowMore, _show_more, more_rule, guest, harmless=True),
        ]

    async def _offered(self, turn: Turn) -> list[AnySkill]:
        return [each for each in (*self.others, *self._skills) if await each.is_offered(turn)]

    async def _start(self, turn: Turn, request: Greet) -> None:
        page = wording.welcome(turn.visitor, await self._offered(turn))
        async with turn.acting() as tx:
            await turn.say(tx, page)
            if turn.visitor.standing is Standing.OWNER:
                await turn.expect(tx, SETTINGS)

    async def _help(self, turn: Turn, request: ShowHelp) -> None:
        await turn.answer(wording.help_page(turn.visitor, await self._offered(turn)))

    async def _read_back_cancel(self, turn: Turn, request: CancelCurrent) -> str | None:
        screen = await turn.current_screen()
        question = screen.answer("no")
        if request.what or (question and question.message is screen.messages[0]):
            return None
        warnings = [await warn(turn) for warn in self.cancel_warnings]
        return " ".join(filter(None, warnings)) or None

    async def _cancel(self, turn: Turn, request: CancelCurrent) -> None:
        async with turn.acting() as tx:
            if request.what:
                return await turn.type_in(tx, f"cancel {request.what}")
            screen = await turn.screen(tx)
            question = screen.answer("no")
            if question and question.button.data:
                await turn.press(tx, question.button.data, question.message.message_id)
                # With a question at the foot of the chat, that alone is what "cancel" means.
                if question.message is screen.messages[0]:
                    return None
            stopped = [what for stop in self.cancellers if (what := await stop(turn, tx))]
            await turn.expect(tx, None)
            if stopped or not question:
                await turn.say(tx, wording.stopped(stopped, was_waiting=turn.awaited is not None))
        return None


async def _greeting(turn: Turn) -> Match[Greet] | None:
    greets = turn.command or fold(turn.words) == "start" or is_greeting(turn.words)
    return exact(Greet()) if greets else None


async def _cancel(turn: Turn) -> Match[CancelCurrent] | None:
    if turn.command:
        return exact(CancelCurrent(what=turn.words))
    # In "we can't come, so cancel", the rest of the message says what is meant.
    whole = turn.event.text if isinstance(turn.event, Message) else turn.words
    if turn.words != whole.strip() and {"i", "we", "were"} & set(fold(whole).split()):
        return None
    return await phrase_rule(_CANCEL, CancelCurrent())(turn)


async def _thanks(turn: Turn) -> Match[Thank] | None:
    return exact(Thank()) if is_closing(turn.words) else None


async def _guess_thanks(turn: Turn, variant: str) -> Match[Thank] | None:
    return None if "?" in turn.words or is_question(turn.words) else loose(Thank())


async def _yes(turn: Turn) -> Match[Agree] | None:
    """Only likely, so that a skill with a use for a plain yes or no has it."""
    if parse_yes_no(turn.words) != "yes":
        return None
    return likely(Agree(is_plain=True, in_passing=not is_firm(turn.words)))


async def _guess_yes(turn: Turn, variant: str) -> Match[Agree] | None:
    """As for a model's yes, and it may bring up no other place, day or question."""
    text, places = turn.words, await places_for(turn)
    if (await turn.current_screen()).question is None:
        return loose(Agree(is_plain=True, in_passing=True))
    others = [each for each in mentions_in(text, places) if each.place not in places.last]
    says_more = others or "?" in text or parse_when(text, now()) or has_a_condition(text)
    return likely(Agree()) if not says_more and await may_be_a_yes(turn) else None


async def _no(turn: Turn) -> Match[Decline] | None:
    return likely(Decline(is_plain=True)) if parse_yes_no(turn.words) == "no" else None


async def _guess_no(turn: Turn, variant: str) -> Match[Decline] | None:
    """In reply to a card it would be a skip, which is a change."""
    replied_to = (await turn.current_screen()).replied_to
    if replied_to and replied_to.reply.number:
        return None
    return likely_if(forbids(turn.words), Decline())


async def _welcome(turn: Turn, request: Thank) -> None:
    await turn.answer(wording.WELCOME)


async def _agree(turn: Turn, request: Agree) -> None:
    if request.is_plain or not await _answer(turn, "yes"):
        await turn.answer(
            wording.ACKNOWLEDGED if request.in_passing else wording.NOTHING_TO_CONFIRM
        )


async def _decline(turn: Turn, request: Decline) -> None:
    if request.is_plain or not await _answer(turn, "no"):
        await turn.answer(wording.NOTHING_CHANGED)


async def _answer(turn: Turn, role: Role) -> bool:
    """Press the open question's yes or no, if there is one."""
    screen = await turn.current_screen()
    pressed = screen.answer_in_reply(role) if screen.replied_to else screen.answer(role)
    if pressed and pressed.button.data:
        async with turn.acting() as tx:
            await turn.press(tx, pressed.button.data, pressed.message.message_id)
    return pressed is not None


async def _show_more(turn: Turn, request: ShowMore) -> None:
    screen, places = await turn.current_screen(), await places_for(turn)
    for message in screen.messages:
        buttons = (each for row in message.reply.buttons for each in row)
        if more := next((b.data for b in buttons if b.label in ("More", "Next") and b.data), None):
            async with turn.acting() as tx:
                return await turn.press(tx, more, message.message_id)
        ends_a_search = (message.subject or "").startswith("search:")
        if ends_a_search or message.reply.number or len(places.in_message(message)) > 1:
            return await turn.answer(wording.NO_MORE)
    return await turn.answer(wording.NOTHING_TO_PAGE)


async def _say(turn: Turn) -> None:
    tap = turn.event
    assert isinstance(tap, Tap)
    async with turn.acting() as tx:
        tapped = await tx.outbox.find(turn.chat.id, tap.message_id) if tap.message_id else None
        rows = tapped.reply.buttons if tapped else ()
        button = next((each for row in rows for each in row if each.data == tap.data), None)
        # A yes-or-no question loses its buttons once answered, or a later "yes" would repeat it.
        if tapped and button and button.role and tapped.person_id == turn.person.id:
            await turn.replace(tx, tapped.reply.model_copy(update={"buttons": ()}))
        await turn.type_in(tx, (button and button.words) or turn.words, from_button=True)
