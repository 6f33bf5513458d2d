import pkgutil
import re
from importlib import import_module

import pytest

import agent
from agent import patterns
from agent.patterns import compile_all, regex


def test_every_pattern_in_the_agent_compiles():
    for module in pkgutil.walk_packages(agent.__path__, "agent."):
        import_module(module.name)
    assert len(compile_all()) > 100


def test_a_pattern_is_compiled_when_first_used_with_its_flags(monkeypatch):
    monkeypatch.setattr(patterns, "_every", [])
    assert regex("tern", re.IGNORECASE).sub("Ash", "TERN & Elm") == "Ash & Elm"
    broken = regex("(")
    with pytest.raises(re.error):
        broken.search("")
