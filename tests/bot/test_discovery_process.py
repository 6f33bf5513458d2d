"""The real command, as a process, against the Telegram, Tavily and OpenAI stand-ins."""

import csv
import io
import json
import signal
from collections import Counter

import pytest

from agent.domain.cities import city_named
from tests.guides import EATER, WASHINGTONIAN, closures, guide
from tests.harness import eventually
from tests.processes import Serve, run
from tests.standins.openai import OpenAI
from tests.standins.tavily import Tavily
from tests.standins.telegram import Telegram

[HIT_LIST] = city_named("DC").publication_of("https://theinfatuation.com").lists
PLACES = [f"{tree} House" for tree in ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch")]

pytestmark = pytest.mark.slow


def repeated(service):
    paid = Counter(json.dumps(body, sort_keys=True) for body in service.answered)
    return [body for body, times in paid.items() if times > 1]


async def test_a_discovery_and_its_cards_outlive_kill_9(tmp_path):
    async with Telegram() as telegram, Tavily() as tavily, OpenAI() as openai:
        tavily.publish(EATER, guide(*PLACES))
        tavily.publish(WASHINGTONIAN, guide(*PLACES[:2]))
        tavily.publish(HIT_LIST, "# Coming soon in Washington")
        openai.fail("Verdicts", "timeout", when=lambda body: "Larch" in str(body))
        ana = telegram.user_id(1)
        settings = telegram.settings([ana]) | tavily.settings | openai.settings

        def shown(label):
            return [each for each in telegram.shown(ana) if label in each.labels]

        async with Serve(tmp_path, **settings) as serve:
            await telegram.say("find new restaurants", user=ana)
            await serve.logs("batch_judged")
            await openai.until(lambda: len(openai.calls) == 2)
            await serve.end(signal.SIGKILL)
            assert shown("Add") == []

            await serve.start()
            await eventually(lambda: shown("More"))
            cards = shown("Add")
            assert [card.text[0] for card in cards] == list("12345")
            await serve.logs("looked_ahead")
            assert (repeated(tavily), repeated(openai)) == ([], [])
            assert len(openai.answered) == 2 + len(PLACES)  # Two batches of marks, and the blurbs.
            await serve.end(signal.SIGKILL)

            await serve.start()
            await telegram.tap(cards[0], "Add", user=ana)
            await eventually(lambda: "Undo" in cards[0].labels)
            exported = await run(tmp_path, "export")
            assert serve.process.returncode is None

    [row] = csv.DictReader(io.StringIO(exported.output.removeprefix("\ufeff")))
    assert cards[0].text.startswith(f"1. {row['Restaurant Name']}")
    assert float(row["Eater DC Rank"]) == float(row["Washingtonian Rank"]) >= 4
    log = serve.log_file.read_text()
    assert not any(secret in log for secret in (tavily.key, openai.key))
    events = {json.loads(line)["event"] for line in log.splitlines()}
    assert {"search", "model_call", "rank", "decision", "discovery_finished"} <= events


async def test_discover_prints_every_restaurant_read_with_the_recommended_first(
    tmp_path, database_url
):
    for name, text in {"best": guide("Ash", "Elm", "Oak"), "gone": closures("Ash", "Yew")}.items():
        (tmp_path / f"{name}.md").write_text(f"---\nsource: {EATER}/{name}\n---\n{text}")
    (tmp_path / "notes.md").write_text("Remember the milk.")
    done = await run(tmp_path, "discover", "--pages", ".", "--json", database_url=database_url)
    places = json.loads(done.output)["restaurants"]
    assert [(each["name"], each["recommended"], each["left_out_because"]) for each in places] == [
        ("Elm", True, None),
        ("Oak", True, None),
        ("Ash", False, "reported closed by Eater DC"),
        ("Yew", False, "reported closed by Eater DC"),
    ]
    assert places[0]["source_ranks"] == {"Eater DC": 4.0}
    assert places[0]["mentions"][0]["quote"] in guide("Elm")
    assert "notes.md" in done.errors
