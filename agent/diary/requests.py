"""What can be asked of the diary."""

from typing import Literal

from agent.understanding.requests import Request, RulesOnly

DiaryView = Literal["meals", "top", "count", "where next", "to forward"]


class ShowDiary(Request):
    """See your meals and favourites."""

    examples = (
        "what did we eat in March?",
        "our top 5 this year",
        "where should we go next?",
        "send me five favourites for my sister",
    )
    view: DiaryView = "meals"
    when: str = ""
    only: str = ""
    count: int | None = None
    only_mine: RulesOnly[bool] = False
    with_notes: bool = False
    skip: RulesOnly[int] = 0
    """How many meals the earlier pages showed."""
