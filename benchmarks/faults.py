"""Fifty chats discover, tap and edit on two processes while everything around them fails.

python -m benchmarks.faults [--seed 1] [--actions 2000] [--rounds 3] [--chats 50]

An action is one message or one tap by a person. The rounds of faults are spread over the actions.
The seed fixes what each person chooses and the order of the faults; the timing is the machine's.
"""

import argparse
import asyncio
import random
from collections import Counter
from pathlib import Path

from agent.venues import operator_commands
from benchmarks.operating import towns
from benchmarks.operating.diners import (
    PATIENCE_SECONDS,
    TABLES,
    VENUES_FILE,
    Diner,
    Ledger,
    SlackDiner,
    requests_in,
)
from benchmarks.operating.rig import Rig, report
from benchmarks.operating.saboteur import Saboteur

TOWNS = 5
SHARING_THE_SHEET = 5
ON_SLACK = 2

# Geocoding every place takes minutes at one request a second, and nobody waits for it.
_UNFINISHED = """
    SELECT (SELECT count(*) FROM inbox WHERE handled_at IS NULL)
         + (SELECT count(*) FROM outbox WHERE revision > sent_revision)
         + (SELECT count(*) FROM procrastinate_jobs
            WHERE status IN ('todo', 'doing') AND task_name NOT LIKE 'search.%'
              AND (attempts > 0 OR coalesce(scheduled_at <= now(), true)))
"""


async def fault_run(
    rig: Rig, seed: int, chats: int, actions: int, rounds: int, slow_faults: bool
) -> Counter:
    """Return what was done, or raise `AssertionError` if a promise was broken."""
    file = rig.folder / "publications.toml"
    names = towns.publish(rig.tavily, file, TOWNS, places=6)
    rig.tavily.delay, rig.openai.delay, rig.telegram.enforce_rates = 0.5, 0.5, True
    rig.openai.on("Requests", requests_in)
    users = [rig.new_user() for _ in range(chats)]
    settings = rig.every_service() | rig.telegram.settings(users[:SHARING_THE_SHEET])
    on_slack = [rig.slack.user_id(number + 1) for number in range(ON_SLACK)]
    settings |= rig.slack.settings(on_slack)
    settings |= {"publications_file": file, "location_city": names[0]}
    processes = await asyncio.gather(*(rig.serve(name, **settings) for name in ("one", "two")))

    await operator_commands.import_file(
        rig.store, VENUES_FILE.encode(), "v.csv", None, str, lambda: True
    )
    home = Ledger(await rig.pool.fetchval("SELECT id FROM lists WHERE is_home"))
    ledgers = [home] * SHARING_THE_SHEET
    for number, user in enumerate(users[SHARING_THE_SHEET:]):
        ledgers.append(Ledger((await rig.settle_in(user, names[number % TOWNS]))[1]))
    people = [
        Diner(rig.telegram, user, ledger, random.Random(f"{seed} {user}"))
        for user, ledger in zip(users, ledgers, strict=True)
    ]
    people += [SlackDiner(rig.slack, u, home, random.Random(f"{seed} {u}")) for u in on_slack]

    async def until_done(count: float) -> None:
        while sum(person.actions for person in people) < count:
            await asyncio.sleep(0.5)

    saboteur = Saboteur(rig, processes, random.Random(seed), slow_faults=slow_faults)
    closing_time = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        for person in people:
            group.create_task(person.dine(closing_time))
        services = group.create_task(saboteur.strike_services(random.Random(seed)))
        for number in range(rounds):
            await until_done(actions * number / rounds)
            await saboteur.strike_processes()
        await until_done(actions)
        services.cancel()
        closing_time.set()
        for service in (rig.telegram, rig.tavily, rig.openai, rig.sheets, rig.geocoder):
            service.recover()

    await _check_nothing_is_lost_or_stuck(rig)
    for ledger in ledgers:
        await _check_list(rig, ledger)
    await _check_bookings(rig, people)
    for person in people:
        await _check_each_request_ran_once(rig, person)
    assert sorted(rig.sheet.tab.names) == sorted(home.listed), "the sheet differs from the list"
    assert not any("Stalled" in each.log_file.read_text() for each in processes), "a job stalled"
    assert all(each.process.returncode is None for each in processes), "a process died by itself"

    done = sum((person.did for person in people), saboteur.done)
    done["actions"] = sum(person.actions for person in people)
    done["rows in the sheet"] = len(home.listed)
    done["429s for exceeding a send rate"] = rig.telegram.rate_refusals
    done["slowest takeover, s"] = round(max(saboteur.takeovers, default=0), 1)
    done["longest wait for an answer, s"] = round(max(person.longest_wait for person in people))
    return done


async def _check_nothing_is_lost_or_stuck(rig: Rig) -> None:
    telegram = rig.telegram
    async with asyncio.timeout(PATIENCE_SECONDS):
        while telegram.repeats or telegram.unconfirmed or await rig.pool.fetchval(_UNFINISHED):
            await asyncio.sleep(0.2)
    stored = {row[0] for row in await rig.pool.fetch("SELECT key FROM inbox")}
    assert not (lost := set(rig.telegram.updates) - stored), f"updates were lost: {lost}"
    assert not (lost := set(rig.slack.requests) - stored), f"Slack's requests were lost: {lost}"
    failed = await rig.pool.fetch("SELECT * FROM procrastinate_jobs WHERE status = 'failed'")
    assert not failed, f"jobs were set aside: {failed}"


async def _check_list(rig: Rig, ledger: Ledger) -> None:
    async with rig.store.transaction() as tx:
        listed = sorted(entry.name for entry in await tx.entries.of_list(ledger.list_id))
    assert listed == sorted(ledger.listed), f"{listed} is not {ledger}"
    made = await rig.pool.fetch("SELECT summary FROM changes WHERE list_id = $1", ledger.list_id)
    assert len(made) == ledger.changes, f"{[row[0] for row in made]} is not {ledger}"


async def _check_each_request_ran_once(rig: Rig, person: Diner) -> None:
    """The list shows that of the second request. The first is for help, which ends a visit too."""
    answered = await rig.pool.fetchval(
        """SELECT count(*) FROM outbox JOIN chats ON chats.id = chat_id
           WHERE room = $1 AND reply::text LIKE '%Plain words work%'""",
        person.room,
    )
    assert answered == person.did["messages of several requests"] + 1, f"{answered} for {person}"


async def _check_bookings(rig: Rig, people: list[Diner]) -> None:
    booked = [each for _, each in await operator_commands.confirmed_bookings(rig.store, None)]
    told = sorted(reference for person in people for reference in person.references)
    assert sorted(each.reference for each in booked) == told, f"{booked} is not {told}"
    assert max(Counter(each.starts for each in booked).values(), default=0) <= TABLES, "overbooked"


async def main(seed: int, chats: int, actions: int, rounds: int, keep: Path | None) -> None:
    async with Rig(keep) as rig:
        done = await fault_run(rig, seed, chats, actions, rounds, slow_faults=True)
    for what, count in done.items():
        report(what.capitalize(), f"{count:,}")
    print("Nothing was lost, applied twice or stuck, and the sheet equals the list.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--chats", type=int, default=50)
    parser.add_argument("--keep", type=Path, help="a new folder, for the logs and the database")
    asyncio.run(main(**vars(parser.parse_args())))
