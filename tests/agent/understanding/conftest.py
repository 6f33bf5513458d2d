"""Three small typed skills, so that these tests show the understanding and no capability."""

from types import SimpleNamespace

import pytest

from agent.chat.approvals.proposals import ProposalKind, confirm
from agent.chat.replies import reply
from agent.errors import Refusal
from agent.understanding.capability import Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.requests import AsTyped, PlaceReference, Request
from agent.understanding.skills import Skill, exact, likely
from agent.values import Frozen
from bot import wiring


class Show(Request):
    """Show a place."""

    place: PlaceReference | None = None


class Jot(Request):
    """Jot a line down."""

    text: AsTyped = ""
    place: PlaceReference | None = None


class Pin(Request):
    """Pin a place."""

    place: PlaceReference = "last"


async def name_of(turn, reference):
    resolved = (await places_for(turn)).resolve(reference or "last")
    if not (resolved.only or resolved.name):
        raise Refusal("Which place?")
    return resolved.only.name if resolved.only else resolved.name


async def show(turn, request):
    await turn.answer(reply(f"Showing {await name_of(turn, request.place)}"))


async def jot(turn, request):
    about = f" on {await name_of(turn, request.place)}" if request.place else ""
    await turn.answer(reply(f"Jotted {request.text}{about}"))


async def jot_rule(turn):
    verb, _, text = turn.words.partition(" ")
    certainty = {"jot": exact, "scribble": likely}.get(verb)
    return certainty and certainty(Jot(text=text))


async def pin(turn, request):
    question = reply(f"Pin {await name_of(turn, request.place)}?", verbs=["pin"])
    async with turn.acting() as tx:
        await confirm(tx, turn.here, "pin", Frozen(), question, list_id=turn.list.id)


async def pinned(tx, decided):
    return reply("Pinned.")


@pytest.fixture
def handlers():
    """A test may swap these while the bot runs."""
    return {"show": show}


@pytest.fixture
def settings(openai, monkeypatch, handlers):
    async def capability(parts):
        skills = [
            Skill("show", Show, lambda *given: handlers["show"](*given), harmless=True),
            Skill("jot", Jot, jot, jot_rule),
            Skill("pin", Pin, pin, harmless=True),
        ]
        return Capability(skills=skills, proposals=[ProposalKind("pin", pinned)])

    features = (*wiring.FEATURES, SimpleNamespace(capability=capability))
    monkeypatch.setattr(wiring, "FEATURES", features)
    return openai.settings
