"""One run's calls to the model: what they cost, and when to stop making them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from agent.calls import tried_twice
from agent.errors import PassingFault, Refusal, ServiceError, UnusableAnswer
from agent.model import Model, Schema

CALLS_AT_ONCE = 16
MOST_FAULTS = 4
"""After this many failed calls and no good one, the model is taken to be down."""


@dataclass
class ModelCalls:
    """A failed call costs only its own answer, for which rules then stand in."""

    model: Model
    slots: asyncio.Semaphore
    """Shared by every run in the process."""
    is_wanted: Callable[[], Awaitable[bool]]
    input_tokens: int = 0
    output_tokens: int = 0
    answered: int = 0
    faults: list[ServiceError | Refusal] = field(default_factory=list)

    async def ask(self, schema: type[Schema], instructions: str, text: str) -> Schema | None:
        async with self.slots:
            if self.has_given_up or not await self.is_wanted():
                return None
            try:
                filled = await tried_twice(lambda: self.model.fill(schema, instructions, text))
            except (ServiceError, Refusal) as fault:
                self.faults.append(fault)
                return None
        self.answered += 1
        self.input_tokens += filled.input_tokens
        self.output_tokens += filled.output_tokens
        return filled.value

    @property
    def has_given_up(self) -> bool:
        lasting = any(not isinstance(each, PassingFault | UnusableAnswer) for each in self.faults)
        passing = sum(isinstance(each, PassingFault) for each in self.faults)
        return lasting or (passing >= MOST_FAULTS and not self.answered)
