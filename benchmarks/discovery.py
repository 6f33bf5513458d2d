"""A whole discovery against the one-at-a-time design, on the same pages and the same stand-ins.

    python -m benchmarks.discovery DATA_FOLDER [--scale 0.25]

A search, map or fetch takes 2 s, and a model call 0.6 s plus 80 output tokens a second, with at
most 16 calls at once. `--scale` shortens all of these alike, but not CPU time, which is therefore
reported apart and includes the stand-ins' own. `--scale 1` needs no estimate, and takes twelve
minutes.
"""

import argparse
import asyncio
import resource
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import chain, cycle
from pathlib import Path

import structlog
import time_machine

from adapters.openai import OpenAIModel
from adapters.saved_pages import SavedPages
from adapters.tavily import Tavily
from agent.discovery.cached_web import PAGES_A_CALL, SEARCH_FRESH_FOR
from agent.discovery.fetching import queries_for
from agent.discovery.requests import DiscoveryQuery
from agent.domain.cities import city_named
from agent.values import now
from benchmarks import one_at_a_time
from tests.harness import Chat, RunningBot
from tests.standins import openai as openai_standin
from tests.standins import tavily as tavily_standin
from tests.standins.telegram import Telegram

CITY = city_named("Washington DC")
MAX_AGE_DAYS = 365
FETCH_SECONDS, CALL_SECONDS, TOKENS_A_SECOND, CALLS_AT_ONCE = 2.0, 0.6, 80, 16
RESULTS_TO_A_PLACE_PAGE = 5


@dataclass(frozen=True)
class Meter:
    """Running totals. One subtracted from a later one gives what happened between them."""

    seconds: float
    cpu: float
    calls: int
    input_tokens: int
    output_tokens: int
    credits: int

    @classmethod
    def read(cls, tavily, openai):
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = time.process_time() + children.ru_utime + children.ru_stime
        spent = len(openai.answered), openai.input_tokens, openai.output_tokens
        return cls(time.perf_counter(), cpu, *spent, tavily.credits_used)

    def __sub__(self, earlier):
        return Meter(*(value - vars(earlier)[name] for name, value in vars(self).items()))

    def at_full_delays(self, scale):
        """The waiting, stretched back to its real length, and the CPU time as it was."""
        return (self.seconds - self.cpu) / scale + self.cpu

    def __str__(self):
        return (
            f"{self.seconds:7.1f} s {self.cpu:6.1f} s CPU {self.calls:4} model calls "
            f"{self.input_tokens:8,} tokens in {self.output_tokens:7,} out {self.credits:3} credits"
        )


class TimedTavily(tavily_standin.Tavily):
    last_answer = 0.0

    async def _answer(self, *args, **answer):
        response = await super()._answer(*args, **answer)
        self.last_answer = time.perf_counter()
        return response


def searches_of(publication):
    """Its queries, without the one for closures, which the plain design does not make."""
    return queries_for(publication, CITY, DiscoveryQuery(), now().year)[: len(publication.queries)]


