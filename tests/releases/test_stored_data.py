"""What release 0.1 stored still opens, and what it left unfinished can be finished.

`0.1/make.py` is the conversation that led up to these.
"""

import pytest

from_dump_and_backup = pytest.mark.parametrize(
    "old_database_url", ["database.sql", "backup.zip"], indirect=True
)

ON_THE_SHEET = ["Fig Tree", "Lune", "Pier Nine", "Wren"]
LISTED = ["Juniper & Ash", "Hanok Table", "Osteria Lunetta", *ON_THE_SHEET, "Comal Azul"]

PLANS = """
    SELECT place ->> 'name', to_char(starts_at AT TIME ZONE 'America/New_York', 'Dy HH24:MI'), party
    FROM plans WHERE stage = 'booked' ORDER BY id
"""
RESERVATIONS = """
    SELECT guest ->> 'name', venues.details ->> 'name',
           to_char(starts AT TIME ZONE 'America/New_York', 'Dy HH24:MI'), party
    FROM reservations JOIN venues ON venues.id = venue_id
    WHERE status = 'booked' ORDER BY reservations.id
"""
FRIDAYS_PLAN = ("Juniper & Ash", "Fri 19:30", 4)
CYS_TABLE = ("Cy", "The Copper Quince", "Sat 19:00", 4)


async def visits(chat):
    """Each visited place's days of the month and ratings."""
    return {
        entry.name: [(visit.on.day, visit.rating) for visit in entry.own.visits]
        for entry in await chat.entries()
        if entry.own.visits
    }


@from_dump_and_backup
async def test_everything_is_there_and_each_queued_job_took_effect_once(upgraded):
    assert await upgraded.ana.listed() == LISTED  # Comal Azul's Add was still to be handled.
    assert "Add" not in upgraded.waiting("tapped card").labels
    assert await visits(upgraded.ana) == {
        "Osteria Lunetta": [(28, 5)],
        "Fig Tree": [(1, 4), (2, 2)],  # The second had been understood, and not acted on.
        "Hanok Table": [(27, 5)],  # Its message had not been read.
        "Pier Nine": [(1, 3)],
    }
    assert await upgraded.rows("SELECT id FROM inbox WHERE handled_at IS NULL") == []
    assert await upgraded.rows(PLANS) == [FRIDAYS_PLAN]
    assert await upgraded.rows(RESERVATIONS) == [CYS_TABLE]

    assert upgraded.sheet.tab.names == ON_THE_SHEET  # Wren was still to be written.
    notes = {entry.name: entry.own.notes for entry in await upgraded.ana.entries()}
    assert notes["Pier Nine"] == "Go early"  # Typed in the sheet, and still to be read.


@from_dump_and_backup
async def test_open_cards_and_paused_list_changes_take_a_yes(upgraded):
    await upgraded.waiting("card").tap("Add")
    await upgraded.waiting("removal").tap("Confirm")
    await upgraded.waiting("import").tap("Confirm")
    kept = [name for name in LISTED if name != "Lune"]
    added = ["Magnolia Supper Club", "Oak Room", "Salt Cellar"]
    assert await upgraded.ana.listed() == kept + added
    assert upgraded.sheet.tab.names == ["Fig Tree", "Pier Nine", "Wren", "Oak Room", "Salt Cellar"]


async def test_open_cards_and_paused_proposals_take_a_no(upgraded):
    await upgraded.waiting("card").tap("Skip")
    for name in ("removal", "import", "plan move", "house booking", "house cancellation"):
        await upgraded.waiting(name).tap("Cancel")
    assert await upgraded.rows("SELECT count(*) FROM proposals WHERE decision = 'no'") == [(6,)]
    assert await upgraded.ana.listed() == LISTED
    assert await upgraded.rows(PLANS) == [FRIDAYS_PLAN]
    assert await upgraded.rows(RESERVATIONS) == [CYS_TABLE]


