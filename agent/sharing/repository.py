"""What sharing needs of the store."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True)
class Invite:
    list_id: int
    as_owner: bool


class Sharing(Protocol):
    async def add_invite(
        self, code: str, invite: Invite, made_by: int | None, expires_at: datetime
    ) -> None: ...

    async def use_invite(self, code: str, at: datetime) -> Invite | None:
        """Spend an invite that has not expired. Only one transaction ever wins this."""

    async def people_in(self, chat_id: int) -> set[int]:
        """Those whom the bot has answered in a chat, since platforms do not say who is in one."""

    async def delete_list(self, list_id: int) -> None:
        """Unless someone is still on it, if only suspended."""

    async def erase(self, person_id: int, farewell: str) -> list[int]:
        """Delete a person and all that is theirs alone.

        A private chat stays, belonging to nobody, while it holds the message whose subject is
        `farewell`. Those chats are returned.
        """

    async def drop_chat_if_nobodys(self, chat_id: int) -> None: ...
