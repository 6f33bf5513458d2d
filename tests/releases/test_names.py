"""The Python names that release 0.1 offered import from the same paths and take the same arguments.

A line of the list reads `module:name(required, optional=)`, and leaves out `*args` and `**kwargs`.
"""

import inspect
import pkgutil
from inspect import Parameter
from itertools import takewhile

import pytest
from pydantic import BaseModel

from agent.moved import MOVED
from tests.data import shared

VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
# The list does not mark where 0.1's positional arguments ended.
FIRST_KEYWORD_ONLY = {
    "agent.approval.proposals:confirm": "list_id",
    "agent.approval.proposals:propose": "list_id",
    "agent.booking.phrases:hear": "asked",
    "agent.booking.phrases:past_day": "names",
    "agent.chat.events:Message": "key",
    "agent.chat.outbox:Recipient": "chat_id",
    "agent.chat.replies:Reply": "lines",
    "agent.chat.replies:button": "role",
    "agent.chat.replies:line": "between",
    "agent.chat.replies:reply": "buttons",
    "agent.chat.replies:say_button": "role",
    "agent.chat.turn:Turn.say": "subject",
    "agent.discovery.pages:Facts": "address",
    "agent.discovery.pages:Page": "url",
    "agent.discovery.ranking:Conflict": "field",
    "agent.discovery.ranking:in_card_order": "taste",
    "agent.discovery.ranking:left_out_because": "minimum_rank",
    "agent.discovery.restaurants:Offer": "restaurant_id",
    "agent.discovery.restaurants:Profile": "name",
    "agent.discovery.restaurants:Restaurant": "name",
    "agent.lists.changes:begin_change": "anyone_may_undo",
    "agent.lists.entries:DiningList": "id",
    "agent.lists.entries:Values": "name",
    "bot.settings:load_settings": "env_file",
    "bot.wiring:assemble": "scheduled",
}


def broken_calls(target, released, first_keyword_only=None):
    """How `target` would refuse or misread a call that `released` allowed."""
    if inspect.isclass(target) and issubclass(target, BaseModel):
        target.model_rebuild()  # A deferred model has no signature until it is built.
    parameters = inspect.signature(target).parameters
    today = {name: each for name, each in parameters.items() if each.kind not in VARIADIC}
    optional = {name for name, each in today.items() if each.default is not Parameter.empty}
    names = [argument.removesuffix("=") for argument in released]
    required = {argument for argument in released if not argument.endswith("=")}
    positional = list(takewhile(lambda name: name != first_keyword_only, names))
    either_way = [n for n, each in today.items() if each.kind is Parameter.POSITIONAL_OR_KEYWORD]

    problems = [f"{name} is gone" for name in names if name not in today]
    problems += [f"{name} is now required" for name in today if name not in optional | required]
    if either_way[: len(positional)] != positional:
        problems.append(f"the positions were {positional} and are {either_way}")
    return problems


def test_every_released_name_takes_the_arguments_that_it_took():
    lines = shared("released/0.1.txt").read_text().splitlines()
    released = [line for line in lines if line and not line.startswith("#")]
    assert released
    broken = {}
    for line in released:
        path, has_arguments, arguments = line.removesuffix(")").partition("(")
        try:
            target = pkgutil.resolve_name(path)
        except (ImportError, AttributeError) as error:
            broken[path] = [str(error)]
            continue
        arguments, keywords_from = arguments.replace(",", " ").split(), FIRST_KEYWORD_ONLY.get(path)
        if has_arguments and (problems := broken_calls(target, arguments, keywords_from)):
            broken[path] = problems
    assert not broken, "\n".join(f"{path}: {problems}" for path, problems in broken.items())


@pytest.mark.parametrize(
    ("today", "breaks"),
    [
        (lambda a, b=1: None, False),
        (lambda a, b=1, c=2, *, d=3: None, False),
        (lambda a: None, True),
        (lambda a, renamed=1: None, True),
        (lambda a, b: None, True),
        (lambda a, c=2, b=1: None, True),
        (lambda a, *, b=1: None, True),
        (lambda a, /, b=1: None, True),
        (lambda a, b=1, *, c: None, True),
    ],
)
def test_only_a_new_optional_argument_is_compatible(today, breaks):
    assert bool(broken_calls(today, ["a", "b="])) == breaks


def test_everything_in_the_table_of_moved_names_is_where_it_says():
    for entry in MOVED.values():
        renamed = [place for name, place in entry.items() if name != "_to"]
        for place in (*entry.get("_to", ()), *renamed):
            assert pkgutil.resolve_name(place) is not None
