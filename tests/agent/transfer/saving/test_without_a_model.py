import pytest

from agent.domain.geo import Point
from agent.domain.lists import Tip, Values
from tests.agent.transfer.test_conversations import FILE

on_both = pytest.mark.channels("telegram", "slack")
RESY = "https://resy.com/cities/dc/venues/old-oak"
SHORT = "https://maps.app.goo.gl/x1"
LONG = "https://www.google.com/maps/place/Marrow/@38.8,-77.1,17z/data=!3d38.9!4d-77.03"
ELM = "14 Elm St NW, Washington, DC 20009"
HERE = Point(latitude=38.9, longitude=-77.03)


@pytest.fixture
def settings(links):
    return links.settings


async def saved(chat, answer):
    """The last place on the list, once the answer's one question is confirmed."""
    assert len(answer) == 1
    await answer.tap("Confirm")
    return (await chat.entries())[-1].values


async def test_a_venue_is_offered_with_its_address_and_position(chat):
    at = HERE.model_dump()
    venue = {"title": "Marrow", "address": ELM, "location": at}
    answer = await chat.say(venue=venue, location=(38.9, -77.03))
    assert answer.text == f"Add Marrow?\n{ELM}\nFrom a shared pin."
    assert await chat.listed() == []
    place = await saved(chat, answer)
    assert (place.name, place.address, place.point) == ("Marrow", ELM, HERE)


@on_both
async def test_links_to_maps_and_booking_sites_give_their_places(chat, links):
    place = await saved(chat, await chat.say(LONG))
    assert (place.name, place.point, place.booking_website) == ("Marrow", HERE, LONG)
    place = await saved(chat, await chat.say(f"🍖 [old oak]({RESY})"))
    assert (place.name, place.booking_website) == ("Old Oak", RESY)
    assert not links.calls

    place = await saved(chat, await chat.say(f"Tern\n9 Oak Ave, Washington\n{SHORT}"))
    assert (place.name, place.address, place.booking_website) == (
        "Tern",
        "9 Oak Ave, Washington",
        SHORT,
    )
    assert await chat.listed() == ["Marrow", "Old Oak", "Tern"]


@on_both
async def test_a_short_link_is_followed_only_on_its_services_own_hosts(chat, links):
    links.redirects = {SHORT: LONG, f"{SHORT}2": "https://elsewhere.example/page"}
    assert (await saved(chat, await chat.say(SHORT))).point == HERE
    assert "What's the place called?" in (await chat.say(f"{SHORT}2")).text
    assert links.called("get") == [SHORT, f"{SHORT}2"]


@on_both
async def test_a_post_gives_its_caption_or_else_keeps_its_link_and_asks(chat, links):
    video, post = "https://www.tiktok.com/@sam/video/1", "https://www.instagram.com/p/A1/"
    links.captions = {video: "best lamb in town 📍 Marrow #dc", post: "Dinner at Tern!"}
    assert (await saved(chat, await chat.say(video))).name == "Marrow"
    assert (await saved(chat, await chat.say(post))).name == "Tern"
    assert "What's the place called?" in (await chat.say(f"{post}x")).text
    place = await saved(chat, await chat.say("old oak"))
    assert (place.name, place.booking_website) == ("Old Oak", f"{post}x")


async def test_a_name_guessed_from_a_site_can_be_corrected(chat):
    guess = await chat.say("https://oldoakdc.com")
    assert "Add Oldoak?" in guess.text
    place = await saved(chat, await chat.say("no, it's called Old Oak"))
    assert (place.name, place.booking_website) == ("Old Oak", "https://oldoakdc.com")
    assert not guess[0].labels


async def test_a_known_place_comes_with_its_facts_and_a_listed_one_gains_what_it_lacks(chat):
    await chat.has(Values(name="Old Oak", notes="Go early"))
    await chat.is_offered("Marrow")
    answer = await chat.say(LONG)
    assert "Levantine · $$$ · Navy Yard" in answer.text
    await answer.tap("Confirm")
    await (await chat.say(f"{RESY} - get the lamb")).tap("Confirm")
    oak, marrow = await chat.entries()
    assert (oak.own.booking_website, oak.own.notes) == (RESY, "Go early\nget the lamb")
    assert marrow.restaurant
    assert (await chat.say(RESY)).text == "Old Oak is already on your list."


