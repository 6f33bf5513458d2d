"""The search index's SQL: full-text search, stored vectors, and searches under way."""

import hashlib
from array import array
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from adapters.postgres.connections import Connection
from agent.chat.place_refs import PlaceRef
from agent.search.documents import (
    Document,
    IndexedPlace,
    Partition,
    PlaceAttributes,
    Postings,
    Version,
)
from agent.search.query import Search

_CHANGED = "(date_part('epoch', changed_at) * 1e6)::bigint"

# Each kind of partition's places as (kind, place_id, stamp); $1 is its owner. Comparing stamps
# keeps the index true without any writer having to remember it.
_PLACES = {
    "city": f"""
        SELECT 'restaurant', id, {_CHANGED} FROM restaurants
        WHERE city = $1 AND profile IS NOT NULL""",
    "list": f"""
        SELECT 'entry', e.id, hashtextextended(e.xmin::text, coalesce({_CHANGED}, 0))
        FROM entries e LEFT JOIN restaurants r ON r.id = restaurant_id
        WHERE list_id = $1::text::bigint AND removed_at IS NULL
        UNION ALL
        SELECT 'restaurant', id, {_CHANGED} FROM restaurants WHERE id IN (
            SELECT restaurant_id FROM mentions JOIN pages ON pages.id = page_id
            WHERE list_id = $1::text::bigint)""",
    "house": "SELECT 'venue', id, revision FROM venues WHERE $1 = ''",
}


def _with_places(partition: Partition) -> str:
    return f"WITH places (kind, place_id, stamp) AS ({_PLACES[partition.kind]})"


