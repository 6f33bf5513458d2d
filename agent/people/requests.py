"""What a person can tell the bot about themselves, or ask that it show or forget."""

from typing import Literal

from agent.language.personal import Statement
from agent.people.details import is_same_thing
from agent.understanding.requests import Request, RulesOnly


class AboutMe(Request):
    """What I know of you.

    With `what`, keeps or forgets one lasting fact: "celery", "no veal", "birthday may 3".
    who: "mother", if not the speaker.
    """

    examples = ("I'm allergic to celery", "what do you know about me?")
    kind: Literal["allergy", "diet", "access", "dislike", "budget", "home", "date"] | None = None
    what: str = ""
    who: str = ""
    forget: bool = False
    statements: RulesOnly[tuple[Statement, ...]] = ()
    in_passing: RulesOnly[bool] = False
    """The message is mainly about something else."""

    def covers(self, other: Request) -> bool:
        if not isinstance(other, AboutMe):
            return False
        if not other.what:
            return not self.statements
        # A model words a sum, an address or a date in its own way.
        by_kind = other.kind in ("budget", "home", "date")
        return any(
            each.kind == other.kind if by_kind else is_same_thing(each.what, other.what)
            for each in self.statements
        )
