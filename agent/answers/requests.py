"""A question, as values."""

from typing import Literal, get_args

from agent.understanding.requests import AsTyped, PlaceReference, Request

# Buttons carry these names, so none may change.
QuestionTopic = Literal[
    "everything", "compare", "hours", "address", "distance", "phone", "website", "price", "dishes",
    "booking", "rank", "closed", "list", "visits", "plans", "other",
]  # fmt: skip
TOPICS: tuple[QuestionTopic, ...] = get_args(QuestionTopic)


class AskQuestion(Request):
    """Ask about places, your list, visits or plans.

    Not to find places. Topics: `booking` is how hard it is to get in, `rank` why a card stands
    where it does.
    """

    examples = (
        "what should we order at Juniper?",
        "juniper or marlowe, which is cheaper",
        "is it open on monday",
        "is it hard to get in",
        "has anything on my list closed?",
    )

    question: AsTyped = ""
    places: tuple[PlaceReference, ...] = ()
    topics: tuple[QuestionTopic, ...] = ()
    detail: str = ""
    """Day, origin or keywords."""
