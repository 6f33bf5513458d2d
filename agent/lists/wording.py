"""What the bot says about changes to a list."""

from agent.chat.replies import Reply, reply
from agent.domain.lists import DiningList

NOTHING_TO_UNDO = reply("You have no change to undo on this list.")


def undone(summary: str, *, whole: bool) -> Reply:
    return reply(
        f"Undid {summary}.", None if whole else "What has changed again since, I left alone."
    )


def sheet_follows(dining_list: DiningList, *, sample: bool = False) -> str | None:
    """The sheet is written after the reply, so the reply never says that it has been."""
    return "Your sheet will follow." if dining_list.sheet_id and not sample else None
