"""How the sheet plugs into the bot, with a Google key and without one."""

from dataclasses import replace

from agent.chat.turn import Turn
from agent.jobs import Schedule, Task
from agent.sheets import wording
from agent.sheets.apply_changes import VANISHING
from agent.sheets.first_sync import ADOPTION
from agent.sheets.linking import VERIFY_SHEET, Linking
from agent.sheets.repository import SYNC_SHEET
from agent.sheets.requests import ManageSheet, read_back, sheet_rule
from agent.sheets.sync import CHECK_ALL_SHEETS, CHECK_SHEET
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import HelpGroup, Skill

SYNC_SECONDS = 300.0


async def _not_set_up(turn: Turn, request: ManageSheet | None = None) -> None:
    await turn.answer(wording.NOT_SET_UP)


async def _leave_it(**_: object) -> None:
    """A process without a key leaves the sheet to the next check by one that has it."""


_SKILL = Skill("sheet", ManageSheet, _not_set_up, sheet_rule, read_back=read_back)

WITHOUT_GOOGLE = Capability(
    skills=[replace(_SKILL, unlisted=True)],
    actions=[Action(wording.CHECK_CODE, _not_set_up)],
    proposals=[ADOPTION, VANISHING],
    tasks=[Task(name, _leave_it) for name in (SYNC_SHEET, CHECK_SHEET, VERIFY_SHEET)],
    notices=[wording.NO_GOOGLE],
)


def with_google(linking: Linking) -> Capability:
    sync = linking.sync
    return Capability(
        skills=[replace(_SKILL, handle=linking.asked, group=HelpGroup.LIST)],
        actions=[Action(wording.CHECK_CODE, linking.typed_the_code)],
        proposals=[ADOPTION, VANISHING],
        tasks=[
            Task(SYNC_SHEET, sync.after_change, seconds=SYNC_SECONDS),
            Task(CHECK_SHEET, sync.check, seconds=SYNC_SECONDS),
            Task(VERIFY_SHEET, linking.verify, seconds=SYNC_SECONDS),
        ],
        schedules=[Schedule(CHECK_ALL_SHEETS, "* * * * *", sync.check_all)],
    )
