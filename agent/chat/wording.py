"""What the bot says when an event cannot be handled, or a reply cannot be delivered."""

from collections.abc import Sequence

from agent.chat.replies import Reply, italic, reply
from agent.errors import OutOfCredit, ServiceError
from agent.text import listed, shorten

CANCELLED = reply("Cancelled. Nothing changed.")
UNKNOWN_BUTTON = reply("That button no longer works. /help shows what I can do.")
SET_ASIDE = reply("Something went wrong on my side and I couldn't do that. Please try it again.")
TOO_SLOW = reply("That took too long, so I stopped. Please try it again.")
NOT_ACCEPTED = reply("I had an answer, but this chat wouldn't accept it. Try asking another way.")


def file_left_out(name: str) -> str:
    return f"This chat wouldn't accept the file {name}, so I left it out."


def sent_as_plain_text(labels: Sequence[str]) -> str:
    if not labels:
        return "This chat wouldn't accept the formatting, so I left it out."
    choices = listed((f"“{each}”" for each in labels), "or")
    return f"This chat wouldn't accept the buttons, so I left them out. Type {choices}."


def service_failed(error: ServiceError) -> Reply:
    trouble = "is out of credit" if isinstance(error, OutOfCredit) else "isn't working just now"
    return reply(
        f"{error.service} {trouble}, so I couldn't do that.", italic(shorten(error.cause, 200))
    )


def too_long(limit: int) -> Reply:
    return reply(f"That's over {limit:,} characters. Send something shorter, or send it as a file.")


def too_fast(limit: int) -> Reply:
    return reply(f"That's over {limit} messages in a minute. I'll ignore more until it eases off.")
