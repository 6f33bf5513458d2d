"""People, their chats, and what each has used of the day's allowance."""

from dataclasses import dataclass
from datetime import date

from asyncpg import Record

from adapters.postgres.connections import Connection
from adapters.postgres.lists import MEMBERS_LIST
from agent.chat.access.people import Chat, Membership, Person
from agent.chat.access.quotas import HOME
from agent.chat.events import Address, Sender
from agent.text import shorten

NAME_CHARACTERS = 80
UNNAMED = "Someone"
IDENTITY_DIGEST = "sha256(convert_to({} || ':' || {}, 'UTF8'))"

# A row for each membership, or one without any. A chat that has moved is left to `meet`.
_RECOGNISE = """
    SELECT chats.*, people.id AS sender_id, people.name, lists.id AS member_of, is_owner, by_setting
    FROM identities JOIN people ON people.id = identities.person_id
    JOIN chats ON (chats.channel, room, topic) = ($1, $3, $4) AND NOT closed
        AND chats.person_id IS NOT DISTINCT FROM CASE WHEN $5 THEN people.id END
    LEFT JOIN members ON members.person_id = people.id AND NOT suspended
    LEFT JOIN lists ON lists.id = members.list_id
    WHERE identities.channel = $1 AND user_id = $2
    ORDER BY is_home DESC, joined_at, lists.id
"""


@dataclass(frozen=True)
class PostgresPeople:
    db: Connection

    async def recognise(
        self, address: Address, sender: Sender
    ) -> tuple[Person, Chat, list[Membership]] | None:
        rows = await self.db.fetch(
            _RECOGNISE, address.channel, sender.id, address.room, address.topic, address.private
        )
        if not rows or shorten(sender.name, NAME_CHARACTERS) not in ("", rows[0]["name"]):
            return None
        person = Person(rows[0]["sender_id"], rows[0]["name"])
        memberships = [
            Membership(row["member_of"], person, row["is_owner"], row["by_setting"])
            for row in rows
            if row["member_of"]
        ]
        return person, _chat(rows[0]), memberships

    async def meet(self, channel: str, sender: Sender) -> Person:
        known = await self._known(channel, sender.id)
        if known is None:
            # A first message and a first tap can race, and must not make two people.
            await self.db.execute(
                "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", f"{channel}:{sender.id}"
            )
            known = await self._known(channel, sender.id) or await self._add(channel, sender.id)
        name = shorten(sender.name, NAME_CHARACTERS) or known.name
        if known.name != name:
            await self.db.execute("UPDATE people SET name = $2 WHERE id = $1", known.id, name)
        return Person(known.id, name)

    async def get(self, person_id: int) -> Person | None:
        row = await self.db.fetchrow("SELECT id, name FROM people WHERE id = $1", person_id)
        return Person(**row) if row else None

    async def _known(self, channel: str, user_id: str) -> Person | None:
        row = await self.db.fetchrow(
            """SELECT id, name FROM identities JOIN people ON id = person_id
               WHERE channel = $1 AND user_id = $2""",
            channel,
            user_id,
        )
        return Person(**row) if row else None

    async def _add(self, channel: str, user_id: str) -> Person:
        person_id = await self.db.fetchval(
            """WITH person AS (INSERT INTO people (name) VALUES ($3) RETURNING id)
               INSERT INTO identities SELECT $1, $2, id FROM person RETURNING person_id""",
            channel,
            user_id,
            UNNAMED,
        )
        await self.db.execute(
            f"""WITH former AS (
                    DELETE FROM former_payers
                    WHERE identity_digest = {IDENTITY_DIGEST.format("$1::text", "$2::text")}
                    RETURNING payer_id)
                UPDATE usage SET payer_id = $3 WHERE payer_id IN (SELECT payer_id FROM former)""",
            channel,
            user_id,
            person_id,
        )
        return Person(person_id, UNNAMED)


