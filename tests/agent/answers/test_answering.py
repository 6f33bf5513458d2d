"""Comparisons, dishes, prices, reasons and the list: from the facts alone, and by a model."""

import json
from datetime import date

import pytest

from agent.domain.lists import Cost, Diner, Values, Visit
from agent.domain.venues import HouseRules, Listing, VenueDetails
from agent.lists.changes import begin_change
from tests.agent.search.town import place

pytestmark = pytest.mark.channels("telegram")

FENNEL = place(
    "Fennel",
    "A candlelit room. Beers are $6. The tasting menu is $125. Tables fill up weeks in advance.\n"
    "Must-try dish: Crab on toast",
    price="$$$$",
    award="One Michelin star",
    phone="555 0100",
    address="1 Quay St",
)
JUNIPER = place("Juniper", "Loud and cheerful. Don't miss the lamb neck.", price="$$", rank=4.5)
TIP = Values(name="Casa Mia", notes="dave says get the wings", cuisine="Mexican")


@pytest.fixture
async def stocked(stock):
    return await stock(FENNEL, JUNIPER, place("Tern", "Oysters.", closed=True))


async def test_two_places_are_compared_and_stay_the_subject(chat, stocked):
    (answer,) = await chat.say("fennel or juniper?")
    assert answer.text.startswith("By price band: Juniper ($$), then Fennel ($$$$).")
    assert "One Michelin star" in answer.text and "“Loud and cheerful.” — The Table" in answer.text
    assert answer.labels == ["Fennel", "Book Fennel", "Juniper", "Book Juniper"]
    assert "By price band: Juniper" in (await chat.say("which one is cheaper")).text
    assert "“A candlelit room.”" in (await chat.say("which is more romantic")).text
    assert "lamb neck" in (await chat.say("what should we order at the second one")).text


async def test_dishes_dollars_and_getting_in_are_quoted_or_said_to_be_unknown(chat, stocked):
    for asked, told in {
        "how much is fennel": "“The tasting menu is $125.” — The Table, 3 Nov 2048\n“Beers",
        "what should we order there": "“Must-try dish: Crab on toast”",
        "is it hard to get in": "“Tables fill up weeks in advance.”",
        "is it ok with my shellfish allergy": "toast” — The Table, 3 Nov 2048\nMenus change",
        "their phone number, address and price range": "3 Nov 2048\nPhone: 555 0100",
        "how much is juniper": "No source that I've read prints its menu prices.",
        "is it hard to get in?": "No source that I've read says how hard it is to get in.",
    }.items():
        assert told in (await chat.say(asked)).text, asked


async def test_an_order_is_explained_from_the_stored_reasons(chat, stocked):
    await chat.is_offered(JUNIPER, FENNEL)
    answer = (await chat.say("why is juniper above fennel")).text
    assert "Ranks: The Table 4.5" in answer and "Ranks: The Table 4.0" in answer
    assert "ordered by how many guides recommend a place" in answer


async def test_the_list_is_counted_and_its_notes_and_closures_are_found(chat, bot, stocked):
    await chat.has(TIP, Values(name="Pia", visits=(Visit(on=date(2048, 3, 14), rating=4),)))
    assert "Nothing on your list is" in (await chat.say("has anything on my list closed?")).text
    list_id = (await chat.record()).list_id
    async with bot.transaction() as tx:
        change = await begin_change(tx, list_id, None, "setting up")
        await change.add(Values(), *await tx.catalogue.restaurants(stocked[2:], list_id))
    for asked, told in {
        "has anything on my list closed?": "Reported closed: Tern.",
        "what was that place dave told me about": "Casa Mia: “dave says get the wings”",
        "how many mexican places are on my list": "fits 1 of your 3 places: Casa Mia.",
        "when were we last at Pia": "last there on Saturday 14 March 2048",
    }.items():
        assert told in (await chat.say(asked)).text, asked


def ids(asked, words):
    return [each["id"] for each in asked["facts"] if words in json.dumps(each)]


def draft(*sentences, look_up=(), unanswered=None):
    cited = [{"text": text, "facts": facts} for text, facts in sentences]
    return {"look_up": list(look_up), "sentences": cited, "unanswered": unanswered}


