"""What a channel reports, in the same shape whichever platform it came from."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from agent.domain.geo import Point
from agent.text import CleanText, Label
from agent.values import Frozen


class Address(Frozen):
    """Where a chat is. A forum topic is a chat of its own inside its room."""

    channel: str
    room: str
    topic: str = ""
    private: bool = True


class Sender(Frozen):
    id: str
    name: Label
    """Empty where the platform did not say."""


class Attachment(Frozen):
    name: Label
    size: int
    handle: str
    """Whatever its channel needs to download it."""


class StoredRequest(Frozen):
    skill: str
    values: dict[str, JsonValue] = Field(default_factory=dict)
    list_id: int | None = None
    """For one that waits: the list that the chat was on when it was asked for."""


class _ChatEvent(Frozen):
    key: str
    """Unique in its channel, and the same when the platform delivers the event again."""
    chat: Address


class _PersonEvent(_ChatEvent):
    sender: Sender
    thread: str | None = None
    """The thread that an answer belongs in, on a platform that has threads inside a chat."""
    return_path: str | None = None
    """How the channel can reach the sender alone should the chat itself prove closed."""


class Message(_PersonEvent):
    """Something said to the bot. Channels drop edits, and group chatter that is not for it."""

    kind: Literal["message"] = "message"
    text: CleanText = ""
    """Without the platform's markup or the bot's name; a command reads `/name words`."""
    replies_to: str | None = None
    attachment: Attachment | None = None
    location: Point | None = None
    from_button: bool = False
    """Its words are our own, so no model need read them."""
    requests: tuple[StoredRequest, ...] = ()
    """Understood earlier, and held for a yes. No channel sets these."""


class Tap(_PersonEvent):
    kind: Literal["tap"] = "tap"
    data: Label
    """As the platform reported it, so never trusted."""
    message_id: str | None = None


class RoomMoved(_ChatEvent):
    """The platform gave a room a new id, as when a Telegram group becomes a supergroup."""

    kind: Literal["moved"] = "moved"
    to_room: str


class PresenceChanged(_ChatEvent):
    """The bot was let into a room, or was blocked or removed."""

    kind: Literal["presence"] = "presence"
    present: bool


Event = Annotated[Message | Tap | RoomMoved | PresenceChanged, Field(discriminator="kind")]
