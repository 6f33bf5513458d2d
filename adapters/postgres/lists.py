"""Lists and who belongs to them."""

from dataclasses import dataclass

from asyncpg import Record

from adapters.postgres.connections import Connection
from agent.chat.access.people import Membership, Person
from agent.domain.lists import DiningList, Preferences, Stay
from agent.errors import Refusal

MEMBERS_LIST = "(SELECT coalesce(trip_of, id) FROM lists WHERE id = {})"
"""The list that holds a list's members and chats: for a trip, the one it was planned from."""
HOME_NAME = "Our list"

_MEMBERSHIPS = """
    SELECT list_id, person_id, people.name, is_owner, by_setting
    FROM members JOIN people ON people.id = person_id JOIN lists ON lists.id = list_id
    WHERE NOT suspended
"""
_HOME = "(SELECT id FROM lists WHERE is_home)"
# Suspensions from other lists follow from this, so it must not depend on them.
_TRACED = f"""
    WITH RECURSIVE traced AS (
        SELECT person_id FROM members WHERE list_id = {_HOME} AND NOT suspended
        UNION SELECT member.person_id
        FROM traced JOIN members AS owner USING (person_id) JOIN members AS member USING (list_id)
        WHERE owner.is_owner AND list_id <> {_HOME})
    SELECT person_id FROM traced
"""


