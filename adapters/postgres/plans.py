"""Plans, and the reminders that plans and house bookings share."""

from dataclasses import dataclass
from datetime import datetime

from asyncpg import Record

from adapters.postgres.connections import Connection
from agent.booking.places import BookablePlace
from agent.booking.plans import Plan, PlanStage
from agent.booking.table_request import Sitting


@dataclass(frozen=True)
class PostgresPlans:
    db: Connection

    async def offer(
        self, list_id: int, person_id: int, chat_id: int, place: BookablePlace, sitting: Sitting
    ) -> Plan:
        row = await self.db.fetchrow(
            """INSERT INTO plans (list_id, person_id, chat_id, place, starts_at, party, stage)
               VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *""",
            list_id,
            person_id,
            chat_id,
            place.model_dump(mode="json"),
            sitting.starts_at,
            sitting.party,
            PlanStage.OFFERED,
        )
        assert row
        return _plan(row)

    async def lock(self, plan_id: int) -> Plan | None:
        row = await self.db.fetchrow("SELECT * FROM plans WHERE id = $1 FOR UPDATE", plan_id)
        return _plan(row) if row else None

    async def save(self, plan: Plan) -> None:
        await self.db.execute(
            """UPDATE plans SET person_id = $2, chat_id = $3, place = $4, starts_at = $5,
                                party = $6, stage = $7, revision = $8, private = $9
               WHERE id = $1""",
            plan.id,
            plan.person_id,
            plan.chat_id,
            plan.place.model_dump(mode="json"),
            plan.sitting.starts_at,
            plan.sitting.party,
            plan.stage,
            plan.revision,
            plan.private,
        )

    async def ahead(self, list_id: int, of: datetime, viewer: int | None = None) -> list[Plan]:
        rows = await self.db.fetch(
            """SELECT * FROM plans
               WHERE list_id IN (SELECT id FROM lists WHERE $1 IN (id, trip_of))
               AND starts_at >= $2 AND stage NOT IN ('cancelled', 'over')
               AND (NOT private OR person_id = $3) ORDER BY starts_at, id""",
            list_id,
            of,
            viewer,
        )
        return [_plan(row) for row in rows]

    async def forget_before(self, moment: datetime) -> None:
        await self.db.execute("DELETE FROM plans WHERE starts_at < $1", moment)


def _plan(row: Record) -> Plan:
    timezone = row["place"]["timezone"]
    sitting = Sitting(starts_at=row["starts_at"], timezone=timezone, party=row["party"])
    return Plan.model_validate({**row, "sitting": sitting})


@dataclass(frozen=True)
class PostgresReminders:
    db: Connection

    async def put(self, kind: str, about: int, at: datetime, until: datetime) -> int:
        # The new id is what leaves the earlier reminder's job with nothing to claim.
        reminder_id: int = await self.db.fetchval(
            """INSERT INTO reminders (kind, about, due_at, stale_at) VALUES ($1, $2, $3, $4)
               ON CONFLICT (kind, about) DO UPDATE SET id = DEFAULT, due_at = $3, stale_at = $4
               RETURNING id""",
            kind,
            about,
            at,
            until,
        )
        return reminder_id

    async def drop(self, kind: str, about: int) -> None:
        await self.db.execute("DELETE FROM reminders WHERE kind = $1 AND about = $2", kind, about)

    async def claim(self, reminder_id: int) -> tuple[int, datetime] | None:
        row = await self.db.fetchrow(
            "DELETE FROM reminders WHERE id = $1 RETURNING about, stale_at", reminder_id
        )
        return (row["about"], row["stale_at"]) if row else None
