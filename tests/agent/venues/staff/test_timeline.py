import io

from PIL import Image, ImageColor

from agent.venues.reservations import GuestHistory, Status
from agent.venues.staff import timeline
from agent.venues.staff.day_schedule import DaySchedule
from tests.house import FRIDAY, at, party, venue

PARTIES = [
    party(1, (1,), clock="17:00", status=Status.SEATED),
    party(2, (2,), clock="18:30"),
    party(3, (3, 4), size=7, clock="20:00"),
    party(4, (), status=Status.WAITING),
]
BOOK = DaySchedule(venue(), FRIDAY, PARTIES, [], {3: GuestHistory(notes=("allergic to nuts",))})


def test_lateness_overstays_and_an_allergy_from_an_earlier_visit_are_marked():
    bars = timeline.bars_of(BOOK, at("18:45"))
    assert [(each.style.label, each.ends, each.has_allergy) for each in bars] == [
        ("Over time", at("18:45"), False),
        ("Late", at("20:00"), False),
        ("Booked", at("21:30"), True),
    ]


def test_a_party_is_drawn_in_its_tables_row_at_its_time():
    picture = Image.open(io.BytesIO(timeline.draw_timeline(BOOK, at("18:45"))))
    an_hour = (timeline.WIDTH - timeline.LEFT - timeline.RIGHT) / 5

    def colour(table, hours_after_five):
        x, y = (
            timeline.LEFT + an_hour * hours_after_five,
            timeline.TOP + timeline.ROW * (table - 0.5),
        )
        return picture.getpixel((x, y))

    assert colour(2, 2.8) == ImageColor.getrgb(timeline.LATE.fill)
    assert colour(4, 4.2) == ImageColor.getrgb(timeline.BOOKED.fill)
    assert colour(4, 2.8) == ImageColor.getrgb(timeline.WHITE)


def test_the_largest_room_still_fits_in_a_photo():
    parties = [party(n, (n,)) for n in range(1, 301)]
    book = DaySchedule(venue(tables=(2,) * 300), FRIDAY, parties, [], {})
    assert sum(Image.open(io.BytesIO(timeline.draw_timeline(book, at("12:00")))).size) < 10_000
