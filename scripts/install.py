"""The slow half of scripts/setup. It runs before anything is installed: standard library only."""

import ast
import fcntl
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
BUILT_AT = VENV / "built-at"
PIP = (sys.executable, "-m", "pip")
UV = "uv==0.13.15"
DOT_SECONDS = 2

UV_NAMES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "no-index": "UV_OFFLINE",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
}
"""uv reads none of pip's configuration, so it is given these options as environment variables."""

# Python compiles what it imports, which is a fraction of what the libraries ship.
IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
sys.dont_write_bytecode = False
for package in sys.argv[1:]:
    for module in pkgutil.walk_packages([package], package + "."):
        importlib.import_module(module.name)
"""


class StepFailed(Exception):
    """Its text is what the step's command printed."""


def install(group: str, stamp: str) -> None:
    # Two commands may be started at once; the second waits here, then finds nothing to do.
    fcntl.flock(os.open(__file__, os.O_RDONLY), fcntl.LOCK_EX)
    stamp_file = VENV / f"{group}.stamp"
    if PYTHON.exists() and holds(stamp_file, stamp):
        return
    say("Installing Tablescout into .venv. This happens once.\n")
    # An environment breaks when its folder moves or its Python is removed.
    if not (PYTHON.exists() and holds(BUILT_AT, str(ROOT))):
        step(
            "Making the environment", sys.executable, "-m", "venv", "--clear", "--without-pip", VENV
        )
        BUILT_AT.write_text(str(ROOT))
    wanted = ("install", "--no-deps", "-r", f"requirements/{group}.txt", "-e", ".")
    try:
        step("Fetching uv, the installer", *PIP, "--python", PYTHON, "install", UV)
        uv = (VENV / "bin" / "uv", "--no-config", "pip", *wanted, "pip", "--python", PYTHON)
        step("Fetching the libraries", *uv, environment=uv_environment(pip_configuration()))
    except StepFailed:
        # pip can be configured in ways that uv cannot, and an index need not carry uv.
        step("Turning to pip", PYTHON, "-m", "ensurepip")
        step("Fetching the libraries", PYTHON, "-m", "pip", *wanted, "--no-compile")
    if sys.dont_write_bytecode:  # Or every start would compile it all again.
        step("Compiling", PYTHON, "-c", IMPORT_EVERYTHING, "bot", "adapters")
    stamp_file.write_text(stamp)
    say("Installed. The first start is slow, while Python compiles what it loads.\n")


def pip_configuration() -> str:
    return subprocess.run([*PIP, "config", "list"], capture_output=True, text=True).stdout


def uv_environment(pip_listing: str) -> dict[str, str]:
    """What makes uv fetch from where pip would, given the output of `pip config list`."""
    listed = dict(line.split("=", 1) for line in pip_listing.splitlines() if "=" in line)
    # As pip does, look in every index for a pinned version.
    environment = {"UV_INDEX_STRATEGY": "unsafe-first-match"}
    for section in ("global", "install", ":env:"):
        for option, name in UV_NAMES.items():
            if value := ast.literal_eval(listed.get(f"{section}.{option}", "''")).strip():
                separator = "," if option == "find-links" else " "
                environment[name] = separator.join(value.split())
    return environment


def step(title: str, *command: str | Path, environment: Mapping[str, str] = {}) -> None:
    """Run a command, with a dot for every moment that it takes."""
    say(f"  {title} ")
    started = time.monotonic()
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        while (output := output_of(process)) is None:
            say(".")
    say(f" {'failed' if process.returncode else 'done'} in {time.monotonic() - started:.0f} s\n")
    if process.returncode:
        raise StepFailed(output)


def output_of(process: "subprocess.Popen[str]") -> str | None:
    try:
        return process.communicate(timeout=DOT_SECONDS)[0]
    except subprocess.TimeoutExpired:
        return None


def say(words: str) -> None:
    sys.stderr.write(words)
    sys.stderr.flush()


def holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_text() == text


if __name__ == "__main__":
    try:
        install(*sys.argv[1:])
    except (StepFailed, OSError) as failure:
        if "No space left on device" in str(failure):
            sys.exit("The disk is full. The installation needs about 1 GB.")
        sys.exit(f"{failure}\nThe installation failed, for the reason above.")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run it again to finish installing.")
