"""What can be asked of a poll."""

from agent.understanding.requests import PlaceReference, Request


class StartPoll(Request):
    """Let a group vote.

    For "where should we go".
    """

    examples = ("where should we go on Friday?", "start a poll", "let's vote on somewhere Italian")
    wishes: str = ""
    """Day, food, diets."""
    closes: str | None = None
    places: tuple[PlaceReference, ...] = ()


class CastVote(Request):
    """Vote in the poll."""

    examples = ("I vote 2", "my vote is for Juniper", "change my vote to the first one")
    place: PlaceReference = ""


class ClosePoll(Request):
    """End the poll now."""

    examples = ("close the poll", "end the vote", "that's everyone, close it")


class ShowPoll(Request):
    """Who leads the poll."""

    examples = ("who's winning?", "poll results", "how is the vote going")
