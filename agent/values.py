"""The base of every value that is stored, and the clock."""

from datetime import UTC, datetime
from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable value that survives a trip through JSON.

    Stored values outlive releases, so a new field needs a default and an old one keeps its meaning.
    """

    # Most runs use few of these, and building every one would slow start-up.
    model_config = ConfigDict(
        frozen=True, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"
    )

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. scripts/mypy_plugin.py checks their names and types."""
        return self.model_copy(update=changes)


def now() -> datetime:
    return datetime.now(UTC)
