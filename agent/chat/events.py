"""What a channel reports, in the same shape whichever platform it came from."""

from mimetypes import guess_type
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from agent.domain.geo import Point
from agent.text import CleanText, Label
from agent.values import Frozen

MessageForm = Literal["words", "edit", "voice", "share"]

_HEARD = ("audio", "video")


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
    media_type: str = ""
    seconds: float | None = None

    @property
    def kind(self) -> Literal["file", "picture", "sound"]:
        """A clip counts as sound, since only its words are used."""
        family = (self.media_type or guess_type(self.name)[0] or "").partition("/")[0]
        return "picture" if family == "image" else "sound" if family in _HEARD else "file"


class Pin(Frozen):
    """A place picked on the platform's map, as opposed to where the sender is."""

    name: CleanText = ""
    address: CleanText = ""
    point: Point


class Quotation(Frozen):
    """Someone else's words. They stay out of a message's `text`, so they are never an order."""

    author: CleanText = ""
    """Empty where the platform hides it, or where the sender wrote them."""
    text: CleanText = ""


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
    """Something said to the bot. Channels drop group chatter that is not for it."""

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
    message_id: str | None = None
    """The platform's, which an edit shares with the message that it corrects."""
    is_edit: bool = False
    asks_first: bool = False
    """An edit that is taken again: some of it may have been done, so every change is read back."""
    pin: Pin | None = None
    forward: Quotation | None = None
    quoted: Quotation | None = None
    """Another person's message, which this one replies to."""
    other_files: tuple[CleanText, ...] = ()
    """The names of any attachments after the first, which are not read."""

    @property
    def form(self) -> MessageForm:
        """A file to import goes with the words, and whatever else is forwarded is a share."""
        kind = self.attachment.kind if self.attachment else None
        if self.is_edit:
            return "edit"
        if self.pin or kind == "picture" or (self.forward and kind != "file"):
            return "share"
        return "voice" if kind == "sound" else "words"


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