@dataclass(frozen=True)
class PostgresChats:
    db: Connection

    async def meet(self, address: Address, person: Person) -> Chat:
        chat = (
            address.channel,
            address.room,
            address.topic,
            person.id if address.private else None,
        )
        row = await self.db.fetchrow(
            """SELECT * FROM chats WHERE channel = $1 AND topic = $3 AND (former_room = $2
               OR room = $2 AND person_id IS NOT DISTINCT FROM $4 AND NOT closed)""",
            *chat,
        ) or await self.db.fetchrow(
            """INSERT INTO chats (channel, room, topic, person_id, list_id)
               VALUES ($1, $2, $3, $4, (
                   SELECT list_id FROM chats WHERE (channel, room) = ($1, $2)
                   ORDER BY list_id IS NULL, id LIMIT 1))
               ON CONFLICT (channel, room, topic) DO UPDATE SET closed = false, person_id = $4
               RETURNING *""",
            *chat,
        )
        assert row
        return _chat(row)

    async def get(self, chat_id: int) -> Chat | None:
        row = await self.db.fetchrow("SELECT * FROM chats WHERE id = $1", chat_id)
        return _chat(row) if row else None

    async def point(self, chat_id: int, list_id: int | None) -> None:
        await self.db.execute("UPDATE chats SET list_id = $2 WHERE id = $1", chat_id, list_id)

    async def of_list(self, list_id: int) -> list[Chat]:
        return await self._conversing(f"list_id = {MEMBERS_LIST.format('$1')}", list_id)

    async def private_to(self, person_id: int) -> list[Chat]:
        return await self._conversing("person_id = $1", person_id)

    async def move(self, address: Address, to_room: str) -> None:
        # The new room may have spoken first, and been met as a chat with no history.
        await self.db.execute(
            """DELETE FROM chats AS new USING chats AS old
               WHERE (old.channel, old.room) = ($1, $2) AND $2 <> $3
                 AND (new.channel, new.room, new.topic) = ($1, $3, old.topic)""",
            address.channel,
            address.room,
            to_room,
        )
        await self.db.execute(
            """UPDATE chats SET room = $3, former_room = $2, closed = false
               WHERE (channel, room) = ($1, $2)""",
            address.channel,
            address.room,
            to_room,
        )

    async def set_closed(self, address: Address, closed: bool) -> None:
        await self.db.execute(
            "UPDATE chats SET closed = $3 WHERE (channel, room) = ($1, $2) AND $4 IN ('', topic)",
            address.channel,
            address.room,
            closed,
            address.topic,
        )

    async def _conversing(self, condition: str, value: int) -> list[Chat]:
        # A private chat with a topic is a page such as Slack's Home tab, where news would be lost.
        rows = await self.db.fetch(
            f"""SELECT * FROM chats
                WHERE {condition} AND NOT closed AND (person_id IS NULL OR topic = '')
                ORDER BY (SELECT max(id) FROM outbox WHERE chat_id = chats.id) DESC NULLS LAST""",
            value,
        )
        return [_chat(row) for row in rows]


@dataclass(frozen=True)
class PostgresUsage:
    db: Connection

    async def count(self, day: date, kind: str, payer_id: int) -> tuple[int, int]:
        # One at a time, or two payers could each take the deployment's last.
        await self.db.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", kind)
        own = await self.db.fetchval(
            """INSERT INTO usage VALUES ($1, $2, $3, 1) ON CONFLICT (day, kind, payer_id)
               DO UPDATE SET used = usage.used + 1 RETURNING used""",
            day,
            kind,
            payer_id,
        )
        query = "SELECT sum(used) FROM usage WHERE day = $1 AND kind = $2 AND payer_id <> $3"
        return own, await self.db.fetchval(query, day, kind, HOME) or 0


def address_of(row: Record) -> Address:
    return Address(
        channel=row["channel"],
        room=row["room"],
        topic=row["topic"],
        private=row["person_id"] is not None,
    )


def _chat(row: Record) -> Chat:
    return Chat(row["id"], address_of(row), row["list_id"], row["person_id"])
