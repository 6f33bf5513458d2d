"""What the bot says, as structure. Only a channel's renderer turns it into markup."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from agent.text import CleanText, is_web_address
from agent.values import Frozen

BUTTON_VERSION = "1"
BUTTON_DATA_BYTES = 64
SAY = "say"


class Span(Frozen):
    text: CleanText
    style: Literal["plain", "bold", "italic", "code"] = "plain"
    url: str | None = None
    is_prose: bool = False
    """A small screen may cut its line short or leave it out, since Details gives it whole."""


Line = tuple[Span, ...]
Role = Literal["yes", "no"]


class Press(NamedTuple):
    """What a button does: its data is `version:verb:target`."""

    verb: str
    target: str

    @classmethod
    def parse(cls, data: str) -> Self | None:
        match data.split(":", 2):
            case [version, verb, target] if version == BUTTON_VERSION:
                return cls(verb, target)
        return None


def parse_id(text: str) -> int | None:
    """A row's id from a button's target, or `None` for whatever could not be one."""
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None


class Button(Frozen):
    """Either `data` that comes back as a tap, or a `url` to open."""

    label: CleanText
    data: str | None = None
    url: str | None = None
    role: Role | None = None
    """The typed answer that also presses this button."""
    typeable: bool = True
    """Whether typing its label presses it. If not, a skill reads those words for itself."""
    words: str | None = None
    """All that it says, where its data has room for only the start."""


class File(Frozen):
    name: str
    content: bytes
    picture: bool = False
    """A PNG or JPEG to be shown in the chat itself, where the channel can show one."""


class PlaceShown(Frozen):
    name: CleanText
    ref: str | None = None
    number: int | None = None
    """Where one message numbers several places."""
    alias: str | None = None
    """What it may also be called while this is the newest message to say so: "the winner"."""


class Reply(Frozen):
    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    number: int | None = None
    """The number that the text shows, so that typing "details 2" can press this one's button."""
    file: File | None = None
    picture_url: str | None = None
    """A photograph on the web for the platform to show. If it cannot, the rest still goes."""
    wants_words: bool = False
    """A typed answer is expected, which a group may deliver only as a reply to this message."""
    progress: bool = False
    """A status line that will be edited soon, and may wait behind everything else."""
    grave: bool = False
    """What it asks cannot be undone, so once the talk moves on a typed yes no longer answers it."""
    verbs: tuple[str, ...] = ()
    """What a yes does, so that "book it" or "yes, cancel it" is one."""
    places: tuple[PlaceShown, ...] = ()
    """What it is about, for a later "it". Needless where each has a Book or Details button."""
    offered_to: int | None = None
    """The list to whose members it puts its places forward, and whose allergies it warns of."""

    def with_line(self, text: str) -> "Reply":
        return self.model_copy(update={"lines": (*self.lines, (Span(text=text),))})

    def about(self, *places: PlaceShown) -> "Reply":
        return self.model_copy(update={"places": places})

    def offering(self, list_id: int) -> "Reply":
        return self.model_copy(update={"offered_to": list_id})

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in spans) for spans in self.lines)


Part = str | Span | None


def bold(text: str) -> Span:
    return Span(text=text, style="bold")


def italic(text: str) -> Span:
    return Span(text=text, style="italic")


def prose(text: str) -> Line | None:
    return (Span(text=text, is_prose=True),) if text else None


def code(text: str) -> Span:
    return Span(text=text, style="code")


def link(text: str, url: str | None) -> Span:
    """Linked text, or plain text when `url` is no web address."""
    return Span(text=text, url=url if url and is_web_address(url) else None)


def line(*parts: Part, between: str = "") -> Line | None:
    """A line of the parts that are there, or no line when none is."""
    spans: list[Span] = []
    for part in filter(None, parts):
        if spans and between:
            spans.append(Span(text=between))
        spans.append(Span(text=part) if isinstance(part, str) else part)
    return tuple(spans) or None


def dotted(*parts: Part) -> Line | None:
    """`Levantine · $$$$ · Navy Yard`."""
    return line(*parts, between=" · ")


def button(label: str, verb: str, target: object = "", *, role: Role | None = None) -> Button:
    data = f"{BUTTON_VERSION}:{verb}:{target}"
    if len(data.encode()) > BUTTON_DATA_BYTES:
        raise ValueError(f"button data is over {BUTTON_DATA_BYTES} bytes: {data}")
    return Button(label=label, data=data, role=role)


def say_button(label: str, words: str, *, role: Role | None = None) -> Button:
    """A button that does what typing `words` would."""
    room = BUTTON_DATA_BYTES - len(f"{BUTTON_VERSION}:{SAY}:")
    start = words.encode()[:room].decode(errors="ignore")
    said = button(label, SAY, start, role=role)
    return said if start == words else said.model_copy(update={"words": words})


def link_button(label: str, url: str | None) -> Button | None:
    return Button(label=label, url=url) if url and is_web_address(url) else None


def reply(
    *lines: Part | Line,
    buttons: Iterable[Sequence[Button | None]] = (),
    number: int | None = None,
    file: File | None = None,
    wants_words: bool = False,
    progress: bool = False,
    grave: bool = False,
    verbs: Sequence[str] = (),
) -> Reply:
    """Build a reply. A line or button that is `None` is left out, and `""` is a blank line."""
    rows = (tuple(filter(None, row)) for row in buttons)
    return Reply(
        lines=tuple(
            each if isinstance(each, tuple) else line(each) or ()
            for each in lines
            if each is not None
        ),
        buttons=tuple(filter(None, rows)),
        number=number,
        file=file,
        wants_words=wants_words,
        progress=progress,
        grave=grave,
        verbs=tuple(verbs),
    )
