"""The states that addresses name, and roughly where each lies."""

from agent.domain.geo import Point
from agent.text import fold, word_table

_STATES = word_table(__file__, "regions")["us_states"]
_CODES: dict[str, str] = {
    fold(spelling): code for code, state in _STATES.items() for spelling in (code, state["name"])
}


def state_code(text: str) -> str | None:
    return _CODES.get(fold(text.replace(".", "")))


def km_to_state(origin: Point, code: str) -> float | None:
    """About the least distance to anywhere in that state."""
    if code not in _STATES:
        return None
    south, north, west, east = _STATES[code]["bounds"]
    nearest = Point(
        latitude=min(max(origin.latitude, south), north),
        longitude=min(max(origin.longitude, west), east),
    )
    return origin.km_to(nearest)
