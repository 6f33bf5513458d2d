"""What can be asked about a trip."""

from agent.understanding.requests import Request, RulesOnly

TRIP = "trip"


class PlanTrip(Request):
    """Scout another city for some dates."""

    examples = ("we're in New York January 22 to 24", "show my trips", "cancel the Chicago trip")
    city: str = ""
    dates: str = ""
    staying: str = ""
    cancel: RulesOnly[bool] = False
    back_home: RulesOnly[bool] = False
