"""Has mypy check `value.but(field=…)` against the value's own fields."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance


class FrozenPlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _signature_of_but if fullname.endswith(".but") else None


def _signature_of_but(call: MethodSigContext) -> FunctionLike:
    if not (isinstance(call.type, Instance) and call.type.type.has_base("agent.values.Frozen")):
        return call.default_signature
    fields = {
        name: symbol.type
        for base in reversed(call.type.type.mro)
        if base.has_base("agent.values.Frozen")
        for name, symbol in base.names.items()
        if isinstance(symbol.node, Var) and not symbol.node.is_classvar and symbol.type
    }
    return call.default_signature.copy_modified(
        arg_names=list(fields),
        arg_types=list(fields.values()),
        arg_kinds=[ARG_NAMED_OPT] * len(fields),
    )


def plugin(version: str) -> type[Plugin]:
    return FrozenPlugin