@dataclass(frozen=True)
class PostgresLists:
    db: Connection

    async def get(self, list_id: int) -> DiningList:
        query = """SELECT *, (SELECT coalesce(jsonb_agg(trip ORDER BY stay ->> 'first_day'), '[]')
                              FROM lists AS trip WHERE trip_of = $1) AS trips
                   FROM lists WHERE id = $1"""
        return _list(await self.db.fetchrow(query, list_id))

    async def lock(self, list_id: int) -> DiningList:
        query = "SELECT * FROM lists WHERE id = $1 FOR NO KEY UPDATE"
        return _list(await self.db.fetchrow(query, list_id))

    async def all(self) -> list[DiningList]:
        return [_list(row) for row in await self.db.fetch("SELECT * FROM lists ORDER BY id")]

    async def home(self) -> DiningList:
        return _list(await self.db.fetchrow("SELECT * FROM lists WHERE is_home"))

    async def configure_home(self, city: str, timezone: str) -> DiningList:
        await self.db.execute(
            """INSERT INTO lists (name, city, timezone, is_home, configured_as)
               VALUES ($1, $2, $3, true, ARRAY[$2, $3])
               ON CONFLICT (is_home) WHERE is_home DO UPDATE
               SET city = $2, timezone = $3, configured_as = ARRAY[$2, $3]
               WHERE lists.configured_as <> ARRAY[$2, $3]""",
            HOME_NAME,
            city,
            timezone,
        )
        return await self.home()

    async def create(self, name: str, city: str, timezone: str, founder: Person) -> DiningList:
        created = _list(
            await self.db.fetchrow(
                """INSERT INTO lists (name, city, timezone, founder_id)
                   VALUES ($1, $2, $3, $4) RETURNING *""",
                name,
                city,
                timezone,
                founder.id,
            )
        )
        await self.admit(created.id, founder.id, owner=True)
        return created

    async def save(self, dining_list: DiningList) -> None:
        await self.db.execute(
            """UPDATE lists SET name = $2, city = $3, timezone = $4, preferences = $5, sheet_id = $6
               WHERE id = $1""",
            dining_list.id,
            dining_list.name,
            dining_list.city,
            dining_list.timezone,
            dining_list.preferences.model_dump(mode="json", exclude_defaults=True),
            dining_list.sheet_id,
        )

    async def save_trip(self, of: DiningList, city: str, timezone: str, stay: Stay) -> DiningList:
        tastes = of.preferences.model_dump(include={"minimum_rank", "likes", "dislikes"})
        row = await self.db.fetchrow(
            """INSERT INTO lists (name, city, timezone, founder_id, preferences, trip_of, stay)
               VALUES ($1 || ' trip', $1, $2, $3, $4, $5, $6)
               ON CONFLICT (trip_of, city) DO UPDATE SET stay = $6 RETURNING *""",
            city,
            timezone,
            of.founder_id,
            Preferences(**tastes).model_dump(mode="json", exclude_defaults=True),
            of.id,
            stay.but(from_home=of.is_home).model_dump(mode="json"),
        )
        return _list(row)

    async def memberships(self, person_id: int) -> list[Membership]:
        query = f"{_MEMBERSHIPS} AND person_id = $1 ORDER BY is_home DESC, joined_at, list_id"
        return [_membership(row) for row in await self.db.fetch(query, person_id)]

    async def members(self, list_id: int) -> list[Membership]:
        of_the_list = MEMBERS_LIST.format("$1")
        query = f"{_MEMBERSHIPS} AND list_id = {of_the_list} ORDER BY joined_at, person_id"
        return [_membership(row) for row in await self.db.fetch(query, list_id)]

    async def admit(
        self, list_id: int, person_id: int, *, owner: bool, by_setting: bool = False
    ) -> None:
        await self.db.execute(
            """INSERT INTO members AS was (list_id, person_id, is_owner, by_setting)
               VALUES ($1, $2, $3, $4) ON CONFLICT (list_id, person_id) DO UPDATE
               SET is_owner = $3 OR was.is_owner AND NOT was.suspended,
                   by_setting = $4 OR was.by_setting AND NOT was.suspended,
                   suspended = false""",
            list_id,
            person_id,
            owner,
            by_setting,
        )

    async def dismiss(self, list_id: int, person_id: int) -> None:
        await self._shut_out("DELETE FROM members", list_id, person_id)

    async def suspend(self, list_id: int, person_id: int) -> None:
        await self._shut_out("UPDATE members SET suspended = true", list_id, person_id)

    async def untraced(self) -> list[Membership]:
        rows = await self.db.fetch(f"{_MEMBERSHIPS} AND person_id NOT IN ({_TRACED})")
        return [_membership(row) for row in rows]

    async def reinstate(self, *, only_traced: bool) -> None:
        await self.db.execute(
            f"""UPDATE members SET suspended = false
                WHERE suspended AND list_id <> {_HOME} AND (NOT $1 OR person_id IN ({_TRACED}))""",
            only_traced,
        )

    async def beyond_home(self) -> list[tuple[Person, str]]:
        rows = await self.db.fetch(
            f"""SELECT DISTINCT ON (person_id) person_id, people.name, lists.name AS list_name
                FROM members JOIN people ON people.id = person_id JOIN lists ON lists.id = list_id
                WHERE NOT suspended AND person_id NOT IN (
                    SELECT person_id FROM members WHERE list_id = {_HOME} AND NOT suspended)
                ORDER BY person_id, joined_at"""
        )
        return [(Person(row["person_id"], row["name"]), row["list_name"]) for row in rows]

    async def _shut_out(self, how: str, list_id: int, person_id: int) -> None:
        """Their chats leave the list, their copies of its cards freeze, and their invites lapse."""
        await self.db.execute(
            f"""WITH gone AS ({how} WHERE list_id = $1 AND person_id = $2),
                lapsed AS (DELETE FROM invites WHERE list_id = $1 AND made_by = $2),
                frozen AS (
                    UPDATE outbox SET subject = NULL
                    WHERE chat_id IN (SELECT id FROM chats WHERE person_id = $2)
                      AND subject IN (SELECT subject FROM proposals WHERE list_id = $1))
                UPDATE chats SET list_id = NULL WHERE list_id = $1 AND person_id = $2""",
            list_id,
            person_id,
        )

    async def admitted_by_setting(self, channel: str) -> dict[str, int]:
        rows = await self.db.fetch(
            """SELECT user_id, person_id FROM members JOIN identities USING (person_id)
               WHERE by_setting AND NOT suspended AND channel = $1""",
            channel,
        )
        return {row["user_id"]: row["person_id"] for row in rows}


def _list(row: Record | None) -> DiningList:
    if row is None:
        raise Refusal("That list no longer exists.")
    return DiningList.model_validate(dict(row))


def _membership(row: Record) -> Membership:
    person = Person(row["person_id"], row["name"])
    return Membership(row["list_id"], person, row["is_owner"], row["by_setting"])
