"""A request from Slack as an event, or as nothing when it is not meant for the bot."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from agent.chat.events import Address, Attachment, Event, Message, PresenceChanged, Sender, Tap

CHANNEL = "slack"
SLASH_COMMAND = "/restaurants"
HOME = "home"
"""The topic of a person's Home tab, whose room is their own id."""
HOME_BUTTON = "home"

Payload = dict[str, Any]

_SPOKEN = (None, "file_share", "thread_broadcast")
# Slack spells emoji out. These are the ones that people answer with.
_GESTURES = {":+1:": "👍", ":-1:": "👎", ":white_check_mark:": "✅", ":x:": "❌"}
_MARKUP = re.compile(r"<(?P<target>[^<>|]*)(?:\|(?P<label>[^<>]*))?>")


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
        text=_after_slash_command(_plain(body.get("text", "")), commands),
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
    if event.get("subtype") not in _SPOKEN or event.get("bot_id") or event.get("edited"):
        return None
    if not bot.works_with(event.get("user_team")):
        return None
    chat, parent = _address(event["channel"]), _parent(event)
    attachment = _attachment(event)
    mention = rf"<@{bot.user_id}(\|[^<>]*)?>[,:]? *"
    text = _plain(re.sub(mention, "", event.get("text", "")))
    # Slack passes a command on as plain text when it is typed in a thread or after a space.
    if text.partition(" ")[0] == SLASH_COMMAND:
        text = _after_slash_command(text.partition(" ")[2], commands)
    return Message(
        key=f"{chat.room}:{event['ts']}",
        chat=chat,
        sender=Sender(id=event["user"], name=""),
        thread=parent if chat.private else parent or event["ts"],
        text=text if text or attachment else "/help",
        replies_to=parent if event.get("parent_user_id") == bot.user_id else None,
        attachment=attachment,
    )


def _after_slash_command(text: str, commands: Collection[str]) -> str:
    word, *rest = text.split(maxsplit=1) or ["help"]
    # `start CODE` takes up an invitation, while "start a list for Chicago" is plain words.
    if word.lower() in commands or (word.lower() == "start" and len(text.split()) <= 2):
        return " ".join([f"/{word.lower()}", *rest])
    return text


def _plain(text: str) -> str:
    """The text as it was typed, before Slack marked up its links and escaped it."""
    text = _MARKUP.sub(_as_typed, text).strip().strip("`")
    text = _GESTURES.get(text.partition(":skin-tone-")[0], text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _as_typed(markup: re.Match[str]) -> str:
    target, label = markup["target"], markup["label"]
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return label or f"@{target[1:]}"
    # Slack links `example.com` and phone numbers by itself; other labels hide a real address.
    linked_by_slack = label and (target.endswith(f"//{label}") or not target.startswith("http"))
    return label if linked_by_slack else target


def _attachment(event: Payload) -> Attachment | None:
    match event.get("files"):
        case [{"url_private_download": url} as file, *_]:
            return Attachment(name=file.get("name") or "file", size=file.get("size", 0), handle=url)
    return None


def _parent(message: Payload) -> str | None:
    parent: str | None = message.get("thread_ts")
    return None if parent == message["ts"] else parent


def _home_opened(key: str, sender: Sender) -> Message:
    return Message(key=key, chat=_home(sender), sender=sender, text="/list")


def _home(sender: Sender) -> Address:
    return Address(channel=CHANNEL, room=sender.id, topic=HOME)


def _address(room: str) -> Address:
    return Address(channel=CHANNEL, room=room, private=room.startswith("D"))
