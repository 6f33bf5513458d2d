"""/export: the list as a file in the chat."""

import asyncio
import re
from typing import Literal

from agent.chat.capability import Capability
from agent.chat.replies import File
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.politeness import strip_politeness
from agent.lists.transfer import wording
from agent.lists.transfer.columns import columns_for
from agent.lists.transfer.formats import as_csv, as_json
from agent.text import fold
from agent.understanding.requests import Request
from agent.understanding.skills import HelpGroup, Match, Skill, exact

_LIST = (
    r"((my|our|the|all( my| our| the)?) (whole |full )?(restaurant )?"
    r"(list|restaurants|places|data)|list|everything|it)"
)
_FORMAT = r"(an? |the )?(csv|json|excel|xlsx|file|export|backup|copy)( file| export| spreadsheet)?"
_AS = rf"(as|to|in|into) ({_FORMAT}|an? spreadsheet|an? pdf|pdf)"
_GET = r"((send|give|get|make|have)( me| us)?|(i|we) (want|need)|(id|wed) like)"
_REQUEST = (
    rf"(how (do|can) (i|we) )?(export|download|back ?up)( {_LIST})?( {_AS}| {_FORMAT})?"
    rf"|({_GET} |save )?{_LIST} {_AS}|({_GET} )?{_FORMAT} of {_LIST}|{_GET} {_FORMAT}"
    r"|(an? )?(csv|json)"
)


class ExportList(Request):
    """Get your list as a file."""

    examples = ("export my list", "send me the list as JSON", "can I get a backup of our places")
    format: Literal["csv", "json", "other"] = "csv"


async def _rule(turn: Turn) -> Match[ExportList] | None:
    words = fold(strip_politeness(turn.words))
    if not (turn.command or re.fullmatch(_REQUEST, words)):
        return None
    if re.search(r"\b(pdf|xml|kml|docx?|word)\b", words):
        return exact(ExportList(format="other"))
    return exact(ExportList(format="json" if "json" in words.split() else "csv"))


async def _export(turn: Turn, request: ExportList) -> None:
    if request.format == "other":
        raise Refusal(wording.WHICH_FORMAT)
    async with turn.store.transaction() as tx:
        entries = await tx.entries.of_list(turn.list.id)
    samples = sum(entry.sample for entry in entries)
    if samples == len(entries):
        return await turn.answer(wording.ONLY_SAMPLES if samples else wording.NOTHING_TO_EXPORT)
    stem = f"restaurants-{turn.list.local_now().date()}"
    if request.format == "json":
        text = await asyncio.to_thread(as_json, entries)
        file = File(name=f"{stem}.json", content=text.encode())
    else:
        text = await asyncio.to_thread(as_csv, entries, columns_for(turn.list.city))
        # Without a byte-order mark, Excel garbles every accent.
        file = File(name=f"{stem}.csv", content=text.encode("utf-8-sig"))
    return await turn.answer(wording.exported(file, len(entries) - samples, samples))


CAPABILITY = Capability(
    skills=[Skill("export", ExportList, _export, _rule, group=HelpGroup.LIST, harmless=True)]
)
