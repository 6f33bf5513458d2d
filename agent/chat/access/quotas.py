"""The one count of paid and outgoing work, with a day's allowance for each person and for all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from agent.chat.access import wording
from agent.domain.lists import DiningList
from agent.errors import Refusal
from agent.model import Filled, Model, Schema
from agent.values import now

if TYPE_CHECKING:
    from agent.store import Store, Transaction

ORPHANED = 0
"""Pays for a list whose founder has deleted their data."""
HOME = -1
"""Pays for the home list's look-ups, which have a limit of their own and no part in the total."""


class Paid(StrEnum):
    DISCOVERY = "discoveries"
    MODEL_CALL = "model calls"
    LOOKUP = "look-ups"
    GUEST_MESSAGE = "emails and texts"
    FETCH = "map and link requests"
    """A question to the geocoder, the tiles of one picture, or one shared link that is followed."""
    CITY_MAP = "city maps"


class OverQuota(Refusal):
    pass


@dataclass(frozen=True)
class Allowance:
    each: int
    everyone: int


class Usage(Protocol):
    async def count(self, day: date, kind: str, payer_id: int) -> tuple[int, int]:
        """Count one more; give that day's totals for this payer and for everyone."""


@dataclass(frozen=True)
class Quotas:
    store: Store
    allowances: Mapping[Paid, Allowance]
    """What has none here is not rationed."""
    model: Model | None

    async def spend(self, tx: Transaction, kind: Paid, payer_id: int | None) -> None:
        """Raise `OverQuota`, which rolls the count back, when the allowance is used up."""
        if payer_id is None or not (allowance := self.allowances.get(kind)):
            return
        own, total = await tx.usage.count(now().date(), kind, payer_id)
        if own > allowance.each:
            raise OverQuota(wording.own_quota_used(allowance.each, kind))
        if total > allowance.everyone and payer_id != HOME:
            raise OverQuota(wording.shared_quota_used(kind))

    async def spend_now(self, kind: Paid, payer_id: int | None) -> None:
        """As `spend`, in a transaction of its own, just before a call."""
        if payer_id is not None and kind in self.allowances:
            async with self.store.transaction() as tx:
                await self.spend(tx, kind, payer_id)

    def model_for(self, payer_id: int | None) -> Model | None:
        if self.model is None or payer_id is None or Paid.MODEL_CALL not in self.allowances:
            return self.model
        return _ModelWithQuota(self.model, self, payer_id)


def payer_of(dining_list: DiningList) -> int | None:
    """The founder, so that starting more lists earns no more. The home list is not rationed."""
    is_home = dining_list.is_home or (dining_list.stay and dining_list.stay.from_home)
    return None if is_home else dining_list.founder_id or ORPHANED


@dataclass(frozen=True)
class _ModelWithQuota:
    model: Model
    quotas: Quotas
    payer_id: int

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def slowness(self) -> float:
        return self.model.slowness

    async def fill(self, schema: type[Schema], instructions: str, text: str) -> Filled[Schema]:
        await self.quotas.spend_now(Paid.MODEL_CALL, self.payer_id)
        return await self.model.fill(schema, instructions, text)
