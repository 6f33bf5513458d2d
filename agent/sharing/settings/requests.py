"""A change to a list's settings, each value as it was said."""

from agent.understanding.requests import Request, RulesOnly


class ChangeSettings(Request):
    """City, tastes, the weekly scout.

    Lasting ones only. "off" clears; all empty shows them.
    """

    examples = (
        "we love Korean",
        "weekly scout Friday 9am",
        "set city to Chicago",
        "we don't like tasting menus",
        "show my settings",
    )
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    forget: tuple[str, ...] = ()
    usual_party: str | None = None
    usual_days: str | None = None
    usual_times: str | None = None
    weekly_scout: str | None = None
    home: str | None = None
    city: str | None = None
    timezone: RulesOnly[str | None] = None
    min_rank: RulesOnly[str | None] = None
    list_name: str | None = None
    unclear: RulesOnly[bool] = False
    """Words followed /settings, and named no setting."""

    @property
    def given(self) -> list[str]:
        """The names of the fields that hold something."""
        return [name for name, value in self if value]
