"""One slow pattern stalls every chat, because `re` never lets go of the interpreter."""

import re
import runpy
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

from tests.patterns.finding import Source
from tests.patterns.pumping import slow_text

ROOT = Path(__file__).parents[2]
GIVEN_BY_EXTENSIONS = {"agent.moved", "agent.understanding.text_skills"}
"""These compile the patterns of other people's skills."""

WAYS_TO_WRITE_ONE = r"""
import re
from typing import NamedTuple

class Form(NamedTuple):
    words: str

DIGIT = r"\d"
COMPILED = re.compile("compiled")
TABLE = {"key": [re.compile("in a table")]}
FORMS = (Form("in an object"),)

def helper(pattern, text):
    return re.sub(rf"\b{pattern}", "", text)

def read(text, form, name, unknown):
    local = f"local {DIGIT}"
    re.match(local, text), re.fullmatch(form.words, text), re.search(unknown, text)
    helper("passed", text), any(map(COMPILED.match, text))
    return [re.split(f"{each} {re.escape(name)}", text) for each in ("looped",)]
"""


@pytest.mark.slow
def test_every_pattern_in_the_source_runs_in_linear_time():
    files = [each for part in ("agent", "adapters", "bot") for each in (ROOT / part).rglob("*.py")]
    paths = [each.relative_to(ROOT).with_suffix("") for each in files if each.stem != "__main__"]
    modules = [import_module(".".join(each.parts).removesuffix(".__init__")) for each in paths]
    uses, unknown = Source(modules).uses()
    assert {place.partition(":")[0] for place in unknown} <= GIVEN_BY_EXTENSIONS
    slow = [
        f"{place} is slow on {pump}"
        for use, place in uses.items()
        if (pump := slow_text(use.pattern, use.method))
    ]
    assert not slow, "\n".join(["Bound the repeat, or let it start in one place only:", *slow])


def test_a_pattern_is_found_however_it_is_written(tmp_path):
    (file := tmp_path / "example.py").write_text(WAYS_TO_WRITE_ONE)
    module = ModuleType("example")
    vars(module).update(runpy.run_path(str(file), run_name="example"))
    uses, unknown = Source([module]).uses()
    assert {use.pattern.pattern: use.method for use in uses} == {
        "compiled": "match",
        "in a table": "finditer",
        "in an object": "fullmatch",
        r"local \d": "match",
        r"\bpassed": "finditer",
        "looped tern": "finditer",
    }
    assert len(unknown) == 1


@pytest.mark.parametrize(
    ("slow", "mended", "method"),
    [
        (r"\d*[.,]?\d+", r"\d+(?:[.,]\d+)?", "fullmatch"),
        (r"(?:\w+ ?)+!", r"(?:\w+ )*\w+!", "match"),
        (r"(.+) by (.+)", r"(?s)(.+) by (.+)", "fullmatch"),
        (r"\s*,", r"\s?,", "finditer"),
        (r"\[.*\]", r"\[[^][]*\]", "finditer"),
        (r"[.,]+$", r"(?<![.,])[.,]+$", "finditer"),
        (r"\bif\b(?=.*closed)", r"\bif\b(?=.{0,80}closed)", "finditer"),
    ],
)
def test_pumping_tells_a_slow_pattern_from_its_mended_form(slow, mended, method):
    assert slow_text(re.compile(slow), method)
    assert not slow_text(re.compile(mended), method)