class TestWithAModel:
    @pytest.fixture
    def settings(self, openai):
        return openai.settings

    @pytest.fixture
    def writes(self, openai):
        return lambda write: openai.on("DraftAnswer", lambda text: write(json.loads(text)))

    async def test_only_supported_sentences_are_shown_each_with_its_source(
        self, chat, openai, stocked, writes
    ):
        question = "fennel vs juniper for a proposal, and is there a violinist"
        openai.understands(
            do="about", question=question, places=["fennel", "juniper"], topics=["compare"]
        )
        writes(
            lambda asked: draft(
                ("Fennel has a “candlelit room”.", ids(asked, "candlelit")),
                ("Juniper costs $125.", ids(asked, "cheerful")),
                ("Juniper is lovely.", [0, 999]),
                unanswered="violinist",
            )
        )
        (answer,) = await chat.say(question)
        assert answer.text.splitlines() == [
            "Fennel has a “candlelit room”. — The Table, 3 Nov 2048",
            "Nothing that I've read answers “violinist”.",
        ]
        assert "Book Juniper" in answer.labels and len(openai.asked("DraftAnswer")) == 1

    async def test_plain_facts_and_allergies_are_never_put_to_it(self, chat, openai, stocked):
        assert "555 0100" in (await chat.say("Fennel phone number")).text
        assert not openai.asked("Requests")
        question = "is fennel safe with my shellfish allergy"
        openai.understands(
            do="about", question=question, places=["fennel"], topics=["other"], detail="shellfish"
        )
        assert "“Must-try dish: Crab on toast”" in (await chat.say(question)).text
        assert not openai.asked("DraftAnswer")

    async def test_it_is_given_the_diary_with_each_persons_rating(
        self, chat, openai, stocked, writes
    ):
        diners = [Diner(name="Ana", rating=5), Diner(name="Ben", rating=2, words="too salty")]
        visit = Visit(on=date(2048, 3, 14), dishes=("clams",), cost=Cost(amount=140))
        await chat.has(Values(name="Pia", visits=(visit.with_diners(diners),)))
        question = "wo waren wir uns am wenigsten einig?"
        openai.understands(do="about", question=question, topics=["visits"])
        writes(lambda asked: draft(("Ben found Pia “too salty”.", ids(asked, "too salty"))))
        assert "Ben found Pia “too salty”." in (await chat.say(question)).text
        (asked,) = openai.asked("DraftAnswer")
        assert all(each in asked for each in ("Ana 5/5", "Ben 2/5", "clams", "140"))

    async def test_it_may_look_more_up(self, chat, openai, stocked, writes):
        await chat.has(TIP)
        look_up = [{"topic": "list", "place": None, "words": None}]
        writes(
            lambda asked: (
                draft(("Dave says to get the wings at Casa Mia.", ids(asked, "wings")))
                if ids(asked, "wings")
                else draft(look_up=look_up)
            )
        )
        answer = await chat.say("what should we order at juniper")
        assert answer.text == "Dave says to get the wings at Casa Mia. — your list"

    async def test_the_facts_serve_when_it_never_answers_invents_or_fails(
        self, chat, openai, stocked, writes
    ):
        writes(lambda _: draft(look_up=[{"topic": "search", "place": None, "words": "lamb"}]))
        assert "“Don't miss the lamb neck.”" in (await chat.say("what to order at juniper")).text
        rounds = [json.loads(each)["may_look_up"] for each in openai.asked("DraftAnswer")]
        assert rounds == [True, True, False]

        writes(lambda _: draft(("Order the Wagyu.", [1])))
        assert "“Don't miss the lamb neck.”" in (await chat.say("what to order at juniper")).text
        openai.has_credit = False
        assert "“Don't miss the lamb neck.”" in (await chat.say("what to order at juniper")).text

    @pytest.mark.settings(access="guests")
    async def test_a_guest_can_look_up_nothing_but_house_venues(
        self, chat, stranger, bot, openai, stocked, writes
    ):
        await chat.has(TIP)
        venue = VenueDetails(name="Corte", timezone="UTC", rules=HouseRules(hours="11:00-15:00"))
        async with bot.transaction() as tx:
            await tx.house.venues.add(Listing(details=venue, menu=("Boar pappardelle",)))
        look_up = [
            {"topic": "list", "place": None, "words": None},
            {"topic": "dishes", "place": f"id:r{stocked[1]}", "words": None},
            {"topic": "search", "place": None, "words": "lamb"},
        ]
        writes(lambda _: draft(look_up=look_up))
        assert "Boar pappardelle" in (await stranger.say("what should I order at Corte")).text
        facts = json.loads(openai.asked("DraftAnswer")[-1])["facts"]
        assert {each.get("place") for each in facts} == {"Corte"}
