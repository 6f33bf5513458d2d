"""Keeps the import paths of earlier releases working, from the table in moved.toml."""

import re
import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

MOVED: dict[str, Any] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


class _MovedModuleFinder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:
            return ModuleSpec(name, _Forwarder(None), is_package=True)
        spec.loader = _Forwarder(spec.loader)
        return spec


class _Forwarder(Loader):
    """Loads what is left of a module, if anything, and forwards the names that it lost."""

    def __init__(self, source: Loader | None) -> None:
        self._source = source

    def exec_module(self, module: ModuleType) -> None:
        if self._source:
            self._source.exec_module(module)
        vars(module)["__getattr__"] = partial(_moved, module.__name__)


def _moved(old_module: str, name: str) -> object:
    entry = MOVED[old_module]
    places = [entry[name]] if name in entry else entry.get("_to", [])
    for place in () if name.startswith("__") else places:
        module, _, new_name = place.partition(":")
        if new_name or name in vars(import_module(module)):
            return getattr(import_module(module), new_name or name)
    raise AttributeError(f"module {old_module!r} has no attribute {name!r}")


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, with the argument names that release 0.1 gave it."""
    return re.compile(source, flags)


def forward_old_paths() -> None:
    sys.meta_path.insert(0, _MovedModuleFinder())
