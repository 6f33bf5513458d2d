"""Parses a request from Slack into an event, with its markup as plain text."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from emoji_data_python import replace_colons

from agent.chat.events import (
    Address,
    Attachment,
    Event,
    Message,
    PresenceChanged,
    Quotation,
    Sender,
    Tap,
)
from agent.language.links import linked_words

CHANNEL = "slack"
SLASH_COMMAND = "/restaurants"
HOME = "home"
"""The topic of a person's Home tab, whose room is their own id."""
HOME_BUTTON = "home"

Payload = dict[str, Any]

_SPOKEN = (None, "file_share", "thread_broadcast")

_TOKEN = r"<[^<>\n]*>"
_STYLES = "|".join(
    rf"(?<![^\W_])(?<!{mark}){mark}(?!\s)((?:{_TOKEN}|[^{mark}<\n])+)(?<!\s){mark}(?![^\W_])"
    for mark in (r"\*", "_", "~")
)
_MARKUP = re.compile(
    rf"(?P<token>{_TOKEN})|(?P<address>\bhttps?://[^\s<]+)"
    r"|```(?P<block>[^`]+)```|`(?P<code>[^`\n]+)`"
    r"|(?P<emoji>:[a-z0-9_+-]{1,80}:(?::skin-tone-[2-6]:)?)"
    rf"|(?P<quote>^(?:&gt;){{1,3}} )|{_STYLES}",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Identity:
    user_id: str
    name: str
    teams: frozenset[str]
    """The workspace, and its organisation if it has one."""

    def works_with(self, team: str | None) -> bool:
        """Shared channels hold other companies' people, whom `*` was never meant to admit."""
        return team is None or team in self.teams


def from_command(body: Payload, commands: Collection[str]) -> Message:
    return Message(
        key=body["trigger_id"],
        chat=_address(body["channel_id"]),
        sender=Sender(id=body["user_id"], name=body.get("user_name", "")),
        return_path=body.get("response_url"),
        text=_after_slash_command(plain_text(body.get("text", "")), commands),
    )


def from_action(body: Payload, bot: Identity) -> Event | None:
    action, user = body["actions"][0], body["user"]
    if not bot.works_with(user.get("team_id")):
        return None
    sender = Sender(id=user["id"], name=user.get("username", ""))
    key = f"{sender.id}:{action.get('action_ts')}:{body.get('trigger_id')}"
    if action["action_id"] == HOME_BUTTON:
        return _home_opened(key, sender)
    # A link button reports its press too, with no value.
    if "value" not in action:
        return None
    if view := body.get("view"):
        chat, shown = _home(sender), view["private_metadata"]
        return Tap(key=key, chat=chat, sender=sender, data=action["value"], message_id=shown)
    message = body["message"]
    return Tap(
        key=key,
        chat=_address(body["channel"]["id"]),
        sender=sender,
        thread=_parent(message),
        return_path=body.get("response_url"),
        data=action["value"],
        message_id=message["ts"],
    )


def from_event(body: Payload, bot: Identity, commands: Collection[str]) -> Event | None:
    event = body["event"]
    match event:
        case {"type": "app_mention"} | {"type": "message", "channel_type": "im"}:
            return _message(event, bot, commands)
        case {"type": "app_home_opened", "tab": "home", "user": user}:
            return _home_opened(body["event_id"], Sender(id=user, name=""))
        case {"type": "member_joined_channel", "user": bot.user_id, "channel": room}:
            return PresenceChanged(key=body["event_id"], chat=_address(room), present=True)
    return None


def _message(event: Payload, bot: Identity, commands: Collection[str]) -> Message | None:
    if event.get("subtype") == "message_changed":
        # Slack also changes a message when it adds a link's preview.
        if event.get("message", {}).get("text") == event.get("previous_message", {}).get("text"):
            return None
        event = {"edited": {"ts": event["ts"]}, **event["message"], "channel": event["channel"]}
    if event.get("subtype") not in _SPOKEN or event.get("bot_id"):
        return None
    if not bot.works_with(event.get("user_team")):
        return None
    chat, parent = _address(event["channel"]), _parent(event)
    # A link's preview is an attachment too, and says nothing of its own.
    shared = next((each for each in event.get("attachments", ()) if _is_a_message(each)), None)
    files = [*event.get("files", ()), *(shared or {}).get("files", ())]
    attachments = [_attachment(each) for each in files if "url_private_download" in each]
    mention = rf"<@{bot.user_id}(\|[^<>]*)?>[,:]? *"
    text = plain_text(re.sub(mention, "", event.get("text", "")))
    # Slack passes a command on as plain text when it is typed in a thread or after a space.
    if text.partition(" ")[0] == SLASH_COMMAND:
        text = _after_slash_command(text.partition(" ")[2], commands)
    message_id = f"{chat.room}:{event['ts']}"
    edited = event.get("edited")
    return Message(
        key=f"{message_id}:{edited.get('ts')}" if edited else message_id,
        chat=chat,
        sender=Sender(id=event["user"], name=""),
        thread=parent if chat.private else parent or event["ts"],
        message_id=message_id,
        is_edit=bool(edited),
        text=text if text or attachments or shared else "/help",
        replies_to=parent if event.get("parent_user_id") == bot.user_id else None,
        attachment=attachments[0] if attachments else None,
        other_files=tuple(each.name for each in attachments[1:]),
        forward=_forward(shared, event["user"]) if shared else None,
    )


def _is_a_message(attachment: Payload) -> bool:
    return bool(attachment.get("is_share") or attachment.get("is_msg_unfurl"))


def _after_slash_command(text: str, commands: Collection[str]) -> str:
    word, *rest = text.split(maxsplit=1) or ["help"]
    # `start CODE` takes up an invitation, while "start a list for Chicago" is plain words.
    if word.lower() in commands or (word.lower() == "start" and len(text.split()) <= 2):
        return " ".join([f"/{word.lower()}", *rest])
    return text


def _attachment(file: Payload) -> Attachment:
    return Attachment(
        name=file.get("name") or "file",
        size=file.get("size", 0),
        handle=file["url_private_download"],
        media_type=file.get("mimetype", ""),
        seconds=file["duration_ms"] / 1000 if file.get("duration_ms") else None,
    )


def _forward(shared: Payload, sender: str) -> Quotation:
    author = "" if shared.get("author_id") == sender else shared.get("author_name") or ""
    return Quotation(author=author, text=plain_text(shared.get("text") or ""))


def _parent(message: Payload) -> str | None:
    parent: str | None = message.get("thread_ts")
    return None if parent == message["ts"] else parent


def _home_opened(key: str, sender: Sender) -> Message:
    return Message(key=key, chat=_home(sender), sender=sender, text="/list")


def _home(sender: Sender) -> Address:
    return Address(channel=CHANNEL, room=sender.id, topic=HOME)


def _address(room: str) -> Address:
    return Address(channel=CHANNEL, room=room, private=room.startswith("D"))


def plain_text(markup: str) -> str:
    """The text that the same message would have on any other channel."""
    text = _MARKUP.sub(_decoded, markup).strip()
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _decoded(found: re.Match[str]) -> str:
    inside = found[found.lastindex or 0]
    match found.lastgroup:
        case "token":
            return _token(inside)
        case "address":
            return inside
        case "block" | "code":
            return re.sub(_TOKEN, lambda token: _token(token[0]), inside)
        case "emoji":
            return str(replace_colons(inside))
        case "quote":
            return ""
    return _MARKUP.sub(_decoded, inside)


def _token(token: str) -> str:
    """A mention, a date or a link."""
    target, _, label = token[1:-1].partition("|")
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return label or f"@{target[1:]}"
    # Slack links `example.com` and phone numbers by itself; other labels hide a real address.
    if label and (target.endswith(f"//{label}") or not target.startswith("http")):
        return label
    return linked_words(_MARKUP.sub(_decoded, label), target)
