"""A strict Telegram on loopback, and what its users can do there."""

import itertools
import re
import time

from tests.standins.platform import Shown
from tests.standins.telegram_api import BOT, BotApi, Room

_COMMAND = re.compile(r"/\w+(@\w+)?")
_MENTION = f"@{BOT['username']}"


class Telegram(BotApi):
    name = "telegram"

    def __init__(self, *, enforce_rates: bool = False) -> None:
        super().__init__(enforce_rates=enforce_rates)
        self.updates: dict[str, dict] = {}
        self._update_ids = itertools.count(time.time_ns() // 1_000_000 % 1_000_000_000)
        self._groups: dict[str, str] = {}

    def settings(self, allowed=()):
        return {
            "telegram_bot_token": self.token,
            "telegram_api_url": self.url,
            "telegram_allowed_users": ",".join(allowed),
        }

    def user_id(self, number):
        return str(5_000_000_000 + number)

    def private_room(self, user):
        if user not in self._rooms:
            self._rooms[user] = Room({"id": int(user), "type": "private"})
        return user

    def group(self, name, *, privacy=False):
        """With `privacy` the bot gets only commands and replies; without, it hears everything."""
        if name not in self._groups:
            chat = {"id": -4_000_000_000 - len(self._groups), "type": "group", "title": name}
            self._groups[name] = str(chat["id"])
            self._rooms[str(chat["id"])] = Room(chat, privacy)
        return self._groups[name]

    def forbid_files(self, room: str) -> None:
        """A group's admin lets its members send only text."""
        self._rooms[room].takes_files = False

    def open_topic(self, room: str, title: str) -> str:
        forum = self._rooms[room]
        forum.chat |= {"type": "supergroup", "is_forum": True}
        notice = forum.post(BOT, forum_topic_created={"name": title, "icon_color": 7322096})
        return str(notice["message_id"])

    async def say(self, text, *, user, room=None, reply_to=None, **details):
        if room not in (None, user):
            if command := _COMMAND.match(text):
                text = text if command[1] else command[0] + _MENTION + text[command.end() :]
            elif reply_to is None:
                text = f"{_MENTION} {text}"
        return await self.post(text, user=user, room=room, reply_to=reply_to, **details)

    async def post(
        self,
        text,
        *,
        user,
        name="Ana",
        room=None,
        reply_to=None,
        file=None,
        location=None,
        topic=None,
        picture=None,
        voice=None,
        forward=None,
        **fields,
    ) -> str | None:
        """Send exactly `text`, which may be chatter. Privacy mode may keep it from the bot.

        `voice` is a recording and its seconds, and `forward` an author and their words. `fields`
        are the Bot API's own, such as `venue`. `[words](https://…)` puts a link behind words.
        """
        if forward:
            origin = {"type": "user", "date": 1, "sender_user": _user("77", forward[0])}
            text, fields["forward_origin"] = forward[1], origin
        text, entities = _with_entities(text)
        if room in (None, user):
            room = self.private_room(user)
        where = self._rooms[room]
        if file:
            fields["document"] = self._keep(file)
        elif picture:
            sizes = zip((90, 1280), (b"thumbnail", picture), strict=True)
            fields["photo"] = [self._unnamed(data, width=side, height=side) for side, data in sizes]
        elif voice:
            fields["voice"] = self._unnamed(voice[0], duration=voice[1], mime_type="audio/ogg")
        elif location:
            fields["location"] = {"latitude": location[0], "longitude": location[1]}
        words = ("caption", "caption_entities") if file or picture else ("text", "entities")
        content = fields | {k: v for k, v in zip(words, (text, entities), strict=True) if v}
        if reply_to:
            content["reply_to_message"] = self._message(reply_to)
            topic = reply_to.thread
        elif topic:
            content["reply_to_message"] = where.messages[int(topic)]
        message = where.post(_user(user, name), topic, **content)
        if where.privacy and not (reply_to or _gets_command(where, text)):
            return None
        return self.deliver(message=message)

    async def tap(self, shown, label, *, user, name="Ana", data=None):
        query = {
            "id": f"press{len(self.updates)}",
            "from": _user(user, name),
            "chat_instance": shown.room,
            "message": self._message(shown),
            "data": shown.buttons[shown.label_like(label)] if data is None else data,
        }
        self.spinning.add(query["id"])
        return self.deliver(callback_query=query)

    async def edit(self, key: str, text: str) -> str:
        """The person corrects what they said."""
        edited = self.updates[key]["message"] | {"text": text, "edit_date": int(time.time())}
        return self.deliver(edited_message=edited)

    def _unnamed(self, content: bytes, **fields) -> dict:
        kept = self._keep(("", content))
        del kept["file_name"]
        return kept | fields

    def delete(self, shown: Shown) -> None:
        self._rooms[shown.room].messages[_number(shown)] = {}

    def set_presence(self, room: str, present: bool, *, by: str) -> str:
        """Block or remove the bot, or let it back in."""
        self._rooms[room].closed = not present
        inside = {"status": "member", "user": BOT}
        outside = {"status": "kicked", "user": BOT, "until_date": 0}
        change = {
            "chat": self._rooms[room].chat,
            "from": _user(by, "Ana"),
            "date": int(time.time()),
            "old_chat_member": outside if present else inside,
            "new_chat_member": inside if present else outside,
        }
        return self.deliver(my_chat_member=change)

    def upgrade(self, room: str, *, by: str, announce: bool = True) -> str:
        """Make a group a supergroup, and return its new room."""
        old = self._rooms[room]
        old.moved_to = old.chat["id"] - 1_000_000_000_000
        new = Room(old.chat | {"id": old.moved_to, "type": "supergroup"}, old.privacy)
        self._rooms[str(old.moved_to)] = new
        if announce:
            self.deliver(message=old.post(_user(by, "Ana"), migrate_to_chat_id=old.moved_to))
            self.deliver(message=new.post(_user(by, "Ana"), migrate_from_chat_id=int(room)))
        return str(old.moved_to)

    def deliver(self, **content) -> str:
        update = {"update_id": next(self._update_ids), **content}
        key = str(update["update_id"])
        self.updates[key] = update
        if not self._wanted or set(content) <= set(self._wanted):
            self.unconfirmed.append(update)
            self.changed()
        return key

    async def redeliver(self, key: str) -> None:
        """Hand over an update again, as when Telegram never heard that it had arrived."""
        self.repeats.append(self.updates[key])
        self.changed()

    def _message(self, shown: Shown) -> dict:
        room, number = self._rooms[shown.room], _number(shown)
        inaccessible = {"chat": room.chat, "message_id": number, "date": 0}
        message = room.messages[number] or inaccessible
        return {name: value for name, value in message.items() if name != "reply_to_message"}


def _with_entities(text: str) -> tuple[str, list[dict]]:
    entities = []
    while link := re.search(r"\[([^\]]+)\]\((https?://[^)]+)\)", text):
        offset, length = (len(s.encode("utf-16-le")) // 2 for s in (text[: link.start()], link[1]))
        entities.append({"type": "text_link", "offset": offset, "length": length, "url": link[2]})
        text = text[: link.start()] + link[1] + text[link.end() :]
    return text, entities


def _gets_command(room: Room, text: str) -> bool:
    command = _COMMAND.match(text)
    if command and command[1]:
        return command[1].lower() == _MENTION.lower()
    return bool(command and room.editable)


def _number(shown: Shown) -> int:
    return int(shown.id.partition(":")[2])


def _user(user: str, name: str) -> dict:
    return {"id": int(user), "is_bot": False, "first_name": name}
