"""The states that addresses name, and roughly where each lies."""

from agent.domain.geo import Point
from agent.text import fold

# Postal code, name, then south, north, west and east bounds, rounded outwards to half a degree.
_TABLE = """
AL,Alabama,30,35.5,-88.5,-84.5; AK,Alaska,51,71.5,-180,-129.5; AZ,Arizona,31,37.5,-115,-109
AR,Arkansas,33,37,-95,-89.5; CA,California,32.5,42.5,-124.5,-114; CO,Colorado,36.5,41.5,-109.5,-102
CT,Connecticut,40.5,42.5,-74,-71.5; DE,Delaware,38,40,-76,-75; FL,Florida,24,31.5,-88,-79.5
DC,District of Columbia,38.5,39,-77.5,-76.5; GA,Georgia,30,35.5,-86,-80.5
HI,Hawaii,18.5,22.5,-160.5,-154.5; ID,Idaho,41.5,49.5,-117.5,-111; IL,Illinois,36.5,43,-92,-87
IN,Indiana,37.5,42,-88.5,-84.5; IA,Iowa,40,44,-97,-90; KS,Kansas,36.5,40.5,-102.5,-94.5
KY,Kentucky,36,39.5,-90,-81.5; LA,Louisiana,28.5,33.5,-94.5,-88.5; ME,Maine,42.5,47.5,-71.5,-66.5
MD,Maryland,37.5,40,-79.5,-75; MA,Massachusetts,41,43,-74,-69.5; MI,Michigan,41.5,48.5,-90.5,-82
MN,Minnesota,43,49.5,-97.5,-89; MS,Mississippi,30,35.5,-92,-88; MO,Missouri,35.5,41,-96,-89
MT,Montana,44,49.5,-116.5,-104; NE,Nebraska,39.5,43.5,-104.5,-95; NV,Nevada,35,42.5,-120.5,-114
NH,New Hampshire,42.5,45.5,-73,-70.5; NJ,New Jersey,38.5,41.5,-76,-73.5
NM,New Mexico,31,37.5,-109.5,-103; NY,New York,40,45.5,-80,-71.5; OH,Ohio,38,42.5,-85,-80.5
NC,North Carolina,33.5,37,-84.5,-75; ND,North Dakota,45.5,49.5,-104.5,-96.5
OK,Oklahoma,33.5,37.5,-103.5,-94; OR,Oregon,41.5,46.5,-125,-116; TX,Texas,25.5,37,-107,-93.5
PA,Pennsylvania,39.5,42.5,-81,-74.5; RI,Rhode Island,41,42.5,-72,-71; UT,Utah,36.5,42.5,-114.5,-109
SC,South Carolina,32,35.5,-83.5,-78.5; SD,South Dakota,42,46,-104.5,-96
TN,Tennessee,34.5,37,-90.5,-81.5; VT,Vermont,42.5,45.5,-73.5,-71; VA,Virginia,36.5,39.5,-84,-75
WA,Washington State,45.5,49.5,-125,-116.5; WV,West Virginia,37,41,-83,-77.5
WI,Wisconsin,42,47.5,-93,-86; WY,Wyoming,40.5,45.5,-111.5,-104
"""
_ROWS = [row.split(",") for row in _TABLE.strip().replace("\n", "; ").split("; ")]
_BOUNDS = {code: tuple(map(float, bounds)) for code, _, *bounds in _ROWS}
_CODES = {fold(spelling): code for code, name, *_ in _ROWS for spelling in (code, name)}


def state_code(text: str) -> str | None:
    return _CODES.get(fold(text.replace(".", "")))


def km_to_state(origin: Point, code: str) -> float | None:
    """About the least distance to anywhere in that state."""
    if code not in _BOUNDS:
        return None
    south, north, west, east = _BOUNDS[code]
    nearest = Point(
        latitude=min(max(origin.latitude, south), north),
        longitude=min(max(origin.longitude, west), east),
    )
    return origin.km_to(nearest)