def publish(tavily, pages):
    """A search finds a publication's articles, but a place's own page in only one result of five.

    Its listings link to all of those. A standing list that was not captured is an empty page.
    """
    for publication in CITY.publications:
        for url in publication.lists:
            tavily.publish(url, f"# {CITY.name}", searchable=False)
        own = [page for page in pages if publication.published(page.url)]
        places = [page.url for page in own if publication.is_place_page(page.url)]
        searches, listings = searches_of(publication), publication.listings
        unsearchable = places[sum(each.results // RESULTS_TO_A_PLACE_PAGE for each in searches) :]
        for page, query in zip(own, cycle(searches), strict=False):
            found = {"found_by": query.words, "searchable": page.url not in unsearchable}
            tavily.publish(page.url, page.text, published=page.published, **found)
        for start, listing in enumerate(listings):
            tavily.publish(listing, "", links=places[start :: len(listings)], searchable=False)


async def plain(tavily, openai):
    since = {"since": now().date() - timedelta(days=MAX_AGE_DAYS)}
    async with (
        Tavily(tavily.key, tavily.url) as web,
        OpenAIModel(openai.key, f"{openai.url}/v1", openai_standin.MODEL, timeout=3600) as model,
    ):

        async def follow(listing, publication):
            urls = (await web.links(listing, publication.place_path, publication.most_places)).urls
            starts = range(0, len(urls), PAGES_A_CALL)
            return await asyncio.gather(*(web.fetch(urls[at : at + PAGES_A_CALL]) for at in starts))

        async def search(publication):
            """One publication's calls go side by side, as they do in a discovery."""
            answers, *listed = await asyncio.gather(
                asyncio.gather(*(web.search(q.but(**since)) for q in searches_of(publication))),
                *(follow(listing, publication) for listing in publication.listings),
            )
            return [page for answer in chain(answers, *listed) for page in answer.pages]

        before = Meter.read(tavily, openai)
        found = await one_at_a_time.discover(search, model, CITY.publications)
        return Meter.read(tavily, openai) - before, found


async def ours(chat, tavily, openai):
    """From asking in Telegram to the first card; and how long that came after the last fetch."""
    shown, before = len(chat.messages), Meter.read(tavily, openai)
    await chat.say("find new restaurants", wait=False)
    await chat.platform.until(
        lambda: any("Add" in each.labels for each in chat.messages[shown:]), 600
    )
    after = Meter.read(tavily, openai)
    lag = after.seconds - max(tavily.last_answer, before.seconds)
    await chat.bot.settled()
    return after - before, lag


async def measure(pages, scale, home, clock, with_baseline):
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(Telegram())
        tavily = await stack.enter_async_context(TimedTavily(delay=FETCH_SECONDS * scale))
        openai = await stack.enter_async_context(
            openai_standin.OpenAI(
                delay=CALL_SECONDS * scale,
                tokens_per_second=TOKENS_A_SECOND / scale,
                at_once=CALLS_AT_ONCE,
            )
        )
        publish(tavily, pages)
        one_at_a_time.teach(openai, pages, MAX_AGE_DAYS)
        owner, stranger = telegram.user_id(1), telegram.user_id(2)
        local = {"tablescout_home": home, "search_model_dir": home / "none", "access": "open"}
        bot = RunningBot(
            [telegram], telegram.settings([owner]) | tavily.settings | openai.settings | local
        )
        await bot.start()
        stack.push_async_callback(bot.stop)

        cold, _ = await ours(Chat(bot, telegram, owner, "Ana"), tavily, openai)
        print(f"{'Cold':<28}{cold}")
        warm, lag = await ours(Chat(bot, telegram, stranger, "Ben"), tavily, openai)
        print(f"{'A second list':<28}{warm}  first card after {lag:.2f} s")
        clock.shift(SEARCH_FRESH_FOR + timedelta(days=1))
        again, lag = await ours(Chat(bot, telegram, owner, "Ana"), tavily, openai)
        print(f"{'Again, a day later':<28}{again}  first card {lag:.2f} s after the last fetch")
        async with bot.transaction() as tx:
            read = len(await tx.catalogue.visible_to(await tx.lists.home()))
        await bot.stop()

        if with_baseline:
            baseline, found = await plain(tavily, openai)
            print(f"{'One at a time':<28}{baseline}")
            print(f"\n{read} restaurants against {found} distinct names.")
            compare(cold, baseline, scale)


def compare(cold, baseline, scale):
    print(f"{baseline.input_tokens / cold.input_tokens:.1f} times fewer input tokens (target 5)")
    sooner = baseline.at_full_delays(scale) / cold.at_full_delays(scale)
    print(f"{sooner:.1f} times sooner at full delays, CPU time included (target 50)")
    if scale != 1:
        print(f"{baseline.seconds / cold.seconds:.1f} times sooner as run, with CPU time unscaled")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds pages/")
    parser.add_argument("--scale", type=float, default=0.25)
    parser.add_argument("--no-baseline", action="store_true")
    options = parser.parse_args()
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    pages = [each.page for each in asyncio.run(SavedPages(options.data / "pages").load()).articles]
    saved_on = datetime.combine(max(page.seen_on for page in pages), datetime.min.time(), UTC)
    print(
        f"{len(pages)} pages as of {saved_on:%Y-%m-%d}, with delays scaled by {options.scale:g}\n"
    )
    with tempfile.TemporaryDirectory() as home, time_machine.travel(saved_on) as clock:
        asyncio.run(measure(pages, options.scale, Path(home), clock, not options.no_baseline))


if __name__ == "__main__":
    main()
