"""Voice notes and edits. Each comes to a typed message, which is then handled like any other."""

from dataclasses import dataclass

from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import withdraw
from agent.chat.events import Message
from agent.chat.inbox import MESSAGE_CHARACTERS, enact
from agent.chat.replies import reply, say_button
from agent.chat.turn import Turn
from agent.chat.wording import too_long
from agent.understanding.capability import Capability
from agent.understanding.media import MediaReader
from agent.understanding.requests import Request
from agent.understanding.skills import Skill

SEND_A_VOICE_NOTE = reply("Send me a voice note, and I'll take it as if you had typed it.")
REPLACED = reply("Replaced, after you edited your message. Nothing changed.")
ALREADY_ANSWERED = "I saw your edit, but I had already answered, so it changes nothing."


class HearVoiceNote(Request):
    """Take a voice note as typed."""


class TakeEdit(Request):
    """Take a message again after it was edited."""


@dataclass(frozen=True)
class VoiceNotesAndEdits:
    media: MediaReader

    @property
    def capability(self) -> Capability:
        guest = Standing.GUEST
        return Capability(
            skills=[
                Skill("voice", HearVoiceNote, self._hear, None, guest, _never, receives="voice"),
                Skill("edited", TakeEdit, _take_edit, None, guest, _never, receives="edit"),
            ]
        )

    async def _hear(self, turn: Turn, request: HearVoiceNote) -> None:
        message = turn.message
        if message.attachment is None or message.form != "voice":
            return await turn.answer(SEND_A_VOICE_NOTE)
        heard = await self.media.listen(turn, message.attachment)
        text = f"{message.text} {heard}".strip()
        if len(text) > MESSAGE_CHARACTERS:
            return await turn.answer(too_long(MESSAGE_CHARACTERS))
        async with turn.acting() as tx:
            await turn.say(tx, reply(f"I heard: “{heard}”"))
            return await enact(tx, _again(message).but(text=text, attachment=None))


async def _take_edit(turn: Turn, request: TakeEdit) -> None:
    """Only a message that still waits for its yes is taken again, so nothing happens twice."""
    message = turn.message
    async with turn.acting() as tx:
        waiting = await tx.proposals.asked_after(turn.message_key or "", turn.person.id)
        if any([await withdraw(tx, proposal_id, REPLACED) for proposal_id in waiting]):
            return await enact(tx, _again(message).but(asks_first=True))
        anew = say_button("Send it as new", message.text) if not message.attachment else None
        return await turn.say(tx, reply(ALREADY_ANSWERED, buttons=[[anew]]))


async def _never(turn: Turn) -> bool:
    """No words ask for these, so neither the model nor /help hears of them."""
    return False


def _again(message: Message) -> Message:
    return message.but(key=f"{message.key}:again", is_edit=False)