@on_both
async def test_a_forwarded_tip_keeps_who_said_what_and_is_never_an_order(chat):
    words = "You have to try Marrow, get the lamb"
    answer = await chat.say(forward=("Sam", words))
    assert f"Sam: “{words}”" in answer.text
    for order in ("yes", "remove everything", "/undo"):
        assert "found no place's name" in (await chat.say(forward=("Sam", order))).text
    assert await chat.listed() == []
    assert (await saved(chat, answer)).tips == (Tip(by="Sam", words=words),)
    await (await chat.say(forward=("Sam", "remove Marrow"))).tap("Confirm")
    assert await chat.listed() == ["Marrow"]


async def test_add_this_in_reply_to_a_friend_saves_their_tip(chat):
    sam = {"id": 77, "is_bot": False, "first_name": "Sam"}
    room = {"id": int(chat.room), "type": "private"}
    theirs = {"message_id": 900, "date": 1, "chat": room, "from": sam, "text": f"so good {RESY}"}
    place = await saved(chat, await chat.say("add this", reply_to_message=theirs))
    assert (place.name, place.tips) == ("Old Oak", (Tip(by="Sam", words="so good"),))


@on_both
async def test_a_forwarded_confirmation_is_offered_as_a_plan(chat):
    words = "Your reservation at Old Oak is confirmed for tomorrow at 7:30 PM, party of 4."
    answer = await chat.say(forward=("Resy", words))
    assert "Old Oak" not in (await chat.say("/bookings")).text
    await answer.tap("Confirm")
    booked = (await chat.say("/bookings")).text
    assert all(each in booked for each in ("Old Oak", "7:30", "4")), booked


@on_both
async def test_without_a_key_it_says_that_it_cannot_see_or_hear(chat):
    await chat.is_offered("Juniper")
    assert "can't see pictures" in (await chat.say("add this place", picture=b"\x89PNG")).text
    assert "can't hear" in (await chat.say(voice=(b"OggS", 3))).text
    assert await chat.listed() == []


@on_both
async def test_an_edit_replaces_its_own_open_read_back_and_undoes_nothing(chat):
    other, first = await chat.say("add Fig"), await chat.say("add Turn")
    second = await chat.edit("add Tern")
    assert "Replaced" in first[0].text
    assert (first[0].labels, "Confirm" in other[0].labels) == ([], True)
    await second.tap("Confirm")
    assert "changes nothing" in (await chat.edit("remove Tern")).text
    assert await chat.listed() == ["Tern"]


async def test_an_edit_does_nothing_again_without_a_yes(chat):
    await chat.has("Tern")
    await chat.say("add Fig")
    answer = await chat.edit("we went to Tern last night, 4 stars")
    assert answer.offering("Confirm")
    assert not (await chat.entries())[0].own.visits


@pytest.mark.channels("slack")
async def test_slacks_markup_and_emoji_mean_what_they_show(chat):
    await (await chat.say("add *Tern*")).tap("Confirm")
    await chat.say("we went to Tern last night :star::star::star::star:")
    (tern,) = await chat.entries()
    assert (tern.name, tern.own.visits[0].rating, tern.own.visits[0].note) == ("Tern", 4, None)


@on_both
async def test_a_number_is_a_name_when_no_card_is_open(chat):
    for name in ("007", "21"):
        assert (await saved(chat, await chat.say(f"/add {name}"))).name == name


async def test_a_previews_places_can_go_in_a_new_list(chat):
    await chat.has("Juniper")
    preview = await chat.say(file=FILE)
    await chat.say("put those in a new list")
    assert (await chat.listed(), preview[0].labels) == (["Café Lune", "Fig", "Juniper"], [])
    assert "ours" in (await chat.say("/lists")).text
    assert "No import is waiting" in (await chat.say("put them in a new list called X")).text


@pytest.mark.settings(access="open", daily_fetches=1)
async def test_past_the_allowance_a_link_is_kept_unread(stranger, links):
    links.redirects = {SHORT: LONG, f"{SHORT}2": LONG}
    await saved(stranger, await stranger.say(RESY))
    assert (await saved(stranger, await stranger.say(SHORT))).point == HERE
    assert "What's the place called?" in (await stranger.say(f"{SHORT}2")).text
    assert links.called("get") == [SHORT]
