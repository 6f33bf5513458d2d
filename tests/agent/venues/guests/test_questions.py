import pytest

pytestmark = pytest.mark.channels("telegram")


async def test_what_the_file_holds_is_answered_without_the_venues_name(ada):
    assert "noon–11 pm" in (await (await ada.say("what time do you close?")).tap("Quince")).text
    assert "202-555-0100" in (await ada.say("what's your phone number")).text
    assert "Cake for birthdays" in (await ada.say("any offers?")).text


async def test_any_other_question_goes_to_the_staff_once_the_guest_agrees(group, ada):
    host = await group.staff("Heron")
    offer = await ada.say("is there parking at Heron?")
    assert "parking" not in host.messages.text
    await ada.say("yes")
    await offer.tap("Ask the staff")
    assert [each.text.count("parking") for each in host.messages if "Ada" in each.text] == [1]
