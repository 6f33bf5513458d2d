"""How to name one of our commands in a message to the operator. It may not be on the PATH."""

import os
import shlex
import shutil
import sys
from pathlib import Path


def command(words: str) -> str:
    """A command of ours, as this operator can type it."""
    program = Path(sys.argv[0])
    if script := os.environ.get("TABLESCOUT_STARTED_AS"):
        typed = [script]
    elif program.name != "tablescout":
        typed = [sys.executable, "-m", "bot"]
    else:
        found = shutil.which(program.name)
        typed = [program.name if found and program.samefile(found) else str(program)]
    return f"`{shlex.join(typed)} {words}`"
