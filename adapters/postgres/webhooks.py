"""Remembers which webhook this installation set."""

from dataclasses import dataclass
from hashlib import sha256

from adapters.postgres.connections import Pool, connection_from


@dataclass(frozen=True)
class PostgresOwnWebhook:
    pool: Pool
    channel: str
    installation: str
    """Where the database is, which differs for a copied home and for a restored backup."""

    async def is_at(self, url: str) -> bool:
        query = "SELECT true FROM webhooks WHERE channel = $1 AND digest = $2"
        async with connection_from(self.pool) as db:
            return bool(await db.fetchval(query, self.channel, self._digest(url)))

    async def set_to(self, url: str) -> None:
        async with connection_from(self.pool) as db:
            await db.execute(
                """INSERT INTO webhooks VALUES ($1, $2)
                   ON CONFLICT (channel) DO UPDATE SET digest = excluded.digest""",
                self.channel,
                self._digest(url),
            )

    def _digest(self, url: str) -> str:
        return sha256(f"{self.installation} {url}".encode(errors="replace")).hexdigest()
