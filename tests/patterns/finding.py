"""Finds the regular expressions in source files, and how each is applied.

A pattern may be written at its call, compiled in a table, or put together from a function's
arguments. So each one is worked out backwards from where it is used: through assignments, loops and
callers, to the module's own values.
"""

import ast
import builtins
import inspect
import itertools
import re
from collections import ChainMap, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

ANCHORED = {"match", "fullmatch"}
FLAGS_POSITION = {"compile": 1, "split": 3, "sub": 4, "subn": 4} | dict.fromkeys(
    ("match", "fullmatch", "search", "findall", "finditer"), 2
)
MOST_COMBINATIONS = 500
SOME_WORD = "tern"
"""For a part of a pattern that is known only when it runs, such as a name."""


@dataclass(frozen=True)
class Use:
    pattern: re.Pattern
    method: str
    """`match`, `fullmatch`, or `finditer` for all that scan the text."""


class Source:
    def __init__(self, modules) -> None:
        self._calls = defaultdict(list)
        self._attributes = defaultdict(list)
        self._seen, self._known = {}, {}
        self._compiled: dict[re.Pattern, str] = {}
        for module in modules:
            self._index(module)
            self._collect(vars(module), module.__name__, module.__name__.partition(".")[0])

    def uses(self) -> tuple[dict[Use, str], list[str]]:
        """Each use with its place, and the places whose pattern could not be worked out."""
        uses, unknown = {}, []
        for method in FLAGS_POSITION:
            for call in self._calls[method]:
                if not isinstance(call.func, ast.Attribute):
                    continue
                place = f"{call.module.__name__}:{call.lineno}"
                if getattr(call.func.value, "id", None) == "re":
                    patterns = self._patterns_of(call)
                    unknown += [] if patterns else [place]
                elif call.args and not isinstance(call.args[0], ast.Constant):
                    patterns = self._values(call.func.value)
                else:
                    continue  # A string's own `split`.
                for each in (each for each in patterns if isinstance(each, re.Pattern)):
                    if method == "compile":
                        self._compiled[each] = place
                    else:
                        use = Use(each, method if method in ANCHORED else "finditer")
                        uses[use] = self._compiled.get(each, place)
        # Where no use can be traced, the most demanding one is assumed.
        unused = self._compiled.keys() - {use.pattern for use in uses}
        return uses | {Use(each, "finditer"): self._compiled[each] for each in unused}, unknown

    def _index(self, module) -> None:
        tree = ast.parse(Path(module.__file__).read_text())
        tree.parent = None
        for node in ast.walk(tree):
            node.module = module
            for child in ast.iter_child_nodes(node):
                child.parent = node
            if isinstance(node, ast.Call):
                call = _as_applied(node)
                self._calls[getattr(call.func, "attr", getattr(call.func, "id", ""))].append(call)

    def _collect(self, value, place: str, package: str) -> None:
        """Note the patterns, and the attributes of our own objects, that a value holds."""
        if isinstance(value, str | type) or id(value) in self._seen:
            return
        self._seen[id(value)] = value
        inside = []
        if isinstance(value, re.Pattern):
            self._compiled[value] = place
        elif type(value).__module__.partition(".")[0] == package:
            fields = (
                value._asdict() if hasattr(value, "_asdict") else getattr(value, "__dict__", {})
            )
            for name, each in fields.items():
                self._attributes[name].append(each)
            inside = fields.values()
        elif isinstance(value, dict):
            inside = [each for item in value.items() if item[0] != "__builtins__" for each in item]
        elif isinstance(value, list | tuple | set | frozenset):
            inside = value
        for each in inside:
            self._collect(each, place, package)

    def _patterns_of(self, call: ast.Call) -> list[re.Pattern]:
        given = _argument(call, FLAGS_POSITION[call.func.attr], "flags")
        flags = next(iter(self._values(given)), 0) if given else 0
        return [
            each if isinstance(each, re.Pattern) else re.compile(each, flags)
            for each in self._values(_argument(call, 0, "pattern"))
            if isinstance(each, str | bytes | re.Pattern)
        ]

    def _values(self, node: ast.expr) -> list:
        """All that an expression may be, as far as the source tells."""
        if node not in self._known:
            self._known[node] = []  # What depends on itself adds nothing.
            self._known[node] = self._traced(node)
        return self._known[node]

    def _traced(self, node: ast.expr) -> list:
        match node:
            case ast.Name():
                return self._named(node)
            case ast.Constant(value):
                return [value]
            case ast.FormattedValue(inner):
                return self._values(inner)
            case ast.JoinedStr(parts):
                choices = [self._values(each) for each in parts]
                filled = itertools.product(*(each or [SOME_WORD] for each in choices))
                return ["".join(map(str, each)) for each in filled]
            case ast.Starred(items):
                return self._items(items)
            case ast.IfExp(_, first, second):
                return self._values(first) + self._values(second)
            case ast.Call(ast.Attribute(ast.Name("re"), "compile")):
                return self._patterns_of(node)
            case ast.Call(ast.Attribute(ast.Name("re"), "escape")):
                return [SOME_WORD]
            case ast.Call(ast.Attribute(text, "encode")):
                return [each.encode() for each in self._values(text)]
            case ast.Call(ast.Attribute(ast.Constant(str(between)), "join")):
                return self._evaluated(node) or [between.join([SOME_WORD] * 2)]
            case ast.Attribute(owner, name):
                owned = [getattr(each, name) for each in self._values(owner) if hasattr(each, name)]
                return owned or self._attributes[name]
            case ast.Subscript(table):
                tables = (each for each in self._values(table) if isinstance(each, Mapping))
                return self._evaluated(node) or [item for each in tables for item in each.values()]
        return self._evaluated(node)

    def _items(self, node: ast.expr) -> list:
        return [
            item for each in self._values(node) if isinstance(each, Collection) for item in each
        ]

    def _evaluated(self, node: ast.expr) -> list:
        names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        free = {each.id: each for each in names if each.id not in own}
        choices = []
        for name in free.values():
            choices.append([each for each in self._values(name) if _is_safe_to_run(each)])
            if not choices[-1]:
                return []
        found = []
        for chosen in itertools.islice(itertools.product(*choices), MOST_COMBINATIONS):
            with suppress(Exception):
                code = compile(ast.Expression(node), "", "eval")
                value = eval(code, dict(zip(free, chosen, strict=True)))
                found.append(list(value) if isinstance(value, Iterator) else value)
        return found

    def _named(self, name: ast.Name) -> list:
        scope = name
        while scope := scope.parent:
            loops = [scope] if isinstance(scope, ast.For) else getattr(scope, "generators", [])
            for loop in loops:
                if _binds(loop.target, name.id):
                    return _unpacked(loop.target, self._items(loop.iter), name.id)
            if isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef):
                assigned = [
                    (target, each.value)
                    for each in ast.walk(scope)
                    if isinstance(each, ast.Assign | ast.NamedExpr)
                    for target in getattr(each, "targets", None) or [each.target]
                    if _binds(target, name.id)
                ]
                if name.id in [each.arg for each in (*scope.args.args, *scope.args.kwonlyargs)]:
                    return self._passed(scope, name.id)
                if scope.args.vararg and scope.args.vararg.arg == name.id:
                    rest = [call.args[len(scope.args.args) :] for call in self._callers(scope)]
                    return [[v for each in given for v in self._values(each)] for given in rest]
                if assigned:
                    pairs = ((target, self._values(value)) for target, value in assigned)
                    return [each for pair in pairs for each in _unpacked(*pair, name.id)]
        known = ChainMap(vars(name.module), vars(builtins))
        return [known[name.id]] if name.id in known else []

    def _passed(self, function, parameter: str) -> list:
        names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
        position = names.index(parameter) if parameter in names else None
        given = filter(None, (_argument(c, position, parameter) for c in self._callers(function)))
        return [value for each in given for value in self._values(each)]

    def _callers(self, function) -> list[ast.Call]:
        """A method's are all calls of that name in the modules that may hold such an object."""
        calls = self._calls[function.name]
        if isinstance(function.parent, ast.Module):
            meant = vars(function.module)[function.name]
            return [each for each in calls if any(f is meant for f in self._values(each.func))]
        if isinstance(function.parent, ast.ClassDef):
            owner = function.parent.name
            return [each for each in calls if owner in vars(each.module)]
        return [each for each in calls if each.module is function.module]


