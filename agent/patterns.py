"""Patterns that are compiled when first used. Compiling them all would slow every start."""

import re
from functools import cached_property
from typing import Any, cast

_every: list["_Deferred"] = []


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(self.compiled, name))
        return found


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile` for a module's constants.

    Only call its methods: `re.sub` and the like refuse it, and it is not its matches' `re`.
    """
    _every.append(deferred := _Deferred(source, flags))
    return cast("re.Pattern[str]", deferred)


def compile_all() -> list[re.Pattern[str]]:
    """For a server, where nobody waits for the start and someone waits for every message."""
    return [each.compiled for each in _every]
