from datetime import date

import pytest

from adapters.tavily import Tavily
from agent.catalogue.page_sources import WebQuery
from agent.errors import OutOfCredit, PassingFault, ServiceError
from tests.standins import tavily as standin

QUERY = WebQuery(words="best restaurants", domains=("fork.example",), since=date(2026, 1, 1))


@pytest.fixture
async def service():
    async with standin.Tavily() as service:
        yield service


@pytest.fixture
async def web(service):
    async with Tavily(service.key, service.url) as web:
        yield web


async def test_a_search_gives_whole_dated_pages_and_its_cost(service, web):
    service.publish("https://fork.example/a", "A\x00" * 500, title="A", published=date(2026, 2, 3))
    service.publish("https://fork.example/b", "B" * 500, snippet_only=True)
    service.publish("https://fork.example/old", "C", published=date(2020, 1, 1))
    fetched = await web.search(QUERY)
    assert [(page.text, page.published) for page in fetched.pages] == [
        ("A" * 500, date(2026, 2, 3)),
        ("B" * 400, None),
    ]
    assert fetched.credits == 1


async def test_a_long_query_is_cut_to_what_the_service_takes(web):
    assert (await web.search(WebQuery(words="thai " * 200))).pages == ()


async def test_a_fetch_leaves_out_what_could_not_be_had(service, web):
    service.publish("https://fork.example/a", "A")
    fetched = await web.fetch(["https://fork.example/a", "https://fork.example/gone"])
    assert [page.url for page in fetched.pages] == ["https://fork.example/a"]


@pytest.mark.parametrize(
    ("trouble", "fault"),
    [
        (429, PassingFault),
        (500, PassingFault),
        ("disconnect", PassingFault),
        (432, OutOfCredit),
        (433, OutOfCredit),
        (400, ServiceError),
        (401, ServiceError),
        (403, ServiceError),
        (422, ServiceError),
    ],
)
async def test_each_fault_is_told_apart_and_tried_once(service, web, trouble, fault):
    service.fail("search", trouble)
    with pytest.raises(ServiceError) as raised:
        await web.search(QUERY)
    assert type(raised.value) is fault
    assert len(service.calls) == 1


async def test_a_slow_page_does_not_lose_its_batch(service):
    service.publish("https://fork.example/a", "A")
    service.publish("https://fork.example/slow", "B", seconds=60)
    async with Tavily(service.key, service.url, timeout=2) as web:
        fetched = await web.fetch(list(service.pages))
    assert [page.text for page in fetched.pages] == ["A"]


async def test_a_listing_gives_no_more_of_its_place_links_than_were_asked_for(service, web):
    places = [f"https://fork.example/dc/place/{number}" for number in range(40)]
    service.publish("https://fork.example/all", "", links=("https://fork.example/about", *places))
    linked = await web.links("https://fork.example/all", "/place/", 30)
    assert (list(linked.urls), linked.credits) == (places[:30], 3)


async def test_silence_is_a_passing_fault(service):
    service.fail("extract", "timeout")
    async with Tavily(service.key, service.url, timeout=0.05) as web:
        with pytest.raises(PassingFault, match="no answer"):
            await web.fetch(["https://fork.example/a"])


async def test_the_check_reports_key_and_credit_and_spends_none(service, web):
    service.credit_limit = 1000
    assert await web.check() == "the key works, with 1,000 credits left"
    service.credits_used = 1000
    with pytest.raises(OutOfCredit):
        await web.check()
    async with Tavily("tvly-wrong", service.url) as wrong:
        with pytest.raises(ServiceError, match="TAVILY_API_KEY"):
            await wrong.check()
