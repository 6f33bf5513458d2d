"""What the bot says about a list's sheet."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from agent.chat.replies import Reply, bold, button, code, line, link, reply
from agent.errors import PassingFault, Refusal, ServiceError
from agent.lists.undo import undo_button
from agent.sheets.layout import ROW_ID, SheetLayout
from agent.sheets.merge_from_sheet import CellConflict, Pulled
from agent.sheets.repository import sheet_url
from agent.sheets.spreadsheets import NotShared
from agent.text import counted, listed, shorten
from agent.transfer.tabular_files import heading_key
from agent.transfer.wording import bullets, some

CHECK_CODE = "sheetcode"
VALUE_CHARACTERS = 60

EDITING = "edits in the sheet"
WILL_FOLLOW = (
    "Google Sheets isn't taking changes just now. Your list is saved, and the sheet will follow."
)
TAKEN = "That sheet belongs to another list. Unlink it there first, or link a copy of it."
OWNERS_ONLY = "Only an owner of this list can change its sheet."
SET_BY_THE_OPERATOR = (
    "This list's sheet is set by GOOGLE_SHEET_ID, so it can only be changed there."
)
NO_PENDING_LINK = "I have no code waiting for you. Paste the sheet's address for a new one."
NO_GOOGLE = "No Google key is set, so the list is kept here only; /export gives it as a file."

NOT_SET_UP = reply(
    "Google Sheets isn't set up: whoever runs me needs to set GOOGLE_CREDENTIALS_FILE.",
    "Meanwhile, /export sends your list as a spreadsheet.",
)
HOW_TO_LINK = reply(
    "To link a Google Sheet, paste its address here: docs.google.com/spreadsheets/d/…",
    "It can be an empty one, or a list that you already keep.",
)
LOOKING = reply("Looking at your sheet…")
NO_LONGER_ASKED = reply("This question about your sheet no longer stands.")
LEFT_ALONE = reply("I've left that sheet as it is. Say “sheet” to start again.")
UNLINKED = reply("Unlinked. The sheet and your list both stay as they are.")


def prove_it(account: str, one_time_code: str, lasts: timedelta) -> Reply:
    return reply(
        "Two steps, so that I know the sheet is yours:",
        line("1. Share it with ", code(account), " as an Editor."),
        line("2. Type ", code(one_time_code), " into any empty cell."),
        f"The code works once, within {lasts.seconds // 60} minutes.",
        buttons=[[button("Done", CHECK_CODE, role="yes")]],
    )


def no_code(one_time_code: str) -> str:
    return (
        f"I can't see {one_time_code} in the sheet yet. Type it into an empty cell and press Enter."
    )


def not_yet(error: Exception, account: str) -> Reply:
    passing = isinstance(error, PassingFault) or not isinstance(error, ServiceError | Refusal)
    why = "I couldn't read the sheet just now." if passing else trouble(error, account)
    return reply(why, buttons=[[button("Try again", CHECK_CODE, role="yes")]])


def linked(sheet_id: str) -> Reply:
    sheet = link("your sheet", sheet_url(sheet_id))
    return reply(line("Linked. I'll bring ", sheet, " and your list into step, and keep them so."))


def status(sheet_id: str, tab_title: str, problem: str | None) -> Reply:
    sheet = link("this sheet", sheet_url(sheet_id))
    return reply(
        line("Your list is linked to ", sheet, f", tab “{tab_title}”. Checking it now."), problem
    )


def trouble(error: Exception, account: str) -> str:
    if isinstance(error, NotShared):
        return f"I can't edit your sheet. Share it with {account} as an Editor."
    if isinstance(error, ServiceError):
        return f"I can't sync your sheet: {error.cause.rstrip('.')}."
    return str(error)


def state(problem: str | None) -> Reply:
    return reply(problem or "Your sheet has caught up with your list.")


def no_header(tab_title: str) -> str:
    return (
        f"I can't find the header in the tab “{tab_title}”, so I've stopped syncing it. "
        "Put “Restaurant Name” back above the names and I'll carry on."
    )


def no_tab(tab_title: str) -> str:
    return (
        f"The tab “{tab_title}” is gone from your sheet; your list is unchanged. "
        "Restore the tab, or say “sheet” to use another."
    )


def first_sync_preview(
    tab_title: str, layout: SheetLayout, pulled: Pulled, on_the_list: int
) -> Reply:
    new, shared = [each.row.name for each in pulled.additions], len(pulled.rows)
    headings = layout.headings
    renamed = [
        f"“{_short(heading)}” as {column.title}"
        for column in layout.present
        if heading_key(heading := headings.ours[column.key]) != heading_key(column.title)
    ]
    missing = [column.title for column in layout.missing]
    return reply(
        bold(f"Sync your list with the tab “{tab_title}”?"),
        f"{counted(len(new), 'place')} will join your list: {some(new)}." if new else None,
        f"{shared:,} already on it will take the sheet's values." if shared else None,
        f"{on_the_list - shared:,} from your list will be added to the sheet."
        if on_the_list > shared
        else None,
        f"I'll read {listed(renamed)}." if renamed else None,
        f"I'll leave your own columns alone: {some(headings.theirs)}." if headings.theirs else None,
        f"I'll add these columns after yours: {listed(missing)}." if missing else None,
        f"I'll rewrite the {ROW_ID.title} column." if ROW_ID.key in layout.positions else None,
        *bullets("These will stay as typed:", [each.text for each in pulled.unreadable]),
        "Nothing is written until you confirm.",
    )


def noticed(pulled: Pulled, reported: Collection[str]) -> Reply | None:
    unreadable = [each.text for each in pulled.unreadable if each.key not in reported]
    revived = (
        f"{some(pulled.revived)} was edited in the sheet meanwhile, so it's back on your list."
    )
    lines = [
        *bullets("Changed in both places, so the sheet wins:", [*map(_conflict, pulled.conflicts)]),
        *([revived] if pulled.revived else []),
        *bullets("I can't read these in your sheet, and left them as typed:", unreadable),
    ]
    return reply(*lines) if lines else None


def formulas_kept(cells: Sequence[tuple[str, str]]) -> Reply:
    heading = "Your list has the change, but I left the sheet's formula alone:"
    return reply(*bullets(heading, [f"{_short(place)}, cell {cell}" for place, cell in cells]))


def removing(names: Sequence[str]) -> str:
    return f"removing {some(names)}"


def removed(names: Sequence[str], change_id: int) -> Reply:
    return reply(
        f"Deleted in the sheet, so now off your list: {some(names)}.",
        buttons=[[undo_button(change_id)]],
    )


def visits_cleared(names: Sequence[str], change_id: int) -> Reply:
    return reply(
        f"Visited was cleared in the sheet for {some(names)}, so I dropped what you said of it.",
        buttons=[[undo_button(change_id)]],
    )


def vanished_question(names: Sequence[str]) -> Reply:
    return reply(
        bold(f"{counted(len(names), 'row')} vanished from your sheet"),
        f"{some(names)}.",
        "Confirm takes them off your list too. Cancel writes them back to the sheet.",
    )


def putting_back(count: int) -> Reply:
    return reply(f"Kept. I'll write {counted(count, 'place')} back to the sheet.")


def _conflict(conflict: CellConflict) -> str:
    kept, dropped = (
        f"“{_short(text)}”" if text else "empty" for text in (conflict.kept, conflict.dropped)
    )
    return f"{_short(conflict.place)}: {conflict.column} is {kept}, not {dropped}"


def _short(text: str) -> str:
    return shorten(text, VALUE_CHARACTERS)
