import shutil

from adapters.postgres.connections import open_pool
from adapters.postgres.schema import MIGRATIONS, migrate

THE_TABLE = "book Heron tomorrow at 8 for 2"


async def test_a_house_booking_offers_a_members_needs_but_not_in_a_group(group, chat):
    await chat.say("I'm allergic to sesame and my aunt is vegan")
    question = (await chat.say(THE_TABLE)).offering("Confirm")
    assert "I'm allergic to sesame" in question.text
    assert "vegan" not in question.text
    assert "sesame" not in (await chat.in_group().say(THE_TABLE)).text


async def test_remember_me_is_the_record_that_me_shows(group, ada):
    await group.books(ada, f"{THE_TABLE}, I'm allergic to onions, ada@example.com")
    assert "onions" not in (await ada.say("/me")).text
    await ada.messages.tap("Remember me")
    known = await ada.say("/me")
    assert "ada@example.com" in known.text
    assert "allergy: its sources mention onion" in (await ada.say("/search Quince")).text

    await known.tap("Drop I'm allergic to onions")
    assert "onions" not in (await ada.say("book Heron on Sunday at 8 for 2")).text


async def test_the_guests_that_release_0_1_remembered_come_through(blank_database_url, tmp_path):
    for file in sorted(MIGRATIONS.glob("*.sql"))[:11]:
        shutil.copy(file, tmp_path)
    await migrate(blank_database_url, tmp_path)
    wishes = {"allergies": ["nut allergy", "2 are vegan"], "access": ["a pram"], "seating": []}
    async with open_pool(blank_database_url) as pool:
        person = await pool.fetchval("INSERT INTO people (name) VALUES ('Cy') RETURNING id")
        guest = {"phone": "202-555-0143", "email": None, "wishes": wishes}
        await pool.execute("INSERT INTO remembered_guests VALUES ($1, $2)", person, guest)
        await migrate(blank_database_url)
        rows = await pool.fetch("SELECT kind, words FROM personal_details")
    assert dict(map(tuple, rows)) == {
        "allergy": "nut allergy",
        "diet": "2 are vegan",
        "access": "a pram",
        "phone": "202-555-0143",
    }
