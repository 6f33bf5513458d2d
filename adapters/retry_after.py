"""A service's `Retry-After`, which holds for all of this process's calls to it."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from math import ceil

from agent.errors import PassingFault

LONGEST_SECONDS = 3600.0


class RetryAfter:
    def __init__(self, service: str) -> None:
        self._service = service
        self._until = 0.0

    def note(self, headers: Mapping[str, str]) -> None:
        """Call it with the headers of a refusal."""
        asked = min(seconds_in(headers.get("Retry-After", "")), LONGEST_SECONDS)
        self._until = max(self._until, time.monotonic() + asked)

    @contextmanager
    def honoured(self) -> Iterator[None]:
        """Make no call during the wait, and let a passing fault say how much of it is left."""
        try:
            if self._left > 0:
                raise PassingFault(self._service, f"it asked for a pause of {ceil(self._left)} s")
            yield
        except PassingFault as fault:
            fault.retry_after = self._left
            raise

    @property
    def _left(self) -> float:
        return max(self._until - time.monotonic(), 0.0)


def seconds_in(header: str) -> float:
    """It holds a number of seconds or a date. Anything else asks for no wait."""
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return 0.0
