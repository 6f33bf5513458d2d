"""Wine notes: someone else's capability, written as docs/extending.md said at release 0.1.

It stands for code that we cannot edit, so its imports and calls must stay as they are.
"""

from agent.access.people import Standing
from agent.approval.proposals import ProposalKind, confirm
from agent.chat.basics import saying
from agent.chat.capability import Action, Capability, Skill
from agent.chat.outbox import Recipient
from agent.chat.replies import bold, button, line, reply, say_button
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Job, Schedule, Task
from agent.lists.changes import begin_change
from agent.lists.entries import Values
from agent.store import Transaction
from agent.text import fold
from agent.values import Frozen
from bot.parts import Parts

COLOURS = ("red", "white", "orange")


class Colour(Frozen):
    name: str


class WineBar(Frozen):
    name: str


async def _echo(turn: Turn) -> None:
    await turn.answer(reply(f"command={turn.command} words={turn.words}"))


async def _ask_colour(turn: Turn) -> None:
    async with turn.acting() as tx:
        await turn.expect(tx, "colour")
        await turn.say(tx, reply("Which colour?"))


async def _is_colour(turn: Turn) -> bool:
    return turn.awaited == "colour" and fold(turn.words) in COLOURS


async def _keep_colour(turn: Turn) -> None:
    async with turn.acting() as tx:
        await turn.expect(tx, None)
        await turn.remember(tx, "wine.colour", Colour(name=fold(turn.words)))
        buttons = [button("Pour", "pour", "glass"), say_button("Cellar", "open the cellar")]
        await turn.say(tx, reply("Kept.", buttons=[buttons]))


async def _pour(turn: Turn) -> None:
    async with turn.acting() as tx:
        colour = await turn.recall(tx, "wine.colour", Colour)
        await turn.say(tx, reply(line(f"A {turn.words} of ", bold(colour.name))))


async def _propose_bar(turn: Turn) -> None:
    async with turn.acting() as tx:
        if not turn.words:
            raise Refusal("Name the wine bar.")
        bar, question = WineBar(name=turn.words), reply(f"Add the wine bar {turn.words}?")
        await confirm(tx, turn.here, "wine.bar", bar, question, list_id=turn.list.id)


async def _add_bar(tx: Transaction, decided):
    bar = decided.proposal.read(WineBar)
    change = await begin_change(tx, decided.list_id, decided.by.id, f"adding {bar.name}")
    await change.add(Values(name=bar.name))
    await tx.jobs.defer(Job("wine.toast", {"list_id": decided.list_id, "to": bar.name}))
    return reply(f"{bar.name} is in.")


async def capability(parts: Parts) -> Capability:
    async def toast(list_id: int, to: str) -> None:
        async with parts.store.transaction() as tx:
            for chat in await tx.chats.of_list(list_id):
                said, subject = reply(f"A toast to {to}!"), f"wine.toast:{to}"
                await tx.outbox.post(Recipient(chat_id=chat.id), said, subject=subject, once=True)

    async def toast_the_weekend() -> None:
        await toast(await parts.pool.fetchval("SELECT id FROM lists WHERE is_home"), "the weekend")

    return Capability(
        skills=[
            Skill(
                "cellar",
                _echo,
                saying(r"open (the|my) cellar"),
                "Open the wine cellar",
                harmless=True,
                start_prefix="cellar_",
            ),
            Skill("corkage", _echo, saying(r"add corkage \d+"), first_look_at=["add"]),
            Skill("sommelier", _ask_colour, unlisted=True),
            Skill("colour", _keep_colour, _is_colour),
            Skill("winebar", _propose_bar, summary="Add a wine bar", needs=Standing.MEMBER),
        ],
        actions=[Action("pour", _pour)],
        proposals=[ProposalKind("wine.bar", _add_bar)],
        tasks=[Task("wine.toast", toast)],
        schedules=[Schedule("wine.weekend", "0 17 * * 5", toast_the_weekend)],
    )
