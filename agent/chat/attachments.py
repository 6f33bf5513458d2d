"""Fetching what came with a message, within its limits. Nothing that is fetched is stored."""

from collections.abc import Mapping

from agent.calls import tried_twice
from agent.chat.channel import Channel
from agent.chat.events import Attachment
from agent.chat.turn import Turn
from agent.errors import Refusal, ServiceError

MEDIA_MEGABYTES = 10
SOUND_MINUTES = 2
UNTIMED_SOUND_MEGABYTES = 2
"""For a recording whose length the platform does not give."""


async def download(channels: Mapping[str, Channel], turn: Turn, attachment: Attachment) -> bytes:
    channel = channels[turn.chat.address.channel]
    try:
        return await tried_twice(lambda: channel.download(attachment))
    except ServiceError as error:
        cause = f"I couldn't download {attachment.name} ({error.cause}). Please send it again."
        raise Refusal(cause) from error


async def download_media(
    channels: Mapping[str, Channel], turn: Turn, attachment: Attachment
) -> bytes:
    """A picture or a recording. One past a limit is refused before it is fetched."""
    if (attachment.seconds or 0) > SOUND_MINUTES * 60:
        raise Refusal(f"I listen to up to {SOUND_MINUTES} minutes at a time. Send a shorter one.")
    _check_size(attachment, attachment.size)
    content = await download(channels, turn, attachment)
    _check_size(attachment, len(content))
    return content


def _check_size(attachment: Attachment, size: int) -> None:
    is_untimed = attachment.kind == "sound" and attachment.seconds is None
    megabytes = UNTIMED_SOUND_MEGABYTES if is_untimed else MEDIA_MEGABYTES
    if size > megabytes << 20:
        raise Refusal(f"That's over my limit of {megabytes} MB. Send a smaller one.")
