"""Tap latency with 10,000 chats that have an open card, against 1,000, tapped by turns; and
`/list`, `add` and `book` with 5,000 entries and 10,000 places, against a tenth of each.

python -m benchmarks.scale [taps | places]
"""

import asyncio
import random
import sys
import time

from agent.domain.lists import Values
from agent.domain.pages import Facts
from benchmarks.operating.rig import CITY, Rig, in_turn, percentile, report, spread
from benchmarks.operating.towns import invented_name
from tests.harness import Chat, RunningBot, profile

FEW, MANY = 1000, 10_000
WARM_UP_TAPS = 30
TAPS = 400
SIZES = ((500, 1000), (5000, 10_000))
"""Entries, and places in the catalogue."""
ROUNDS = 15


async def taps() -> None:
    async with Rig() as small, Rig() as large:
        contenders = []
        for rig, chats in ((small, FEW), (large, MANY)):
            cards = await rig.open_cards(chats, each=1)
            random.Random(0).shuffle(cards)
            contenders.append((rig.telegram, cards))
        for rig in (small, large):
            await rig.serve()
        await in_turn(*contenders, taps=WARM_UP_TAPS)
        few, many = await in_turn(*contenders, taps=TAPS)
        change = percentile(many, 50) / percentile(few, 50) - 1
        report(f"{FEW:,} chats", spread(few))
        report(f"{MANY:,} chats", f"{spread(many)}; p50 {change:+.0%}", "within 20%", change <= 0.2)
        size = await large.pool.fetchval("SELECT pg_database_size(current_database())")
        report("  their database", f"{size / 1024**2:.0f} MB")


async def stocked(rig: Rig, entries: int, places: int) -> tuple[Chat, list[str]]:
    """A chat whose list is half from the catalogue and half typed in, and the catalogue's names."""
    rng, user = random.Random(0), rig.new_user()
    names = [invented_name(rng) for _ in range(places)]
    _, list_id = await rig.settle_in(user)
    async with rig.store.transaction() as tx:
        ids = [await tx.catalogue.add(CITY) for _ in names]
        await tx.catalogue.describe(dict(zip(ids, map(profile, names), strict=True)))
        for number, place in enumerate(ids[: entries // 2]):
            await tx.entries.insert(list_id, Values(), place, Facts())
            typed = Values(name=invented_name(rng), address=f"{number + 1} Main St")
            await tx.entries.insert(list_id, typed, None, Facts())
    await rig.pool.execute("VACUUM ANALYZE")
    bot = RunningBot([rig.telegram], {**rig.settings, "tablescout_home": rig.folder})
    await bot.start()
    rig.push_async_callback(bot.stop)
    await bot.bot.classifier.train()
    return Chat(bot, rig.telegram, user, "Ana"), names


async def answer_ms(chat: Chat, words: str, expected: str) -> float:
    """From Telegram having the message to Telegram having the answer."""
    await chat.bot.parts.pool.execute("UPDATE inbox SET received_at = received_at - interval '9 s'")
    telegram, before = chat.platform, len(chat.messages)
    started = time.perf_counter()
    await telegram.say(words, user=chat.user)
    answer = await telegram.until(lambda: telegram.shown(chat.room)[before:], seconds=120)
    elapsed = (time.perf_counter() - started) * 1000
    assert expected in answer[0].text, answer
    await chat.bot.settled()
    return elapsed


async def places() -> None:
    """Each addition is confirmed, so that every round meets a list that has just changed."""
    async with Rig() as small, Rig() as large:
        chats = [await stocked(rig, *size) for rig, size in zip((small, large), SIZES, strict=True)]
        times = {what: ([], []) for what in ("/list", "add, known", "add, new", "book")}
        for number in range(ROUNDS + 1):
            for size, (chat, names) in enumerate(chats):
                known, listed = names[-1 - number], names[number]
                new = invented_name(random.Random(f"new {number}"))
                for what, words, expected in (
                    ("/list", "/list", "places"),
                    ("add, known", f"add {known}", known),
                    ("add, new", f"add {new}", new),
                    ("book", f"book {listed} tomorrow at 7pm for 2", listed),
                ):
                    times[what][size].append(await answer_ms(chat, words, expected))
                    if what.startswith("add"):
                        await chat.messages.tap("Confirm")
        for what, (few, many) in times.items():
            few_ms, many_ms = percentile(few[1:], 50), percentile(many[1:], 50)
            measured = f"p50 {few_ms:.0f} ms, and {many_ms:.0f} ms at ten times the size"
            ratio = many_ms / few_ms
            report(what, f"{measured}: {ratio:.1f}×", "2×", ratio <= 2)
            report("  the first after a start", f"{few[0]:.0f} ms and {many[0]:.0f} ms")


if __name__ == "__main__":
    for part in (taps, places):
        if sys.argv[1:] in ([], [part.__name__]):
            asyncio.run(part())
