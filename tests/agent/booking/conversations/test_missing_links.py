import pytest

from agent.domain.lists import Values

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def settings(tavily):
    return tavily.settings


async def test_a_missing_link_is_looked_up_once_and_kept(ana, tavily):
    url = "https://resy.com/cities/washington-dc/venues/pier-5"
    tavily.publish(url, "Oysters.", title="Pier 5 - Washington, DC", found_by="Pier 5")
    (answer,) = await ana.say("book Pier 5 on Friday at 8 for 2")
    assert answer.buttons["Open Resy"] == f"{url}?date=2049-03-05&seats=2"
    assert "Open Resy" in (await ana.say("book Pier 5 on Saturday at 8 for 2"))[0].labels
    assert len(tavily.called("search")) == 1


async def test_a_link_for_another_city_or_name_is_refused_and_not_sought_again(ana, tavily):
    for path, title in [("boston-ma/pier-5", "Pier 5 - Boston"), ("dc/pier-6", "Pier 6 - DC")]:
        tavily.publish(
            f"https://resy.com/cities/{path}", "Oysters.", title=title, found_by="Pier 5"
        )
    for day in ("Friday", "Saturday"):
        (answer,) = await ana.say(f"book Pier 5 on {day} at 8 for 2")
        assert "Call them on 202-555-0105" in answer.text
    assert len(tavily.called("search")) == 1


async def test_a_failed_look_up_leaves_the_phone_number(ana, tavily):
    tavily.fail("search", 432)
    assert "Call them on" in (await ana.say("book Pier 5 on Friday at 8 for 2")).text


@pytest.mark.settings(lookup_credits=1)
async def test_look_ups_stop_when_the_days_credits_are_spent(ana, tavily):
    await ana.say("book Blue Door on Friday at 8 for 2")
    assert "Call them on" in (await ana.say("book Pier 5 on Friday at 8 for 2")).text
    assert len(tavily.called("search")) == 1


async def test_a_link_is_taken_only_for_the_branch_at_the_entrys_address(ana, tavily):
    await ana.has(*(Values(name="Saffron", address=at) for at in ("1 Dock Rd", "2 Hill St")))
    url, text = "https://resy.com/cities/dc/saffron", "2 Hill St, Washington, DC 20001"
    tavily.publish(url, text, title="Saffron - Washington, DC", found_by="Saffron")
    for branch, offered in (("1 Dock Rd", False), ("2 Hill St", True)):
        which = await ana.say("book Saffron on Friday at 8 for 2")
        (answer,) = await which.tap(f"Saffron ({branch})")
        assert ("Open Resy" in answer.labels) is offered


@pytest.mark.settings(lookup_credits=1)
async def test_a_new_list_earns_no_more_look_ups(ana, tavily):
    for name, place in (("One", "Blue Door"), ("Two", "Red Gate")):
        await ana.say(f"new list called {name}")
        await ana.say(f"add {place}")
    assert len(tavily.called("search")) == 1
