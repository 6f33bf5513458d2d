"""How edits read: the question with before and after, the result, and what could not be done."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from agent.chat.approvals.proposals import Proposal, no_button, option_button, yes_button
from agent.chat.place_refs import (
    PlaceRef,
    book_button,
    details_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import Button, Line, Reply, bold, dotted, italic, line, reply, say_button
from agent.domain.lists import Entry, Values, Visit
from agent.lists.changes import Change
from agent.lists.editing.drafts import EntryDraft
from agent.lists.editing.edits import MOST_EDITS, Edit, EditTarget
from agent.lists.editing.fields import LABELS, LONGEST_PROSE, PROSE, EntryField
from agent.lists.undo import undo_button
from agent.lists.visits import visit_on
from agent.lists.wording import (
    opinions,
    tips_and_verdicts,
    visit_day,
    visit_facts,
    visit_text,
    where_it_is_kept,
)
from agent.text import counted, listed, shorten

AS_TYPED = "typed"
FACT_CHARACTERS = 120
LABEL_CHARACTERS = 40
BEFORE_CHARACTERS = 400
NAMED_IN_A_SUMMARY = 3

CHANGED_MEANWHILE = reply("That changed while you were deciding, so I've asked again below.")
OVERTAKEN = reply("Dropped, after your next message. Nothing changed.")
NEVER_MIND = reply("Cancelled. Nothing changed.")
TOO_LATE = "That question has passed, or was someone else's. Say the change again."
WHICH_PLACE = "Which place do you mean? Say it again with the name."
TOO_MANY = (
    f"That's more than I edit at once: up to {MOST_EDITS} changes and 4,000 characters. "
    "For many new places, paste them one to a line."
)
HOW_TO = {
    "add": reply("Which place? Say “add” and its name, with a link if you have one."),
    "remove": reply("Which place? Say “remove” and its name. /list shows them all."),
    "visited": reply("Tell me like this: “we went to Juniper last night, 5 stars, get the lamb”."),
    "edit": reply(
        "Tell me the place and the change, such as “set Juniper's priority to Top”.",
        "I can set its price, cuisine, description, booking link and notes too.",
    ),
}

_DOING = {"add": "adding", "remove": "removing", "edit": "changing"}
_VERBS = {
    "add": ("add", "save"),
    "remove": ("remove", "delete", "drop"),
    "edit": ("change", "update", "save", "record"),
}
_SIDES = ("better", "worse")
_NOTED = "✓ Noted that {}. That orders your own ranking."
_NEVER_AGAIN = "Never again: I'll leave it out of your favourites and suggestions."
_WOULD_GO_BACK = "You'd go back after all."
_ASKING = {"add": "Add ", "remove": "Remove ", "edit": "Change "}
_DONE = {"add": "✓ Added ", "remove": "✓ Removed ", "edit": "✓ Changed "}
_DIARY_ASKING = {
    "visit": "Record a visit to ",
    "unrate": "Take back your rating of ",
    "redate": "Correct your visit to ",
    "unvisit": "Remove this visit to ",
    "judge": "Note this of ",
}
_DIARY_DONE = {
    "visit": "✓ Recorded your visit to ",
    "unrate": "✓ Took back your rating of ",
    "redate": "✓ Corrected your visit to ",
    "unvisit": "✓ Removed this visit to ",
    "judge": "✓ Noted for ",
}


def question(drafts: Sequence[EntryDraft], proposal: Proposal, other_reading: str | None) -> Reply:
    instead = option_button(proposal, _add_as_typed(other_reading or ""), AS_TYPED)
    effects = {"remove" if _diary_change(d) == "unvisit" else d.effect for d in drafts if d.acts}
    return reply(
        *_paragraphs([*map(_asked, _uncompared(drafts)), *_compared(drafts, "Note that {}?")]),
        buttons=[[yes_button(proposal), no_button(proposal)], [instead if other_reading else None]],
        verbs=_VERBS[effects.pop()] if len(effects) == 1 else (),
    ).about(*(draft.target.shown() for draft in drafts))


def done(drafts: Sequence[EntryDraft], entries: Sequence[Entry], change: Change) -> Reply:
    only = PlaceRef("entry", entries[0].id) if len(entries) == 1 else None
    is_sample = all(e.sample for d in drafts if d.acts and (e := d.before or d.after))
    kept = [EditTarget(name=each.name, entry_id=each.id).shown() for each in entries]
    is_new = any(draft.effect == "add" for draft in drafts)
    receipt = reply(
        *_paragraphs([*map(_told, _uncompared(drafts)), *_compared(drafts, _NOTED)]),
        where_it_is_kept(change.list, sample=is_sample),
        buttons=[
            [
                undo_button(change.id),
                details_button(only) if only else None,
                book_button(only) if only and is_new else None,
            ]
        ],
    ).about(*(kept or [draft.target.shown() for draft in drafts]))
    return receipt.offering(change.list.id) if is_new else receipt


def nothing_to_do(drafts: Sequence[EntryDraft]) -> Reply:
    return reply(*map(_unchanged, drafts)).about(*(draft.target.shown() for draft in drafts))


def visits_in_a_line(edits: Sequence[Edit]) -> str:
    return "; ".join(map(_in_a_line, edits))


def which_meal(names: Sequence[str]) -> str:
    example = shorten(names[0], LABEL_CHARACTERS) if names else "Juniper"
    choice = f", {listed((shorten(each, LABEL_CHARACTERS) for each in names), 'or')}" * bool(names)
    return f"Which meal{choice}? Say it with the name, as in “I give {example} a 4”."


def what_should_it_say(place: EditTarget, field: EntryField, *, among_others: bool) -> Reply:
    label = LABELS[field].lower()
    return reply(
        line("What should ", title(place.name), f"'s {label} say?"),
        f"Rewriting needs a language model, so send me the words or say “change its {label} to …”.",
        "I've made none of your other changes, so send those again." if among_others else None,
        wants_words=True,
    ).about(place.shown())


def summary(drafts: Sequence[EntryDraft]) -> str:
    """Completes "Undid …"."""
    if len(drafts) > NAMED_IN_A_SUMMARY:
        return f"changes to {counted(len(drafts), 'place')}"
    return listed(map(_doing, drafts))


def which_one(
    typed: str | None, choices: Sequence[Entry], picks: Sequence[str], cancel: str, *, named: bool
) -> Reply:
    """`picks` and `cancel` are the words that the buttons say."""
    quoted = f"“{shorten(typed, LABEL_CHARACTERS)}”" if typed else "place"
    rows: list[list[Button]] = [
        [say_button(label, words, role="yes" if len(choices) == 1 else None)]
        for label, words in zip(_labels(choices), picks, strict=True)
    ]
    return reply(
        f"Which {quoted} do you mean?" if named else f"{quoted} isn't on your list. Did you mean:",
        *(dotted(title(each.name), *_facts(each.values)) for each in choices if _is_known(each)),
        buttons=[*rows, [say_button("Cancel", cancel, role="no")]],
    )


def chosen(name: str) -> Reply:
    return reply(line("You meant ", title(name), "."))


def unknown(name: str, *, among_others: bool) -> str:
    rest = ", so I've changed nothing" if among_others else ""
    return f"“{shorten(name, LABEL_CHARACTERS)}” isn't on your list{rest}. /list shows what is."


def not_rewritten(name: str, field: EntryField) -> str:
    return (
        f"I couldn't rewrite that from what I know of {shorten(name, LABEL_CHARACTERS)} without "
        f"making things up. Give me the words: “change its {LABELS[field].lower()} to …”."
    )


def _in_a_line(edit: Edit) -> str:
    name, visit = edit.place.name, edit.visit
    match edit.kind:
        case "judge":
            return f"{name}: {edit.verdict_kind or 'worth going back to'}"
        case "unrate":
            return f"Take back your rating of {name}"
        case "redate":
            return f"Move your visit to {name} to {visit_day(visit.on)}"
        case "rate":
            doing = "Rate" if visit.rating else "Add to"
            return f"{doing} your last visit to {name}: {visit_text(visit, dated=False)}"
    return f"Record a visit to {name}: {visit_text(visit)}"


def _asked(draft: EntryDraft) -> list[Line | None]:
    if not draft.acts:
        return [_unchanged(draft)]
    opening = _DIARY_ASKING.get(_diary_change(draft), _ASKING[draft.effect])
    heading = line(opening, title(draft.name), "?")
    if draft.effect == "remove" and draft.before:
        own = draft.before.own
        kept = [what for what, has in (("notes", own.notes), ("visits", own.visits)) if has]
        warning = f"Its {listed(kept)} go too." if kept else None
        return [heading, _facts_line(draft.before), line(warning)]
    return [heading, *(_new_entry_lines(draft) if draft.effect == "add" else _differences(draft))]


def _told(draft: EntryDraft) -> list[Line | None]:
    if not draft.acts:
        return [_unchanged(draft)]
    opening = _DIARY_DONE.get(_diary_change(draft), _DONE[draft.effect])
    heading = line(opening, title(draft.name), ".")
    if draft.effect == "add":
        return [heading, *_new_entry_lines(draft)]
    return [heading, *(_differences(draft) if draft.after else ())]


def _diary_change(draft: EntryDraft) -> str:
    """What a draft does to the diary, where it does nothing else. A removal comes first."""
    if not draft.is_for_the_diary:
        return ""
    kinds = ["visit" if each.kind == "rate" else each.kind for each in draft.edits]
    return "unvisit" if "unvisit" in kinds else kinds[0]


def _new_entry_lines(draft: EntryDraft) -> Iterator[Line | None]:
    assert draft.after
    entry, values = draft.after, draft.after.values
    yield _facts_line(entry)
    yield line("Reported closed." if entry.restaurant and entry.restaurant.closed else None)
    yield line(shorten(values.description or "", BEFORE_CHARACTERS))
    for field in ("address", "phone", "booking_website", "reasons", "notes"):
        if field != "reasons" or entry.own.reasons:
            yield line(_shown(field, values) and f"{LABELS[field]}: {_shown(field, values)}")
    yield from (line(f"Visit: {visit_text(visit)}") for visit in values.visits)
    yield from _said_of_it(draft)
    if values.but(name=None, visits=(), verdicts=(), added_on=None) == Values():
        yield line("I have only its name so far.")


def _differences(draft: EntryDraft) -> Iterator[Line | None]:
    assert draft.before
    assert draft.after
    before, after = draft.before.values, draft.after.values
    for field in draft.fields:
        old, new = _shown(field, before), _shown(field, after)
        label = LABELS[field]
        if field == "visits" and not any(each.field == "visits" for each in draft.edits):
            told = any(each.kind != "judge" for each in draft.edits)
            yield from _visit_differences(before.visits, after.visits) if told else ()
        elif old == new:
            follows = (
                "follows the guides" if getattr(draft.after.own, field) is None else "is yours"
            )
            yield line(f"{label}: {new}, unchanged, but it {follows} from now on")
        elif field in PROSE:
            yield line(f"{label} before: ", italic(shorten(old or "none", BEFORE_CHARACTERS)))
            yield line(f"{label} after: ", new or italic("none"))
        else:
            yield line(f"{label}: {old or 'none'} → ", bold(new or "none"))
    yield from _said_of_it(draft)


def _visit_differences(before: Sequence[Visit], after: Sequence[Visit]) -> Iterator[Line | None]:
    """The visits as they would be, or else the one that would go."""
    new = [each for each in after if each not in before]
    gone = [each for each in before if each not in after]
    for visit in new or gone:
        days = (None, visit.on)
        was = next((f"was {visit_day(each.on)}" for each in gone if each.on not in days), None)
        yield dotted(visit_day(visit.on), was, *visit_facts(visit))
        yield from map(line, opinions(visit))


def _said_of_it(draft: EntryDraft) -> Iterator[Line | None]:
    assert draft.after
    tips = tuple(each.tip for each in draft.edits if each.tip)
    yield from map(line, tips_and_verdicts(Values(tips=tips, notes=draft.after.own.notes)))
    for edit in draft.edits:
        if edit.kind == "judge" and edit.verdict_kind not in _SIDES:
            yield line(_NEVER_AGAIN if edit.verdict else _WOULD_GO_BACK)


def _uncompared(drafts: Sequence[EntryDraft]) -> list[EntryDraft]:
    """A listed place that is only being compared needs no paragraph of its own."""
    return [d for d in drafts if not (d.before and all(e.verdict_kind in _SIDES for e in d.edits))]


def _compared(drafts: Sequence[EntryDraft], frame: str) -> list[list[Line | None]]:
    names: dict[object, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for draft in drafts:
        for edit in draft.edits:
            if edit.verdict and edit.verdict.kind in _SIDES:
                name = shorten(draft.name, LABEL_CHARACTERS)
                names[edit.verdict.said_at][edit.verdict.kind].append(name)
    said = (f"{listed(e['better'])} was better than {listed(e['worse'])}" for e in names.values())
    return [[line(frame.format(each))] for each in said]


def _unchanged(draft: EntryDraft) -> Line | None:
    name, edit = title(draft.name), draft.edits[-1]
    label = LABELS[edit.field or "priority"].lower()
    if edit.kind == "keep" and draft.before is None:
        return line("OK, I'm leaving ", name, " off your list.")
    if edit.kind == "keep":
        return line("OK, I'm leaving ", name, " as it is.")
    if draft.before is None:
        return line(name, " isn't on your list.")
    if edit.kind == "ask" and edit.field:
        return line("Change ", name, f"'s {label} to what? Say “set its {label} to …”.")
    if edit.kind == "ask":
        examples = "“set its priority to Top”, “change its description to …” or “add a note: …”"
        return line("What should change about ", name, f"? Say {examples}.")
    if edit.kind in ("redate", "unvisit") and not visit_on(draft.before.own, edit.of_day):
        on = f" on {visit_day(edit.of_day)}" if edit.of_day else ""
        return line("I have no visit to ", name, f"{on}. /diary shows them all.")
    if edit.kind == "unrate":
        return line("You haven't rated that visit to ", name, ".")
    if edit.kind == "add":
        return line(name, " is already on your list.")
    if edit.kind == "set" and edit.value is None:
        return line("You haven't set ", name, f"'s {label}, so there's nothing of yours to clear.")
    return line("I already have that for ", name, ".")


def _doing(draft: EntryDraft) -> str:
    name = shorten(draft.name, LABEL_CHARACTERS)
    if draft.is_a_visit:
        return f"the visit to {name}"
    if _diary_change(draft) == "judge":
        return f"what you said of {name}"
    fields = listed(LABELS[field].lower() for field in draft.fields) or "tips"
    return f"{_DOING[draft.effect]} {name}" + (f"'s {fields}" if draft.effect == "edit" else "")


def _shown(field: EntryField, values: Values) -> str | None:
    if field == "priority":
        return rank_text(values.priority)
    if field == "visits":
        return counted(len(values.visits), "visit") if values.visits else None
    return shorten(getattr(values, field) or "", LONGEST_PROSE) or None


def _facts_line(entry: Entry) -> Line | None:
    values = entry.values
    facts = (values.cuisine, values.price, values.neighbourhood)
    briefly = (shorten(fact, FACT_CHARACTERS) for fact in facts if fact)
    return dotted(rank_text(values.priority), *briefly, sample_mark(entry.sample))


def _facts(values: Values) -> list[str]:
    facts = (values.cuisine, values.neighbourhood, values.address)
    return [shorten(fact, FACT_CHARACTERS) for fact in facts if fact]


def _labels(choices: Sequence[Entry]) -> Iterator[str]:
    """Two branches share a name, and a label that is typed must pick one."""
    names = [shorten(each.name, LABEL_CHARACTERS) for each in choices]
    areas = [shorten((_facts(each.values) or [""])[-1], LABEL_CHARACTERS // 2) for each in choices]
    for at, (entry, name, area) in enumerate(zip(choices, names, areas, strict=True)):
        if not _is_known(entry):
            yield _add_as_typed(name)
        elif names.count(name) == 1:
            yield name
        else:
            yield f"{name} ({area if area and areas.count(area) == 1 else chr(ord('A') + at)})"


def _is_known(entry: Entry) -> bool:
    return bool(entry.id or entry.restaurant)


def _add_as_typed(name: str) -> str:
    return f"Add “{shorten(name, LABEL_CHARACTERS)}” as typed"


def _paragraphs(blocks: Sequence[Sequence[Line | None]]) -> list[Line | str | None]:
    return [each for block in blocks for each in ("", *block)][1:]
