"""What people have told the bot about themselves."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from adapters.postgres.connections import Connection
from adapters.postgres.lists import MEMBERS_LIST
from agent.people.details import PersonalDetail
from agent.values import now

ANY_ALLERGY = "EXISTS (SELECT FROM personal_details WHERE kind = 'allergy')"
_CURRENT = """SELECT personal_details.*, people.name AS person_name
              FROM personal_details JOIN people ON people.id = person_id
              WHERE (expires_at IS NULL OR expires_at > $1)"""


@dataclass(frozen=True)
class PostgresPersonalDetails:
    db: Connection

    async def of_person(self, person_id: int) -> list[PersonalDetail]:
        return await self._found("person_id = $2", person_id)

    async def around(
        self, list_id: int | None, chat_id: int | None, person_id: int | None
    ) -> list[PersonalDetail]:
        return await self._found(
            f"""person_id = ANY(ARRAY(
                   SELECT person_id FROM members
                   WHERE list_id = {MEMBERS_LIST.format("$2")} AND NOT suspended
                   UNION SELECT $4
                   UNION SELECT person_id FROM outbox WHERE chat_id = $3 AND $4 IS NULL))
               AND (expires_at IS NULL OR $3 = ANY(said_in))""",
            list_id,
            chat_id,
            person_id,
        )

    async def anyone_has_an_allergy(self) -> bool:
        return bool(await self.db.fetchval(f"SELECT {ANY_ALLERGY}"))

    async def put(self, detail: PersonalDetail) -> int:
        detail_id: int = await self.db.fetchval(
            """INSERT INTO personal_details
                   (person_id, kind, what, who, words, day, said_in, expires_at, offered_for)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
               ON CONFLICT (person_id, kind, who, what) DO UPDATE
               SET words = $5, day = $6, said_in = $7, expires_at = $8, offered_for = $9
               RETURNING id""",
            detail.person_id,
            detail.kind,
            detail.what,
            detail.who,
            detail.words,
            detail.day,
            detail.said_in,
            detail.expires_at,
            detail.offered_for,
        )
        return detail_id

    async def drop(self, person_id: int, ids: Collection[int]) -> None:
        query = "DELETE FROM personal_details WHERE person_id = $1 AND id = ANY($2)"
        await self.db.execute(query, person_id, list(ids))

    async def claim_offer(self, detail_id: int, day: date) -> PersonalDetail | None:
        # Its job may run twice, and a date that is said again sets a second job.
        claimed = await self.db.fetchval(
            """UPDATE personal_details SET offered_for = $2
               WHERE id = $1 AND (offered_for IS NULL OR offered_for < $2) RETURNING true""",
            detail_id,
            day,
        )
        return (await self._found("personal_details.id = $2", detail_id))[0] if claimed else None

    async def forget_expired(self) -> None:
        await self.db.execute("DELETE FROM personal_details WHERE expires_at <= $1", now())

    async def _found(self, condition: str, *values: object) -> list[PersonalDetail]:
        query = f"{_CURRENT} AND {condition} ORDER BY personal_details.id"
        return [PersonalDetail(**row) for row in await self.db.fetch(query, now(), *values)]
