"""Polls and their votes."""

from dataclasses import dataclass

from asyncpg import Record

from adapters.postgres.connections import Connection
from agent.chat.access.people import Person
from agent.sharing.polls.ballot import Ballot, Poll, Vote


@dataclass(frozen=True)
class PostgresPolls:
    db: Connection

    async def add(self, list_id: int, organiser_id: int, ballot: Ballot) -> Poll:
        poll_id = await self.db.fetchval(
            """INSERT INTO polls (chat_id, list_id, organiser_id, ballot)
               VALUES ($1, $2, $3, $4) RETURNING id""",
            ballot.to.chat_id,
            list_id,
            organiser_id,
            ballot.model_dump(mode="json"),
        )
        return Poll(poll_id, list_id, organiser_id, ballot)

    async def lock(self, poll_id: int) -> Poll | None:
        row = await self.db.fetchrow("SELECT * FROM polls WHERE id = $1 FOR NO KEY UPDATE", poll_id)
        return await self._with_votes(row) if row else None

    async def latest_in(self, chat_id: int) -> Poll | None:
        row = await self.db.fetchrow(
            "SELECT * FROM polls WHERE chat_id = $1 ORDER BY id DESC LIMIT 1", chat_id
        )
        return await self._with_votes(row) if row else None

    async def _with_votes(self, row: Record) -> Poll:
        poll_id = row["id"]
        cast = await self.db.fetch(
            """SELECT id, name, place FROM votes JOIN people ON id = person_id
               WHERE poll_id = $1 ORDER BY cast_at""",
            poll_id,
        )
        votes = [Vote(Person(vote["id"], vote["name"]), vote["place"]) for vote in cast]
        ballot = Ballot.model_validate(row["ballot"])
        return Poll(poll_id, row["list_id"], row["organiser_id"], ballot, votes)

    async def save(self, poll_id: int, ballot: Ballot) -> None:
        await self.db.execute(
            """WITH void AS (DELETE FROM votes WHERE poll_id = $1 AND place <> ALL($3))
               UPDATE polls SET ballot = $2 WHERE id = $1""",
            poll_id,
            ballot.model_dump(mode="json"),
            [option.place for option in ballot.options],
        )

    async def vote(self, poll_id: int, person_id: int, place: str) -> None:
        await self.db.execute(
            """INSERT INTO votes (poll_id, person_id, place) VALUES ($1, $2, $3)
               ON CONFLICT (poll_id, person_id) DO UPDATE SET place = $3""",
            poll_id,
            person_id,
            place,
        )
