import pytest

from agent.discovery.page_reader import InlineReader
from agent.domain.cities import city_named
from tests.guides import EATER, WASHINGTONIAN, guide
from tests.standins.tavily import Tavily


@pytest.fixture(autouse=True)
def _quickly(monkeypatch):
    """The reader's own process has its own tests, and would cost each of these half a second."""
    monkeypatch.setattr("bot.services.ProcessReader", InlineReader)
    monkeypatch.setattr("agent.calls.RETRY_PAUSE_SECONDS", 0)


@pytest.fixture
async def tavily():
    async with Tavily() as tavily:
        tavily.publish(EATER, guide("Quince Row", "Tern", "Alder House"))
        tavily.publish(WASHINGTONIAN, guide("Tern", "Marrow"))
        for publication in city_named("Washington DC").publications:
            for url in set(publication.lists) - {EATER}:
                tavily.publish(url, "# Coming soon in Washington", searchable=False)
        yield tavily


@pytest.fixture
def settings(tavily):
    return tavily.settings | {"lookup_credits": 0}
