"""What the bot says when an event cannot be handled."""

from agent.chat.replies import Reply, italic, reply
from agent.errors import OutOfCredit, ServiceError
from agent.text import shorten

CANCELLED = reply("Cancelled. Nothing changed.")
UNKNOWN_BUTTON = reply("That button no longer works. /help shows what I can do.")
SET_ASIDE = reply("Something went wrong on my side and I couldn't do that. Please try it again.")
TOO_SLOW = reply("That took too long, so I stopped. Please try it again.")


def service_failed(error: ServiceError) -> Reply:
    trouble = "is out of credit" if isinstance(error, OutOfCredit) else "isn't working just now"
    return reply(
        f"{error.service} {trouble}, so I couldn't do that.", italic(shorten(error.cause, 200))
    )


def too_long(limit: int) -> Reply:
    return reply(f"That's over {limit:,} characters. Send something shorter, or send it as a file.")


def too_fast(limit: int) -> Reply:
    return reply(f"That's over {limit} messages in a minute. I'll ignore more until it eases off.")
