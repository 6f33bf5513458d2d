"""What can be asked of the cards."""

from agent.understanding.requests import PlaceReference, Request, RulesOnly


class AnswerCards(Request):
    """Skip discovery cards, see their details, or close them all undecided."""

    examples = ("skip 2", "add 1 and 3", "all but the last one", "tell me more about #2")
    skip: tuple[PlaceReference, ...] = ()
    details: tuple[PlaceReference, ...] = ()
    close: bool = False
    add: RulesOnly[tuple[PlaceReference, ...]] = ()
    """A model adds through the list's own request."""
    ask_first: RulesOnly[bool] = False
    missing: RulesOnly[tuple[int, ...]] = ()
    """Numbers that are on no card."""
