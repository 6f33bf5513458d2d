"""A day's schedule as a picture for a phone: tables down the side, time across, parties as bars."""

import io
import unicodedata
from datetime import datetime, timedelta
from functools import cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from agent.language import formatting
from agent.venues.reservations import Reservation, Status
from agent.venues.staff.day_schedule import DaySchedule

WIDTH, LEFT, RIGHT, TOP, ROW, FOOT = 1080, 130, 30, 150, 74, 130
# A larger room is drawn without its empty tables, and then cut short, to fit in a photo.
ALL_TABLES_UP_TO, MOST_ROWS = 30, 100
HOUR, SHORTEST_VIEW = timedelta(hours=1), timedelta(hours=4)

SMALLEST_TYPE = 23
INK, FAINT, GRID, STRIPE, WHITE = "#1b1f24", "#5f6b76", "#d5dae0", "#f4f6f8", "#ffffff"
ALLERGY, NOW = "#d1141e", "#1b1f24"


class BarStyle(NamedTuple):
    label: str
    fill: str
    ink: str = INK


BOOKED = BarStyle("Booked", "#bcd8fa")
SEATED = BarStyle("Seated", "#1d7a46", WHITE)
LATE = BarStyle("Late", "#ffb020")
OVERSTAYING = BarStyle("Over time", "#0d3d23", WHITE)
GONE = BarStyle("Left", "#e2e5e9", FAINT)
HELD = BarStyle("Held", "#fdf0c4")
EVENT = BarStyle("Event", "#6b46c1", WHITE)
BLOCKED = BarStyle("Blocked", "#6e7781", WHITE)


class Bar(NamedTuple):
    tables: tuple[int, ...]
    starts: datetime
    ends: datetime
    style: BarStyle
    name: str
    detail: str = ""
    has_allergy: bool = False


def bars_of(schedule: DaySchedule, now: datetime) -> list[Bar]:
    """Those who have left come first, so that whoever took their table early is drawn over them."""
    parties = sorted(
        schedule.at_tables, key=lambda each: (each.status is not Status.LEFT, each.starts)
    )
    blocks = [
        Bar((each.table,), each.starts, each.ends, BLOCKED, "Blocked") for each in schedule.blocks
    ]
    return [*(_bar(schedule, each, now) for each in parties), *blocks]


def draw_timeline(schedule: DaySchedule, now: datetime) -> bytes:
    """A PNG, for a schedule with at least one party at a table."""
    bars = bars_of(schedule, now)
    chart = _Chart(schedule, bars)
    chart.draw_grid()
    chart.draw_now(now)
    for bar in bars:
        chart.draw_bar(bar)
    chart.draw_legend(bars)
    png = io.BytesIO()
    chart.image.save(png, "PNG")
    return png.getvalue()


def _bar(schedule: DaySchedule, party: Reservation, now: datetime) -> Bar:
    is_today = schedule.day == schedule.venue.service_day(now)
    style = {Status.SEATED: SEATED, Status.LEFT: GONE, Status.HELD: HELD}.get(party.status, BOOKED)
    ends, detail = party.ends, str(party.party)
    if party.is_late(now):
        style, detail = LATE, f"{party.party}, late"
    elif party.status is Status.SEATED and party.ends < now and is_today:
        style, ends, detail = OVERSTAYING, now, f"{party.party}, over"
    elif party.is_event and party.status is not Status.LEFT:
        style = EVENT
    name = _drawable(party.guest.name) or party.reference
    has_allergy = style is not GONE and bool(schedule.allergies(party))
    return Bar(party.tables, party.starts, ends, style, name, detail, has_allergy)