@dataclass(frozen=True)
class PostgresSearchRepository:
    db: Connection

    async def stamp(self, partition: Partition) -> tuple[int, int, int]:
        [(count, stamps, unembedded)] = await self.db.fetch(
            f"""{_with_places(partition)}
            SELECT count(*), coalesce(sum(stamp), 0),
                (SELECT count(*) FROM search_meanings WHERE shelf = $2 AND vectors IS NULL)
            FROM places""",
            partition.owner,
            str(partition),
        )
        return count, int(stamps), unembedded

    async def outdated(self, partition: Partition, salt: int) -> dict[PlaceRef, int]:
        rows = await self.db.fetch(
            f"""{_with_places(partition)},
            compared AS (
                SELECT id, kind, place_id, places.stamp # $3 AS stamp, filed.stamp AS filed_stamp
                FROM places FULL JOIN (
                    SELECT id, kind, place_id, stamp FROM search_documents WHERE shelf = $2
                ) AS filed USING (kind, place_id)
            ),
            gone AS (
                DELETE FROM search_documents
                WHERE id = ANY(ARRAY(SELECT id FROM compared WHERE stamp IS NULL))
            )
            SELECT kind, place_id, stamp FROM compared
            WHERE stamp IS NOT NULL AND stamp IS DISTINCT FROM filed_stamp
            ORDER BY kind, place_id""",
            partition.owner,
            str(partition),
            salt,
        )
        return {PlaceRef(kind, place_id): stamp for kind, place_id, stamp in rows}

    async def write_documents(
        self,
        partition: Partition,
        documents: Sequence[Document],
        stamps: Mapping[PlaceRef, int],
        model: str,
    ) -> None:
        await self.db.executemany(
            """
            WITH filed AS (
                INSERT INTO search_documents (shelf, kind, place_id, stamp, sketch, words)
                VALUES ($1, $2, $3, $4, $5,
                    setweight(to_tsvector('english', $6::text), 'A')
                        || to_tsvector('english', $7::text))
                ON CONFLICT (shelf, kind, place_id) DO UPDATE
                SET stamp = $4, sketch = $5, words = excluded.words
                RETURNING id
            )
            INSERT INTO search_meanings AS old SELECT id, $1, $8, $9 FROM filed
            ON CONFLICT (document_id) DO UPDATE SET model = $8, sentences = $9, vectors = NULL
            WHERE old.model <> $8 OR old.sentences <> $9
            """,
            [
                (str(partition), *ref, stamps[ref], attributes, headline, prose, model, sentences)
                for ref, attributes, headline, prose, sentences in documents
            ],
        )

    async def versions(self, partition: Partition) -> dict[int, Version]:
        rows = await self.db.fetch(
            """SELECT id, stamp, vectors IS NOT NULL
               FROM search_documents d JOIN search_meanings ON document_id = id
               WHERE d.shelf = $1""",
            str(partition),
        )
        return {document_id: (stamp, embedded) for document_id, stamp, embedded in rows}

    async def indexed(self, ids: Sequence[int]) -> list[IndexedPlace]:
        rows = await self.db.fetch(
            """SELECT id, kind, place_id, sketch, coalesce(vectors, '')
               FROM search_documents JOIN search_meanings ON document_id = id WHERE id = ANY($1)""",
            ids,
        )
        return [
            IndexedPlace(
                document_id, PlaceRef(kind, place_id), PlaceAttributes(*attributes), vectors
            )
            for document_id, kind, place_id, attributes, vectors in rows
        ]

    async def postings(
        self, partitions: Sequence[Partition], terms: Sequence[str]
    ) -> dict[str, Postings]:
        rows = await self.db.fetch(
            """
            SELECT term, coalesce(ids, '{}'), coalesce(strengths, '{}')
            FROM unnest($2::text[]) AS term, phraseto_tsquery('english', term) AS query, LATERAL (
                -- ts_rank scores a phrase on another scale, so one that is there counts as once.
                SELECT array_agg(id) AS ids, array_agg(CASE WHEN numnode(query) > 1 THEN 0.5::real
                    ELSE ts_rank('{0.7, 0, 0, 1}', words, query) END) AS strengths
                FROM search_documents WHERE words @@ query AND shelf = ANY($1)
            ) AS matches
            WHERE numnode(query) > 0
            """,
            list(map(str, partitions)),
            terms,
        )
        return {term: Postings(array("q", ids), array("f", ranks)) for term, ids, ranks in rows}

    async def unembedded(self, model: str, limit: int) -> dict[int, list[str]]:
        rows = await self.db.fetch(
            """SELECT document_id, sentences FROM search_meanings
               WHERE vectors IS NULL AND model = $1 ORDER BY shelf DESC LIMIT $2""",
            model,
            limit,
        )
        return {row["document_id"]: row["sentences"] for row in rows}

    async def known_vectors(self, model: str, texts: Collection[str]) -> dict[str, bytes]:
        wanted = {_digest(model, text): text for text in texts}
        rows = await self.db.fetch(
            "SELECT digest, vector FROM embeddings WHERE digest = ANY($1)", list(wanted)
        )
        return {wanted[digest]: vector for digest, vector in rows}

    async def keep_vectors(self, model: str, vectors: Mapping[str, bytes]) -> None:
        await self.db.executemany(
            "INSERT INTO embeddings VALUES ($1, $2) ON CONFLICT DO NOTHING",
            sorted((_digest(model, text), vector) for text, vector in vectors.items()),
        )

    async def give_vectors(self, document_id: int, sentences: list[str], vectors: bytes) -> None:
        await self.db.execute(
            "UPDATE search_meanings SET vectors = $3 WHERE document_id = $1 AND sentences = $2",
            document_id,
            sentences,
            vectors,
        )

    async def begin(self, chat_id: int, person_id: int, list_id: int | None, search: Search) -> int:
        search_id: int = await self.db.fetchval(
            """INSERT INTO searches (chat_id, person_id, list_id, state)
               VALUES ($1, $2, $3, $4) RETURNING id""",
            chat_id,
            person_id,
            list_id,
            search.model_dump(mode="json"),
        )
        return search_id

    async def resume(self, search_id: int, chat_id: int, list_id: int | None) -> Search | None:
        state = await self.db.fetchval(
            """SELECT state FROM searches
               WHERE id = $1 AND chat_id = $2 AND list_id IS NOT DISTINCT FROM $3""",
            search_id,
            chat_id,
            list_id,
        )
        return Search.model_validate(state) if state else None

    async def advance(self, search_id: int, shown_before: int, search: Search) -> bool:
        # Two taps can race, so only the one that finds the search where it was goes on.
        advanced = await self.db.fetchval(
            """UPDATE searches SET state = $3
               WHERE id = $1 AND jsonb_array_length(state -> 'shown') = $2 RETURNING true""",
            search_id,
            shown_before,
            search.model_dump(mode="json"),
        )
        return bool(advanced)

    async def prune(self, before: datetime) -> None:
        await self.db.execute("DELETE FROM searches WHERE made_at < $1", before)
        await self.db.execute("DELETE FROM embeddings WHERE made_at < $1", before)


def _digest(model: str, text: str) -> bytes:
    return hashlib.blake2b(f"{model}\n{text}".encode(), digest_size=16).digest()
