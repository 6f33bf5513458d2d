"""Everything that is wrong with the settings, for `doctor` and `setup`, which must run anyway."""

import os
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from agent.errors import SettingError
from bot.settings import ENV_FILE, Settings, load_settings

NAMES = [name.upper() for name in Settings.model_fields]
NEARLY = 0.8
_NAME = re.compile(r"[A-Za-z][A-Za-z_]{0,40}")


@dataclass(frozen=True)
class Stray:
    """Something that looks meant as a setting, and has no effect."""

    words: str
    is_surely_a_slip: bool = False


def usable_settings(**overrides: str) -> tuple[Settings, dict[str, str]]:
    """The settings with each wrong one unset, and what was wrong with each of those."""
    faults: dict[str, str] = {}
    env_file: Path | None = ENV_FILE
    while True:
        unset = {name.lower(): "" for name in faults if name in NAMES}
        try:
            return load_settings(env_file=env_file, **overrides | unset), faults
        except SettingError as error:
            named = [word for word in re.findall(r"[A-Z_]+", str(error)) if word in NAMES]
            if name := next((each for each in named if each not in faults), None):
                faults[name] = str(error)
            elif env_file:
                faults[str(env_file)], env_file = str(error), None
            else:
                raise


def strays(settings: Settings) -> list[Stray]:
    """No value is ever repeated: any of them may be a key."""
    unset = [name for name in NAMES if name.lower() not in settings.model_fields_set]
    found = [
        Stray(f"{name} is no setting; did you mean {meant}?")
        for name in os.environ
        if (meant := _meant_by(name)) in unset
    ]
    if not os.access(ENV_FILE, os.R_OK) or not ENV_FILE.is_file():
        return found
    with ENV_FILE.open(encoding="utf-8-sig", errors="replace") as lines:
        for line in parse_stream(lines):
            name, written = line.key or "", line.original.string
            if line.error or (name and (line.value is None or not _NAME.fullmatch(name))):
                number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
                found.append(Stray(f"line {number} of {ENV_FILE} is not NAME=value", True))
            elif line.value and name.upper() not in NAMES:
                meant = _meant_by(name)
                hint = f"; did you mean {meant}?" if meant else ""
                found.append(Stray(f"{name} in {ENV_FILE} is no setting{hint}", meant in unset))
    return found


def _meant_by(name: str) -> str | None:
    if name.upper() in NAMES:
        return None
    bare = name.upper().removeprefix("TABLESCOUT_")
    return next(iter(get_close_matches(bare, NAMES, 1, NEARLY)), None)