def _as_applied(call: ast.Call) -> ast.Call:
    """`map(f, items)` is a call of `f` with each item, which is written here as `f(*items)`."""
    match call:
        case ast.Call(ast.Name("map" | "filter"), [function, items]):
            return ast.Call(
                function, [ast.Starred(items)], [], module=call.module, lineno=call.lineno
            )
    return call


def _is_safe_to_run(value) -> bool:
    """Of functions, only the agent's, which reach nothing outside unless they are awaited."""
    if isinstance(value, ModuleType):
        return value is re
    if not callable(value):
        return not isinstance(value, Path)
    is_pure = str(getattr(value, "__module__", "")).partition(".")[0] in ("agent", "builtins")
    return is_pure and not inspect.iscoroutinefunction(value)


def _argument(call: ast.Call, position: int | None, name: str) -> ast.expr | None:
    if position is not None and position < len(call.args):
        return call.args[position]
    return next((each.value for each in call.keywords if each.arg == name), None)


def _binds(target: ast.expr, name: str) -> bool:
    return any(_binds(each, name) for each in getattr(target, "elts", ())) or (
        getattr(target, "id", None) == name
    )


def _unpacked(target: ast.expr, values: list, name: str) -> list:
    if isinstance(target, ast.Name):
        return values
    at = next(at for at, each in enumerate(target.elts) if _binds(each, name))
    return _unpacked(
        target.elts[at], [each[at] for each in values if isinstance(each, tuple | list)], name
    )
