"""What the agent needs of a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from pydantic import BaseModel

Schema = TypeVar("Schema", bound=BaseModel)


@dataclass(frozen=True)
class Filled(Generic[Schema]):
    value: Schema
    input_tokens: int
    output_tokens: int


class Model(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def slowness(self) -> float:
        """How many times longer than usual to wait for it: 1, or more for a local one."""

    async def fill(self, schema: type[Schema], instructions: str, text: str) -> Filled[Schema]:
        """Answer in the shape of `schema`, in one try, or raise a `ServiceError`.

        `instructions` are ours alone; whatever came from a person or a page goes in `text`.
        A schema has no defaults, dicts or URL types, since strict structured output refuses them.
        """


@dataclass(frozen=True)
class Picture:
    media_type: str
    content: bytes


class MediaModel(Protocol):
    """A model that also takes pictures and sound. Each call tries once, as `Model.fill` does."""

    async def fill(
        self, schema: type[Schema], instructions: str, text: str, picture: Picture | None = None
    ) -> Filled[Schema]: ...

    async def transcribe(self, file_name: str, sound: bytes, hints: Sequence[str]) -> str:
        """`hints` are names that may be spoken."""
