"""Proposals, and the claim that lets each be decided once."""

from collections.abc import Sequence
from dataclasses import dataclass

from asyncpg import Record

from adapters.postgres.connections import Connection
from agent.chat.access.people import Person
from agent.chat.approvals.proposals import FollowUp, Outcome, Proposal
from agent.values import Frozen, now

_COLUMNS = """id, kind, version, payload, list_id, decider_id, created_at, decision, follow_up,
              coalesce(subject, 'proposal:' || id) AS subject,
              decided_by, (SELECT name FROM people WHERE people.id = decided_by) AS decider_name"""


@dataclass
class PostgresProposals:
    db: Connection
    message_key: str | None = None

    async def add(
        self,
        kind: str,
        version: int,
        payload: Frozen,
        list_id: int | None,
        decider_id: int | None,
        subject: str | None,
    ) -> Proposal:
        row = await self.db.fetchrow(
            f"""INSERT INTO proposals
                    (kind, version, payload, list_id, decider_id, subject, created_at, message_key)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING {_COLUMNS}""",
            kind,
            version,
            payload.model_dump(mode="json"),
            list_id,
            decider_id,
            subject,
            now(),
            self.message_key,
        )
        assert row
        return _proposal(row)

    async def get(self, proposal_id: int) -> Proposal | None:
        row = await self.db.fetchrow(f"SELECT {_COLUMNS} FROM proposals WHERE id = $1", proposal_id)
        return _proposal(row) if row else None

    async def claim(self, proposal_id: int, outcome: Outcome, by: int | None) -> Proposal | None:
        # An edit holds its list while it withdraws a proposal, so the list is always taken first:
        # counting `locked` runs it before the update. Two taps can race, so only an open proposal
        # can be decided.
        row = await self.db.fetchrow(
            f"""WITH locked AS (
                    SELECT FROM lists WHERE id = (SELECT list_id FROM proposals WHERE id = $1)
                    FOR NO KEY UPDATE)
                UPDATE proposals SET decision = $2, decided_by = $3, decided_at = now()
                WHERE id = $1 AND decision IS NULL AND (SELECT count(*) FROM locked) >= 0
                  AND ($3::bigint IS NULL OR EXISTS (SELECT FROM people WHERE id = $3))
                RETURNING {_COLUMNS}""",
            proposal_id,
            outcome,
            by,
        )
        return _proposal(row) if row else None

    async def follow_with(self, proposal_id: int, follow_up: FollowUp) -> Proposal:
        query = f"UPDATE proposals SET follow_up = $2 WHERE id = $1 RETURNING {_COLUMNS}"
        row = await self.db.fetchrow(query, proposal_id, follow_up.model_dump(mode="json"))
        assert row
        return _proposal(row)

    async def open(self, list_id: int, kind: str) -> list[Proposal]:
        rows = await self.db.fetch(
            f"""SELECT {_COLUMNS} FROM proposals
                WHERE list_id = $1 AND kind = $2 AND decision IS NULL ORDER BY id""",
            list_id,
            kind,
        )
        return [_proposal(row) for row in rows]

    async def asked_after(self, message_key: str, decider_id: int) -> list[int]:
        query = """SELECT id FROM proposals
                   WHERE message_key = $1 AND decider_id = $2 AND decision IS NULL ORDER BY id"""
        return [row["id"] for row in await self.db.fetch(query, message_key, decider_id)]

    async def any_open(self, proposal_ids: Sequence[int]) -> bool:
        query = "SELECT true FROM proposals WHERE id = ANY($1) AND decision IS NULL LIMIT 1"
        return bool(await self.db.fetchval(query, proposal_ids))


def _proposal(row: Record) -> Proposal:
    fields = dict(row)
    name = fields.pop("decider_name")
    fields["decided_by"] = row["decided_by"] and Person(row["decided_by"], name)
    fields["follow_up"] = row["follow_up"] and FollowUp.model_validate(row["follow_up"])
    return Proposal(**fields)
