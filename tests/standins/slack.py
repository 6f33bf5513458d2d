"""A strict Slack on loopback, and what its users can do there."""

import re
from functools import cached_property
from html import escape

from tests.standins.platform import Shown
from tests.standins.slack_api import APP_TOKEN, BOT_TOKEN, BOT_USER, MANIFEST, TEAM
from tests.standins.slack_delivery import SIGNING_SECRET, Delivery, Request

SLASH_COMMAND = MANIFEST["features"]["slash_commands"][0]["command"]
SUBSCRIBED = MANIFEST["settings"]["event_subscriptions"]["bot_events"]


class Slack(Delivery):
    """`Slack()` speaks Socket Mode, and `Slack("http", port)` signed HTTP."""

    name = "slack"

    @cached_property
    def _said(self) -> dict[str, dict]:
        return {}

    def settings(self, allowed=()):
        socket = {"slack_app_token": APP_TOKEN}
        http = {"slack_signing_secret": SIGNING_SECRET, "port": str(self.port)}
        return {
            "slack_bot_token": BOT_TOKEN,
            "slack_api_url": self.url,
            "slack_allowed_users": ",".join(allowed),
            **(socket if self.mode == "socket" else http),
        }

    def user_id(self, number):
        return f"U{number:08}"

    def group(self, name, *, joined=True):
        room = "C" + name.encode().hex().upper()
        self._joined.setdefault(room, joined)
        return room

    async def say(
        self,
        text,
        *,
        user,
        name="Ana",
        room=None,
        reply_to=None,
        file=None,
        location=None,
        picture=None,
        voice=None,
        forward=None,
    ):
        if location:
            raise NotImplementedError("Slack cannot share a location")
        self._names[user] = name
        own_room = self.private_room(user)
        room = room or own_room
        if text.startswith("/") and not (file or reply_to):
            return await self.command(text[1:], user=user, room=room)
        text, details, about = _marked_up(text), {}, {}
        if forward:
            shared = {"is_share": True, "is_msg_unfurl": True, "author_id": "U00000077"}
            words = {"author_name": forward[0], "text": _marked_up(forward[1])}
            details["attachments"] = [shared | words]
        if picture:
            file, about = ("image.png", picture), {"mimetype": "image/png"}
        if voice:
            file = "audio_message.m4a", voice[0]
            about = {
                "mimetype": "audio/mp4",
                "subtype": "slack_audio",
                "duration_ms": voice[1] * 1000,
            }
        if reply_to:
            parent = reply_to.thread or reply_to.id
            author = BOT_USER if (room, parent) in self._messages else user
            details |= {"thread_ts": parent, "parent_user_id": author}
        if file:
            url = f"{self.url}/files/{self._keep(file)}"
            details["files"] = [
                {"name": file[0], "size": len(file[1]), "url_private_download": url, **about}
            ]
        if room != own_room:
            text = f"<@{BOT_USER}> {text}"
        elif file:
            details["subtype"] = "file_share"
        return await self.post(text, user=user, room=room, **details)

    async def post(self, markup: str, *, user: str, room: str, **details) -> str | None:
        """Send a message as Slack has marked it up. The bot hears it only if it is addressed."""
        event = {"user": user, "channel": room, "text": markup, "ts": self._timestamp(), **details}
        key = f"{room}:{event['ts']}"
        self._said[key] = event
        if room.startswith("D"):
            return await self._event("message.im", event | {"channel_type": "im"}, key)
        if f"<@{BOT_USER}" in markup and self._joined[room]:
            return await self._event("app_mention", event, key)
        return None

    async def edit(self, key: str, text: str) -> str:
        """The person corrects what they said. A mention is simply delivered again."""
        before, moment = self._said[key], self._timestamp()
        after = before | {
            "text": _marked_up(text),
            "edited": {"user": before["user"], "ts": moment},
        }
        if not before["channel"].startswith("D"):
            after["text"] = f"<@{BOT_USER}> {after['text']}"
            return await self._event("app_mention", after, f"{key}:{moment}")
        change = {"subtype": "message_changed", "channel": after.pop("channel"), "ts": moment}
        messages = {"message": after, "previous_message": before, "channel_type": "im"}
        return await self._event("message.im", change | messages, f"{key}:{moment}")

    async def command(self, words: str, *, user: str, room: str) -> str:
        """Type `/restaurants words`, which reaches the bot from any room."""
        payload = {
            "command": SLASH_COMMAND,
            "text": escape(words, quote=False),
            "team_id": TEAM,
            "channel_id": room,
            "user_id": user,
            "user_name": "handle",
            "trigger_id": self._timestamp(),
            "response_url": self._response_url(user),
        }
        return await self.deliver(payload["trigger_id"], Request("slash_commands", payload, user))

    async def tap(self, shown, label, *, user, name="Ana", data=None, team=TEAM):
        self._names[user] = name
        if data is None:
            button = self._actions[shown][shown.label_like(label)]
        else:
            button = {"type": "button", "action_id": "0.0", "value": data}
        moment = self._timestamp()
        payload = {
            "type": "block_actions",
            "team": {"id": TEAM},
            "user": {"id": user, "username": "handle", "team_id": team},
            "trigger_id": moment,
            "actions": [button | {"action_ts": moment}],
            **self._container(shown, user),
        }
        return await self.deliver(
            f"{user}:{moment}:{moment}", Request("interactive", payload, user)
        )

    async def open_home(self, *, user: str, name: str = "Ana", tab: str = "home") -> str:
        self._names[user] = name
        event = {"user": user, "channel": self.private_room(user), "tab": tab}
        return await self._event("app_home_opened", event)

    async def invite(self, room: str, *, who: str = BOT_USER) -> str:
        self._joined[room] |= who == BOT_USER
        return await self._event("member_joined_channel", {"user": who, "channel": room})

    def remove_from(self, room: str) -> None:
        self._joined[room] = False

    def delete(self, shown: Shown) -> None:
        del self._messages[shown.room, shown.id]

    def _container(self, shown: Shown, user: str) -> dict:
        if shown.room == user:
            return {"view": {"type": "home", "team_id": TEAM, "private_metadata": shown.id}}
        message = {"ts": shown.id}
        if shown.thread or any(each.thread == shown.id for each in self._shown[shown.room]):
            message["thread_ts"] = shown.thread or shown.id
        url = self._response_url(user)
        return {"channel": {"id": shown.room}, "message": message, "response_url": url}

    async def _event(self, subscription: str, event: dict, key: str | None = None) -> str:
        assert subscription in SUBSCRIBED
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": f"Ev{self._timestamp()}",
            "event": {"type": subscription.partition(".")[0], **event},
        }
        request = Request("events_api", payload, event.get("user"))
        return await self.deliver(key or payload["event_id"], request)


def _marked_up(text: str) -> str:
    """`[words](https://…)` puts a link behind words."""

    def link(found: re.Match) -> str:
        return f"<{found[2]}|{found[1]}>" if found[1] else f"<{found[0]}>"

    return re.sub(r"\[([^\]]+)\]\((https?://[^)]+)\)|https?://\S+", link, escape(text, quote=False))
