"""A Telegram update as an event, or as nothing when it is not meant for the bot."""

import re

import telegram
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberRestricted, Update, User

from agent.chat.events import (
    Address,
    Attachment,
    Event,
    Message,
    Pin,
    PresenceChanged,
    Quotation,
    RoomMoved,
    Sender,
    Tap,
)
from agent.domain.geo import Point
from agent.language.links import linked_words

CHANNEL = "telegram"

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)

_Download = (
    telegram.Document | telegram.PhotoSize | telegram.Voice | telegram.VideoNote | telegram.Audio
)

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
    # A live location moves by edits too, which have no words.
    if (edited := update.edited_message) and (edited.text or edited.caption):
        message = _message(key, edited, bot)
        return message and message.but(is_edit=True)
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
    expected = chat.private or answered is not None
    forward = _forward(message)
    # What is forwarded neither calls on the bot nor gives it a command.
    text = None if forward else _words_for(bot, message, expected=expected)
    if text is None and not (forward and expected):
        return None
    pin = _pin(message)
    return Message(
        key=key,
        chat=chat,
        sender=_sender(message.from_user),
        return_path=None if chat.private else message_id(message),
        message_id=message_id(message),
        text=text or "",
        replies_to=answered,
        attachment=_attachment(message),
        location=_point(message.location) if message.location and not pin else None,
        pin=pin,
        forward=forward,
        quoted=_quoted(message),
    )


def _words_for(bot: User, message: telegram.Message, *, expected: bool) -> str | None:
    """The text without the bot's name, or nothing if it was said to someone else."""
    name = re.compile(rf"(?<!\S)@{bot.username}\b[,:]? *", re.IGNORECASE)
    text, mentions = name.subn("", _text(message))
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


def _text(message: telegram.Message) -> str:
    """With the links that are behind words. Telegram counts in UTF-16 units, of two bytes each."""
    rest = (message.text or message.caption or "").encode("utf-16-le", "replace")
    parts: list[str] = []
    for entity in sorted(message.entities or message.caption_entities, key=lambda e: -e.offset):
        if entity.url:
            start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
            words = linked_words(_decoded(rest[start:end]), entity.url)
            rest, parts = rest[:start], [words, _decoded(rest[end:]), *parts]
    return "".join([_decoded(rest), *parts])


def _decoded(units: bytes) -> str:
    return units.decode("utf-16-le", "ignore")


def _forward(message: telegram.Message) -> Quotation | None:
    match message.forward_origin:
        case None:
            return None
        case telegram.MessageOriginUser(sender_user=user) if user != message.from_user:
            author = "" if user.is_bot else user.first_name
        case telegram.MessageOriginHiddenUser(sender_user_name=name):
            author = name
        case (
            telegram.MessageOriginChat(sender_chat=chat) | telegram.MessageOriginChannel(chat=chat)
        ):
            author = chat.title or ""
        case _:
            author = ""
    return Quotation(author=author, text=_text(message))


def _quoted(message: telegram.Message) -> Quotation | None:
    earlier = message.reply_to_message
    if not (earlier and earlier.from_user and _text(earlier)) or earlier.from_user.is_bot:
        return None
    author = "" if earlier.from_user == message.from_user else earlier.from_user.first_name
    return _forward(earlier) or Quotation(author=author, text=_text(earlier))


def _attachment(message: telegram.Message) -> Attachment | None:
    if document := message.document:
        return _file(document, document.file_name or "file", document.mime_type or "")
    if message.photo:
        return _file(max(message.photo, key=lambda size: size.width), "photo.jpg", "image/jpeg")
    # Telegram calls a voice note `.oga`, which transcribers refuse.
    for sound, name in (
        (message.voice, "voice.ogg"),
        (message.video_note, "clip.mp4"),
        (message.audio, (message.audio and message.audio.file_name) or "audio.mp3"),
    ):
        if sound:
            return _file(sound, name, "audio/*").but(seconds=sound.to_dict()["duration"])
    return None


def _file(file: _Download, name: str, media_type: str) -> Attachment:
    size = file.file_size or 0
    return Attachment(name=name, size=size, handle=file.file_id, media_type=media_type)


def _pin(message: telegram.Message) -> Pin | None:
    """A location that is forwarded is not where its sender is."""
    if venue := message.venue:
        return Pin(name=venue.title, address=venue.address, point=_point(venue.location))
    if message.location and message.forward_origin:
        return Pin(point=_point(message.location))
    return None


def _point(place: telegram.Location) -> Point:
    return Point(latitude=place.latitude, longitude=place.longitude)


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
