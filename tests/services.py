"""A running stand-in for each service, for whichever test asks for one."""

import pytest

from tests.standins.links import Links
from tests.standins.openai import OpenAI
from tests.standins.openstreetmap import OverpassServer, TilesServer
from tests.standins.sheets import Sheets
from tests.standins.tavily import Tavily
from tests.standins.telegram import Telegram


def _running(stand_in, name):
    @pytest.fixture(name=name)
    async def fixture():
        async with stand_in() as running:
            yield running

    return fixture


openai = _running(OpenAI, "openai")
tavily = _running(Tavily, "tavily")
google = _running(Sheets, "google")
telegram = _running(Telegram, "telegram")
overpass = _running(OverpassServer, "overpass")
tiles = _running(TilesServer, "tiles")
links = _running(Links, "links")
