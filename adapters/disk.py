"""Tells a full disk from the many faults that it causes."""

import errno
import shutil
from pathlib import Path

from agent.errors import TablescoutError

LEAST_FREE_BYTES = 32_000_000
"""Postgres writes its log in files of 16 MB, and stops when it cannot make one."""
_POSTGRES_DISK_FULL = "53100"


class DiskFull(TablescoutError):
    def __init__(self, holding: object = None) -> None:
        disk = f"The disk that holds {holding}" if holding else "The disk"
        super().__init__(f"{disk} is full. Free some space, then try again.")


def free_bytes(path: Path) -> int:
    """On the disk where `path` is, or would be made."""
    path = path.absolute()
    return shutil.disk_usage(next(each for each in (path, *path.parents) if each.exists())).free


def is_full(path: Path) -> bool:
    return free_bytes(path) < LEAST_FREE_BYTES


def full_disk_behind(error: BaseException) -> DiskFull | None:
    """What to report instead, if a write that found no room led to this error."""
    errors = [error]
    for each in errors:
        if isinstance(each, DiskFull):
            return each
        if isinstance(each, OSError) and each.errno in (errno.ENOSPC, errno.EDQUOT):
            return DiskFull(each.filename)
        if getattr(each, "sqlstate", None) == _POSTGRES_DISK_FULL:
            return DiskFull("the database")
        members = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        causes = (*members, each.__cause__ or each.__context__)
        # An error raised out of its own group leads back to itself.
        errors += [cause for cause in causes if cause is not None and cause not in errors]
    return None
