"""A Telegram update as an event, or as nothing when it is not meant for the bot."""

import re

import telegram
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberRestricted, Update, User

from agent.chat.events import (
    Address,
    Attachment,
    Event,
    Message,
    PresenceChanged,
    RoomMoved,
    Sender,
    Tap,
)
from agent.domain.geo import Point

CHANNEL = "telegram"

# Edits are left out, so that correcting a command does not run it again.
WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?=\s|$)")


def message_id(message: telegram.MaybeInaccessibleMessage) -> str:
    """Telegram numbers each room's messages, and starts again when a group is upgraded."""
    return f"{message.chat.id}:{message.message_id}"


def number_in(room: str, message_id: str | None) -> int | None:
    """Telegram's number for a message, unless the message belongs to another room."""
    its_room, _, number = (message_id or "").partition(":")
    return int(number) if its_room == room else None


def event_from(update: Update, bot: User) -> Event | None:
    key = str(update.update_id)
    if update.callback_query:
        return _tap(key, update.callback_query)
    if change := update.my_chat_member:
        present = _may_speak(change.new_chat_member)
        return PresenceChanged(key=key, chat=_address(change.chat), present=present)
    if update.message:
        return _move(update.message) or _message(key, update.message, bot)
    return None


def _tap(key: str, query: CallbackQuery) -> Tap | None:
    if query.message is None or query.data is None:
        return None
    return Tap(
        key=key,
        chat=_address(query.message.chat, _topic(query.message)),
        sender=_sender(query.from_user),
        data=query.data,
        message_id=message_id(query.message),
    )


def _move(message: telegram.Message) -> RoomMoved | None:
    """Both rooms announce an upgrade; one key makes the two announcements one event."""
    old = message.migrate_from_chat_id or message.chat.id
    new = message.migrate_to_chat_id or message.chat.id
    if old == new:
        return None
    chat = Address(channel=CHANNEL, room=str(old), private=False)
    return RoomMoved(key=f"moved:{old}", chat=chat, to_room=str(new))


def _message(key: str, message: telegram.Message, bot: User) -> Message | None:
    # An anonymous admin or a linked channel writes under an id that all of their kind share.
    if message.from_user is None or message.from_user.is_bot or message.sender_chat:
        return None
    if not (message.text or message.effective_attachment):
        return None
    chat = _address(message.chat, _topic(message))
    answered = _answered(message, bot)
    text = _words_for(bot, message, expected=chat.private or answered is not None)
    if text is None:
        return None
    return Message(
        key=key,
        chat=chat,
        sender=_sender(message.from_user),
        return_path=None if chat.private else message_id(message),
        text=text,
        replies_to=answered,
        attachment=_attachment(message),
        location=_location(message),
    )


def _words_for(bot: User, message: telegram.Message, *, expected: bool) -> str | None:
    """The text without the bot's name, or nothing if it was said to someone else."""
    name = re.compile(rf"(?<!\S)@{bot.username}\b[,:]? *", re.IGNORECASE)
    text, mentions = name.subn("", message.text or message.caption or "")
    text = text.strip()
    if command := _COMMAND.match(text):
        if command["bot"] and command["bot"].casefold() != str(bot.username).casefold():
            return None
        return f"/{command['name'].lower()}{text[command.end() :]}"
    if mentions and message.text:
        return text or "/help"
    return text if mentions or expected else None


def _answered(message: telegram.Message, bot: User) -> str | None:
    earlier = message.reply_to_message
    # Everything said in a forum topic counts as a reply to the notice that opened it.
    if earlier is None or earlier.forum_topic_created:
        return None
    return message_id(earlier) if earlier.from_user == bot else None


def _attachment(message: telegram.Message) -> Attachment | None:
    if (file := message.document) is None:
        return None
    return Attachment(name=file.file_name or "file", size=file.file_size or 0, handle=file.file_id)


def _location(message: telegram.Message) -> Point | None:
    place = message.venue.location if message.venue else message.location
    return Point(latitude=place.latitude, longitude=place.longitude) if place else None


def _may_speak(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member and member.can_send_messages
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _topic(message: telegram.MaybeInaccessibleMessage) -> str:
    # Outside a forum, the thread id only marks a chain of replies.
    if isinstance(message, telegram.Message) and message.is_topic_message:
        return str(message.message_thread_id)
    return ""


def _address(chat: Chat, topic: str = "") -> Address:
    private = chat.type == Chat.PRIVATE
    return Address(channel=CHANNEL, room=str(chat.id), topic=topic, private=private)


def _sender(user: User) -> Sender:
    return Sender(id=str(user.id), name=user.first_name)
