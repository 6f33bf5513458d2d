from datetime import date

import pytest

from agent.domain.lists import DiningList, Stay, Values
from agent.trips.rules import parse_trip
from tests.guides import entry, guide
from tests.standins.tavily import Tavily

HOME = DiningList(id=1, name="Our list", city="Washington DC", timezone="America/New_York")


@pytest.mark.parametrize(
    ("text", "values"),
    {
        "we're in nyc jan 22-24, staying in the west village. where should we eat": (
            "nyc|01-22|01-24|west village"
        ),
        "We're in New York January 22 to 24": "New York|01-22|01-24|",
        "march 3-5 I'll be in Lisbon for work": "Lisbon|03-03|03-05|",
        "heading to Portland, Maine from June 30 to July 2": "Portland, Maine|06-30|07-02|",
        "plan a trip to chicago": "chicago|||",
    }.items(),
)
def test_a_trip_is_read(text, values):
    request = parse_trip(text, HOME).request
    first, _, last = request.dates.partition(" to ")
    assert "|".join([request.city, first[5:], last[5:], request.staying]) == values


@pytest.mark.parametrize(
    "text",
    [
        *("we're in dc this weekend", "we're in the mood for thai tonight", "i'm in chicago"),
        *("we're going to Juniper on friday", "my sister is visiting next month", "back to dc"),
        *("we're in shaw tonight", "I'm in for friday", "we're in Georgetown tonight"),
    ],
)
def test_other_talk_is_no_trip(text):
    assert parse_trip(text, HOME) is None


def test_a_trip_keeps_its_own_clock(time_machine):
    time_machine.move_to("2049-03-02T20:00:00+00:00")
    stay = Stay(first_day=date(2049, 3, 3), last_day=date(2049, 3, 4))
    assert HOME.but(timezone="Asia/Tokyo", stay=stay).is_under_way
    assert not HOME.but(stay=stay).is_under_way


class TestConversations:
    @pytest.fixture
    async def settings(self):
        async with Tavily() as tavily:
            places = [
                entry(name, address=f"{at} W Lake St, Chicago, IL")
                for at, name in enumerate(("Lakeside", "Elevated"), start=100)
            ]
            page = guide(*places, title="The 38 Best Restaurants in Chicago")
            tavily.publish("https://chicago.eater.com/maps/38-best-restaurants-in-chicago", page)
            yield tavily.settings | {"lookup_credits": 0}

    @pytest.fixture
    async def cards(self, chat, partner, clock):
        await chat.has(Values(name="Fig", cuisine="Thai"))
        said = "we're in chicago march 12-14, staying in the west loop. where should we eat"
        return await partner.say(said)

    @pytest.mark.channels("telegram", "slack")
    async def test_its_finds_are_kept_apart_across_a_restart(self, cards, chat, partner, bot):
        assert {each.name for each in cards.cards} == {"Lakeside", "Elevated"}
        first = cards.cards[0].name
        await bot.restart()
        await partner.say("add 1")
        await (await partner.say("add via carota and semma for the chicago trip")).tap("Confirm")
        assert "Our list" in (await partner.say("ok back to dc")).text
        await (await partner.say("add Tern")).tap("Confirm")
        assert await partner.listed() == ["Fig", "Tern"]
        assert "Semma" not in (await partner.say("/list")).text
        trip = await (await chat.say("/trip")).tap("Chicago list")
        assert all(each in trip.text for each in ("3 places", "Semma", first))

    async def test_tonight_and_near_me_mean_there_only_on_its_days(self, cards, chat, clock):
        assert "Lakeside" not in (await chat.say("where should we eat tonight")).text
        assert "Lakeside" in (await chat.say("somewhere nice in chicago")).text
        clock.jump(3, 13, 12)
        found = await chat.say("where should we eat tonight near me")
        assert "Lakeside" in found.text
        assert "Fig" not in found.text
        await chat.say("I booked Lakeside tonight at 8 for 2")
        assert "Lakeside" in (await chat.say("/bookings")).text
        starts_at = await chat.bot.parts.pool.fetchval("SELECT starts_at FROM plans")
        assert starts_at.hour == 2  # 8 pm in Chicago, and not in Washington.
        clock.jump(3, 16, 12)
        assert "Lakeside" not in (await chat.say("where should we eat tonight")).text

    async def test_a_trips_places_carry_allergy_warnings(self, cards, chat, partner):
        await cards.cards[0].tap("Add")
        await chat.say("I'm allergic to wheat")
        found = await partner.say("levantine in chicago")
        assert [each.text.count("allergy") for each in found] == [1, 1]

    async def test_what_is_missing_is_asked_for_and_a_trip_can_be_called_off(self, chat, clock):
        assert "Where are you going" in (await chat.say("/trip")).text
        assert "When are you in Chicago" in (await chat.say("chicago")).text
        assert "Fri Mar 12 to Sun Mar 14" in (await chat.say("12-14 march")).text
        await (await chat.say("cancel the chicago trip")).tap("Confirm")
        assert await chat.bot.parts.pool.fetchval("SELECT count(*) FROM lists") == 1


class TestSavedArticles:
    @pytest.fixture
    def settings(self, tmp_path):
        (folder := tmp_path / "pages").mkdir()
        for name, city in (("Hometown", "Washington DC"), ("Lakeside", "Chicago")):
            title = f"The Best Restaurants in {city}"
            places = [entry(f"{name} {each}", address=None) for each in ("Grill", "Oven", "Table")]
            matter = f"---\nsource: https://fork.example/{name}\ntitle: {title}\n---\n"
            (folder / f"{name}.md").write_text(matter + guide(*places, title=title))
        return {"pages_dir": folder}

    async def test_a_trip_reads_only_those_about_its_city(self, chat, clock):
        cards = (await chat.say("we're in Chicago March 12 to 14")).cards
        assert {each.name.split()[0] for each in cards} == {"Lakeside"}
        boston = await chat.say("we're in Boston April 2 to 4")
        assert "None of the saved articles is about Boston" in boston.text
