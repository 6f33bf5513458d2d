"""TRANSITION: removed once every skill is typed."""

from agent.chat.turn import Turn
from agent.store import Transaction
from agent.understanding.text_skills import saying

__all__ = ["press", "saying"]


async def press(turn: Turn, tx: Transaction, data: str, message_id: str | None) -> None:
    await turn.press(tx, data, message_id)