async def test_the_buttons_on_old_messages_still_work(upgraded):
    old = upgraded.ana.messages
    [added] = [message for message in old if message.text.startswith("3. Osteria Lunetta")]
    assert "Dupont Circle" in (await added.tap("Details")).text
    more = (await old.tap("More")).cards
    assert more
    assert not {card.name for card in more} & {*LISTED, "Magnolia Supper Club"}
    [recorded] = [each for each in upgraded.ben.messages if "visit to Pier Nine" in each.text]
    await recorded.tap("Undo")
    assert "Pier Nine" not in await visits(upgraded.ana)


@from_dump_and_backup
async def test_a_stored_rating_is_its_authors_and_another_joins_it(upgraded):
    await upgraded.ana.say("I give Osteria Lunetta a 3")
    diary = (await upgraded.ana.say("/diary")).text
    assert "Osteria Lunetta · Sun 28 Feb 2049\nBen 5/5\nAna 3/5" in diary
    assert "Pier Nine · Mon 1 Mar 2049\nBen 3/5" in diary
    assert "5 meals" in diary


async def test_a_plan_is_moved(upgraded):
    await upgraded.waiting("plan move").tap("Confirm")
    assert await upgraded.rows(PLANS) == [("Juniper & Ash", "Sun 20:00", 4)]


async def test_a_plan_is_called_off_with_its_reminders(upgraded):
    await upgraded.waiting("plan cancellation").tap("Confirm")
    assert await upgraded.rows(PLANS) == []
    assert await upgraded.reach(4, "10:00") == {}


async def test_house_bookings_are_confirmed_and_given_up(upgraded):
    await upgraded.waiting("house booking").tap("Confirm")
    await upgraded.waiting("house cancellation").tap("Confirm")
    assert await upgraded.rows(RESERVATIONS) == [("Dee", "Tamarind Porch", "Sat 18:00", 2)]


async def test_a_person_is_erased(upgraded):
    question = upgraded.waiting("erasure")
    await question.tap(question.labels[0])
    people = await upgraded.rows("SELECT name FROM people")
    assert {name for (name,) in people} == {"Ana", "Ben", "Cy"}


@pytest.mark.parametrize("typed", [True, False], ids=["typed", "tapped"])
async def test_a_half_filled_booking_needs_only_its_time(upgraded, typed):
    ana = upgraded.ana
    link = await (ana.say("7:30 pm") if typed else ana.messages.tap("7:30 pm"))
    await link.tap("I booked it")
    assert await upgraded.rows(PLANS) == [FRIDAYS_PLAN, ("Hanok Table", "Sat 19:30", 3)]


async def test_a_follow_up_keeps_the_last_searchs_cuisine(upgraded):
    found = await upgraded.ben.in_group("ideas").say("with cocktails")
    assert "Hanok Table" in found.text
    assert "Comal Azul" not in found.text  # It has cocktails too, and is not Korean.


async def test_a_poll_keeps_its_vote_takes_another_and_closes_on_time(upgraded):
    group, poll = upgraded.ana.in_group(), upgraded.waiting("poll")
    await poll.tap("Hanok Table")
    assert await upgraded.rows("SELECT place, count(*) FROM votes GROUP BY place") == [("e2", 2)]
    await upgraded.reach(3, "15:05")
    assert "Hanok Table" not in poll.labels
    assert "Hanok Table" in group.messages.offering("Book").text


@from_dump_and_backup
async def test_reminders_come_when_they_were_due(upgraded):
    await upgraded.reach(3, "15:05")  # The poll closes.
    for day, time, people, place in (
        (4, "10:00", {"Ana", "Ben"}, "Juniper & Ash"),
        (5, "19:00", {"Cy"}, "The Copper Quince"),
        (6, "10:00", {"Ana", "Ben"}, "Juniper & Ash"),
        (6, "21:00", {"Cy"}, "The Copper Quince"),
    ):
        told = await upgraded.reach(day, time)
        assert {person for person, text in told.items() if place in text} == people
    await upgraded.ana.messages.tap("5")
    await upgraded.cy.messages.tap("4")
    assert (await visits(upgraded.ana))["Juniper & Ash"] == [(5, 5)]
    assert await upgraded.rows("SELECT rating FROM reservations") == [(4,)]
