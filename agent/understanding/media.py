"""Pictures and recordings from a chat, put to a model and counted against its allowance."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.calls import tried_twice
from agent.chat.access.quotas import Paid, Quotas, payer_of
from agent.chat.attachments import download_media
from agent.chat.channel import Channel
from agent.chat.events import Attachment
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.model import MediaModel, Picture, Schema
from agent.text import clean, shorten
from agent.understanding.place_resolver import places_for

MOST_HINTS = 100
HINT_CHARACTERS = 60

CANNOT_SEE = "I can't see pictures without a model key. Type the place's name, or send its link."
CANNOT_HEAR = "I can't hear voice notes without a model key. Please type it."
NOT_A_PICTURE = "I can read JPEG, PNG, WebP and GIF pictures. Send a screenshot of that one."
NOTHING_HEARD = "I couldn't make out any words in that. Try again, or type it."

_PICTURE_TYPES = {
    b"\xff\xd8\xff": "image/jpeg",
    b"\x89PNG": "image/png",
    b"RIFF": "image/webp",
    b"GIF8": "image/gif",
}


@dataclass(frozen=True)
class MediaReader:
    channels: Mapping[str, Channel]
    model: MediaModel | None
    quotas: Quotas

    async def look(
        self, turn: Turn, picture: Attachment, schema: type[Schema], instructions: str, text: str
    ) -> Schema:
        if (model := self.model) is None:
            raise Refusal(CANNOT_SEE)
        content = await download_media(self.channels, turn, picture)
        kind = next((v for start, v in _PICTURE_TYPES.items() if content.startswith(start)), None)
        if kind is None:
            raise Refusal(NOT_A_PICTURE)
        await self._spend(turn)
        shown = Picture(kind, content)
        return (await tried_twice(lambda: model.fill(schema, instructions, text, shown))).value

    async def listen(self, turn: Turn, sound: Attachment) -> str:
        """Its words. The names on screen and on the list help the model to spell them."""
        if (model := self.model) is None:
            raise Refusal(CANNOT_HEAR)
        content = await download_media(self.channels, turn, sound)
        places = await places_for(turn)
        names = (shorten(each.name, HINT_CHARACTERS) for each in (*places.page, *places.listed))
        hints = list(dict.fromkeys(names))[:MOST_HINTS]
        await self._spend(turn)
        words = await tried_twice(lambda: model.transcribe(sound.name, content, hints))
        if not any(map(str.isalnum, words)):
            raise Refusal(NOTHING_HEARD)
        return " ".join(clean(words).split())

    async def _spend(self, turn: Turn) -> None:
        payer = payer_of(turn.visitor.list) if turn.visitor.list else turn.person.id
        await self.quotas.spend_now(Paid.MODEL_CALL, payer)
