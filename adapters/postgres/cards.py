"""Cards and batches."""

from collections.abc import Sequence
from dataclasses import dataclass

from asyncpg import Record

from adapters.postgres.connections import Connection
from agent.chat.outbox import Recipient
from agent.discovery.cards.repository import Batch, Card, CardState
from agent.domain.restaurants import Offer

_CARD = "id, list_id, offer, state, number, proposal_id, change_id, decided_by, decided_at, reason"


@dataclass(frozen=True)
class PostgresCards:
    db: Connection

    async def of_list(self, list_id: int, state: CardState | None = None) -> list[Card]:
        return await self._where("list_id = $1 AND state = coalesce($2, state)", list_id, state)

    async def shown_in(self, chat_id: int, list_id: int) -> list[Card]:
        condition = """list_id = $2 AND number IS NOT NULL AND EXISTS (
            SELECT FROM outbox WHERE subject = 'card:' || cards.id AND chat_id = $1
            AND (reply ->> 'number')::integer = cards.number)"""
        return await self._where(condition, chat_id, list_id)

    async def get(self, card_id: int) -> Card | None:
        return next(iter(await self._where("id = $1", card_id)), None)

    async def changed_by(self, change_id: int) -> list[Card]:
        return await self._where("change_id = $1", change_id)

    async def for_restaurant(self, list_id: int, restaurant_id: int) -> Card | None:
        found = await self._where("list_id = $1 AND restaurant_id = $2", list_id, restaurant_id)
        return next(iter(found), None)

    async def add(self, list_id: int, offer: Offer) -> Card:
        card_id = await self.db.fetchval(
            """INSERT INTO cards (list_id, restaurant_id, offer, state)
               VALUES ($1, $2, $3, 'closed') RETURNING id""",
            list_id,
            offer.restaurant_id,
            offer.model_dump(mode="json"),
        )
        return Card(card_id, list_id, offer, "closed", number=None)

    async def save(self, card: Card) -> None:
        await self.db.execute(
            """UPDATE cards SET offer = $2, state = $3, number = $4, proposal_id = $5,
                   change_id = $6, decided_by = $7, decided_at = $8, reason = $9
               WHERE id = $1""",
            card.id,
            card.offer.model_dump(mode="json"),
            card.state,
            card.number,
            card.proposal_id,
            card.change_id,
            card.decided_by,
            card.decided_at,
            card.reason,
        )

    async def next_number(self, list_id: int) -> int:
        query = "SELECT coalesce(max(number), 0) + 1 FROM cards WHERE list_id = $1"
        number: int = await self.db.fetchval(query, list_id)
        return number

    async def restart_numbers(self, list_id: int) -> None:
        query = "UPDATE cards SET number = NULL WHERE list_id = $1 AND number IS NOT NULL"
        await self.db.execute(query, list_id)

    async def add_batch(
        self,
        list_id: int,
        to: Recipient,
        under: str | None,
        card_ids: Sequence[int],
        rest: Sequence[Offer],
    ) -> Batch:
        batch_id = await self.db.fetchval(
            """INSERT INTO batches (list_id, chat_id, recipient, under, card_ids, rest)
               VALUES ($1, $2, $3, $4, $5, $6) RETURNING id""",
            list_id,
            to.chat_id,
            to.model_dump(mode="json"),
            under,
            card_ids,
            [offer.model_dump(mode="json") for offer in rest],
        )
        return Batch(batch_id, list_id, to, under, card_ids, rest)

    async def batch(self, batch_id: int) -> Batch | None:
        row = await self.db.fetchrow("SELECT * FROM batches WHERE id = $1", batch_id)
        return _batch(row) if row else None

    async def follow(self, batch_id: int) -> bool:
        query = "UPDATE batches SET followed = true WHERE id = $1 AND NOT followed RETURNING true"
        return bool(await self.db.fetchval(query, batch_id))

    async def _where(self, condition: str, *values: object) -> list[Card]:
        query = f"SELECT {_CARD} FROM cards WHERE {condition} ORDER BY number, id"
        rows = await self.db.fetch(query, *values)
        return [Card(**{**row, "offer": Offer.model_validate(row["offer"])}) for row in rows]


def _batch(row: Record) -> Batch:
    return Batch(
        id=row["id"],
        list_id=row["list_id"],
        to=Recipient.model_validate(row["recipient"]),
        under=row["under"],
        card_ids=row["card_ids"],
        rest=[Offer.model_validate(offer) for offer in row["rest"]],
        followed=row["followed"],
    )
