"""Two hundred guests press Confirm for the last table, in two processes at once."""

import asyncio
import json
import sys
from pathlib import Path

from adapters.postgres.connections import open_pool
from adapters.postgres.store import PostgresStore
from agent.chat.approvals.proposals import Decided
from agent.chat.events import Address, Sender
from agent.chat.outbox import Recipient
from agent.values import now
from agent.venues.guests.confirming import PROPOSALS
from agent.venues.guests.read_back import RESERVE, ProposedReservation, ask_guest
from tests.data import ROOT
from tests.house import DAY, listing, request

GUESTS = 200


async def ask(tx, venue, day, number):
    person = await tx.people.meet("telegram", Sender(id=str(number), name=f"Guest {number}"))
    chat = await tx.chats.meet(Address(channel="telegram", room=str(number)), person)
    whose = {"person_id": person.id, "chat_id": chat.id}
    asked = request(venue.id, name=person.name, day=day, **whose)
    question, _ = await ask_guest(tx, venue, ProposedReservation(request=asked, **whose), None)
    confirm = question.buttons[0][0]
    assert confirm.label == "Confirm"
    return [confirm.data.rpartition(":")[2], person.id, chat.id]


async def confirm(store, proposal_id, person_id, chat_id):
    (reserve,) = (kind for kind in PROPOSALS if kind.name == RESERVE)
    async with store.transaction() as tx:
        proposal = await tx.proposals.claim(int(proposal_id), "yes", person_id)
        where = Recipient(chat_id=chat_id, person_id=person_id)
        answer = await reserve.apply(
            tx, Decided(proposal, await tx.people.get(person_id), where, "")
        )
    return answer.text, [button.label for row in answer.buttons for button in row]


async def race(url):
    async with open_pool(url) as pool:
        sys.stderr.write("ready\n")
        guests, store = json.loads(sys.stdin.readline()), PostgresStore(pool, "serve")
        answers = await asyncio.gather(*(confirm(store, *guest) for guest in guests))
    sys.stderr.write(json.dumps(answers))


async def test_one_gets_the_last_table_and_the_rest_are_told_what_they_can_have(database_url):
    async with open_pool(database_url) as pool:
        async with PostgresStore(pool, "serve").transaction() as tx:
            venue = await tx.house.venues.add(listing(tables=(2,)))
            day = now().date() + DAY
            guests = [await ask(tx, venue, day, number) for number in range(GUESTS)]
        module = ".".join(Path(__file__).relative_to(ROOT).with_suffix("").parts)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        racers = [
            await asyncio.create_subprocess_exec(
                sys.executable, "-m", module, database_url, cwd=ROOT, **pipes
            )
            for _ in range(2)
        ]
        for racer in racers:
            assert await racer.stderr.readline() == b"ready\n"
        halves = (f"{json.dumps(guests[half::2])}\n".encode() for half in (0, 1))
        results = await asyncio.gather(*(r.communicate(next(halves)) for r in racers))
        assert await pool.fetchval("SELECT count(*) FROM reservations") == 1

    answers = [answer for _, printed in results for answer in json.loads(printed)]
    refusals = [labels for text, labels in answers if "has no table for 2" in text]
    assert sum(text.startswith("Booked") for text, _ in answers) == 1
    assert refusals == [["4:30 pm", "5 pm", "5:30 pm", "8:30 pm", "Join waitlist"]] * (GUESTS - 1)


if __name__ == "__main__":
    asyncio.run(race(sys.argv[1]))
