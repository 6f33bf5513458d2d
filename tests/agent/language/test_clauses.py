import pytest

from agent.language.clauses import (
    clause_spans,
    is_request,
    is_sentence,
    orders_nothing,
    split_clauses,
)


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        (
            "Add Tern and then book it. Also, is Wren open? Thanks",
            ["Add Tern", "book it", "is Wren open?", "Thanks"],
        ),
        ("skip 1, add 2 then undo\nshow my list", ["skip 1", "add 2", "undo", "show my list"]),
        ("rate St. Elmo 4.5; book 7 p.m. Friday", ["rate St. Elmo 4.5", "book 7 p.m. Friday"]),
        (
            'note "loud, but fun" and read https://a.example/a,b',
            ['note "loud, but fun"', "read https://a.example/a,b"],
        ),
        ("I also want Juniper & Ash under $1,000", ["I also want Juniper & Ash under $1,000"]),
        (" ... ", []),
    ],
)
def test_clauses(text, clauses):
    assert split_clauses(text) == clauses


def test_neighbours_can_be_joined_as_typed():
    text = "add Salt and Vine, then undo"
    (start, _), (_, end), _ = clause_spans(text)
    assert text[start:end] == "add Salt and Vine"


@pytest.mark.parametrize(
    ("clause", "asks", "stands_alone"),
    [
        ("order a cab", True, True),
        ("could you water the plants", True, True),
        ("where is it", True, True),
        ("we need a high chair", True, True),
        ("we went last week", False, True),
        ("been dying to go", False, True),
        ("with a patio", False, False),
    ],
)
def test_a_request_a_remark_and_a_fragment(clause, asks, stands_alone):
    assert (is_request(clause), is_sentence(clause)) == (asks, stands_alone)


@pytest.mark.parametrize(
    ("clause", "nothing"),
    [
        ("if we drop Tern he'll sulk", True),
        ("we nearly booked Tern", True),
        ("has Sam removed Tern?", True),
        ("did you add Tern", True),
        ("please don't cancel Tern", True),
        ("if we could move it to 8", False),
        ("did Tern last night, 4 stars", False),
        ("don't forget to add Tern", False),
        ("don't tell him, it's a surprise", False),
    ],
)
def test_a_change_can_be_named_and_not_ordered(clause, nothing):
    assert orders_nothing(clause) is nothing