class _Chart:
    def __init__(self, schedule: DaySchedule, bars: list[Bar]) -> None:
        self.schedule, self.venue = schedule, schedule.venue
        in_use = {table for bar in bars for table in bar.tables}
        tables = [number for area in self.venue.rules.areas.values() for number in area]
        if len(tables) > ALL_TABLES_UP_TO:
            tables = [each for each in tables if each in in_use]
        self.rows = {table: row for row, table in enumerate(tables[:MOST_ROWS])}
        self.left_out = len(self.venue.rules.tables) - len(self.rows)
        parties = [bar for bar in bars if bar.style is not BLOCKED]
        # A lunch that is over would take half of the evening's width.
        first = min(bar.starts for bar in [b for b in parties if b.style is not GONE] or parties)
        self.first = first - timedelta(minutes=self.venue.local(first).minute)
        length = max(max(bar.ends for bar in parties) - self.first, SHORTEST_VIEW)
        self.hours = -(-length // HOUR)
        self.bottom = TOP + ROW * len(self.rows)
        self.image = Image.new("RGB", (WIDTH, self.bottom + FOOT), WHITE)
        self.pen = ImageDraw.Draw(self.image)

    def draw_grid(self) -> None:
        rules, coming = self.venue.rules, self.schedule.coming
        day = f"{formatting.day(self.schedule.day)} - {sum(each.party for each in coming)} covers"
        self._text(24, 20, _drawable(self.venue.title), 40, INK, WIDTH - 48)
        self._text(24, 68, day, 28, FAINT, WIDTH - 48)
        for table, row in self.rows.items():
            top = TOP + ROW * row
            self.pen.rectangle((0, top, WIDTH, top + ROW), WHITE if row % 2 else STRIPE)
            name = _drawable(rules.table_name(table)) or str(table)
            self._text(16, top + 8, name, 30, INK, LEFT - 20)
            self._text(16, top + 43, f"seats {rules.tables[table - 1]}", 22, FAINT, LEFT - 20)
        for hour in range(self.hours + 1):
            at = self.first + HOUR * hour
            self.pen.line((self._x(at), TOP - 6, self._x(at), self.bottom), GRID, 2)
            if self.hours <= 14 or not hour % 2:
                local = self.venue.local(at)
                label = f"{local.hour % 12 or 12}{'a' if local.hour < 12 else 'p'}"
                self.pen.text((self._x(at), TOP - 12), label, INK, _font(28), anchor="ms")

    def draw_now(self, now: datetime) -> None:
        if self.first <= now <= self.first + HOUR * self.hours:
            x = self._x(now)
            self.pen.line((x, TOP - 6, x, self.bottom + 6), NOW, 4)
            self.pen.text((x, self.bottom + 30), "now", NOW, _font(26), anchor="ms")

    def draw_bar(self, bar: Bar) -> None:
        """Neighbouring rows make one bar."""
        left, right = self._x(bar.starts) + 2, self._x(bar.ends) - 2
        rows = sorted(self.rows[each] for each in bar.tables if each in self.rows)
        for _, run in groupby(
            enumerate(rows if right - left > 20 else []), lambda at: at[1] - at[0]
        ):
            joined = [row for _, row in run]
            top, bottom = TOP + ROW * joined[0] + 4, TOP + ROW * (joined[-1] + 1) - 4
            outline = ALLERGY if bar.has_allergy else WHITE
            box = (left, top, right, bottom)
            self.pen.rounded_rectangle(
                box, 10, bar.style.fill, outline, 4 if bar.has_allergy else 1
            )
            room = right - left - 14
            self._text(left + 9, top + 4, bar.name, 27, bar.style.ink, room)
            self._text(
                left + 9, top + 35, bar.detail, 25, bar.style.ink, room - 30 * bar.has_allergy
            )
            if bar.has_allergy:
                self._allergy_mark(right - 20, top + 47)

    def draw_legend(self, bars: list[Bar]) -> None:
        x, y = 24.0, self.bottom + 48
        for style in dict.fromkeys(bar.style for bar in bars):
            self.pen.rounded_rectangle((x, y, x + 24, y + 26), 6, style.fill)
            self._text(x + 30, y, style.label, 24, INK, WIDTH)
            x += 48 + _font(24).getlength(style.label)
        self._allergy_mark(37, y + 53)
        more = f"   {self.left_out} more tables are not drawn." if self.left_out else ""
        self._text(58, y + 39, f"Allergy or diet{more}", 24, INK, WIDTH)

    def _allergy_mark(self, x: float, y: float) -> None:
        self.pen.circle((x, y), 14, ALLERGY)
        self.pen.text((x, y), "A", WHITE, _font(22), anchor="mm", stroke_width=0.6)

    def _x(self, at: datetime) -> float:
        share = (at - self.first) / (HOUR * self.hours)
        return LEFT + (WIDTH - LEFT - RIGHT) * min(max(share, 0), 1)

    def _text(self, x: float, y: float, text: str, size: int, ink: str, room: float) -> None:
        """Made a little smaller to fit, and then cut."""
        while size > SMALLEST_TYPE and _font(size).getlength(text) > room:
            size -= 1
        while text and _font(size).getlength(text) > room:
            text = text[:-1]
        self.pen.text((x, y), text, ink, _font(size), stroke_width=0.4)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _drawable(text: str) -> str:
    """Pillow's own font has no accents and no other alphabet."""
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().strip()
