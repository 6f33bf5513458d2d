import pytest

from agent.language.links import find_links, without_links


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("see https://a.example/x?y=1, then", ["https://a.example/x?y=1"]),
        ("(www.a.example).", ["https://www.a.example"]),
        ("[Tern](https://a.example/Tern_(bar))", ["https://a.example/Tern_(bar)"]),
        ("<https://a.example|Tern> https://a.example!", ["https://a.example"]),
        ("https:// and ftp://a.example", []),
    ],
)
def test_links_are_found(text, links):
    assert find_links(text) == links


def test_links_are_removed():
    assert without_links("add https://a.example/tern please") == "add please"
