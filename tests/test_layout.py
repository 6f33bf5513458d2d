import ast
import pkgutil
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module

from agent.moved import MOVED
from tests.data import ROOT


def type_names(source):
    """Its classes, and the aliases that are named like one."""
    for node in ast.parse(source).body:
        match node:
            case ast.ClassDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name[0].isupper() and not name.isupper():
                    yield name


def test_no_public_type_name_means_two_things():
    homes = defaultdict(list)
    for package in ("adapters", "agent", "bot"):
        for path in (ROOT / package).rglob("*.py"):
            for name in type_names(path.read_text(encoding="utf-8")):
                homes[name].append(str(path.relative_to(ROOT)))
    assert "Reply" in homes
    assert {name: at for name, at in homes.items() if len(at) > 1 and name[0] != "_"} == {}


def test_no_modules_import_each_other():
    """A cycle fails only when it is entered from one side, which no other test may do."""
    imports = {}
    for package in ("adapters", "agent", "bot"):
        for path in (ROOT / package).rglob("*.py"):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            lines = ast.parse(path.read_text(encoding="utf-8")).body
            imports[module] = {
                each
                for line in lines
                if isinstance(line, ast.ImportFrom)
                for name in line.names
                for each in (line.module, f"{line.module}.{name.name}")
            }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("agent.text") < order.index("bot.wiring")


def test_everything_that_moved_is_where_the_table_says():
    lost = []
    for old_module, entry in MOVED.items():
        import_module(old_module)
        renamed = (place for name, place in entry.items() if name != "_to")
        for place in (*entry.get("_to", ()), *renamed):
            try:
                pkgutil.resolve_name(place if ":" in place else f"{place}:")
            except (ImportError, AttributeError):
                lost.append(place)
    assert not lost, " ".join(lost)
