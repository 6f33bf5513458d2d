"""The bot's side of the Telegram stand-in: the Bot API over loopback."""

import asyncio
import itertools
import math
import re
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from tests.standins import telegram_rules as rules
from tests.standins.allowance import Allowance
from tests.standins.platform import Platform, Shown, Upload
from tests.standins.server import StandIn
from tests.standins.telegram_rules import Refused, bad_request

TOKEN = "7000000001:stand-in_token-0123456789abcdefghijk"
BOT = {"id": 7000000001, "is_bot": True, "first_name": "Scout", "username": "TableScoutBot"}
DOWNLOAD_BYTES = 20 * 1024 * 1024


@dataclass
class Room:
    chat: dict
    privacy: bool = False
    closed: bool = False
    takes_files: bool = True
    moved_to: int | None = None
    messages: dict[int, dict] = field(default_factory=dict)
    editable: dict[int, tuple[Shown, tuple]] = field(default_factory=dict)
    allowances: list[Allowance] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.allowances.append(Allowance(1, burst=10))
        if self.chat["type"] != "private":
            self.allowances.append(Allowance(20 / 60, burst=20))

    def post(self, sender: dict, topic: int | str | None = None, **content) -> dict:
        number = len(self.messages) + 1
        message = {"message_id": number, "date": int(time.time()), "chat": self.chat}
        if topic:
            message |= {"message_thread_id": int(topic), "is_topic_message": True}
        self.messages[number] = message | {"from": sender} | content
        return self.messages[number]


class BotApi(Platform, StandIn):
    """Faults are named for methods: `fail("sendMessage", 429)`. Rates bind only if asked."""

    def __init__(self, *, enforce_rates: bool = False) -> None:
        super().__init__()
        self.token = TOKEN
        self.enforce_rates = enforce_rates
        self.rate_refusals = 0
        self.commands: dict[str, str] = {}
        self.webhook: dict | None = None
        self.unconfirmed: deque[dict] = deque()
        self.repeats: list[dict] = []
        self.spinning: set[str] = set()
        """The button presses that the bot has not answered."""
        self._rooms: dict[str, Room] = {}
        self._files: dict[str, Upload] = {}
        self._wanted: list[str] = []
        self._polls = itertools.count()
        self._latest_poll: int | None = None
        self._overall = Allowance(30, burst=30)
        self._courier: asyncio.Task | None = None
        self._webhook_error = ""

    async def __aexit__(self, *exception) -> None:
        if self._courier:
            self._courier.cancel()
            await asyncio.wait([self._courier])
        await super().__aexit__(*exception)

    def routes(self):
        return [
            web.route("*", "/bot{token}/{method}", self._handle),
            web.get("/file/bot{token}/documents/{id}", self._download),
        ]

    def failure(self, status):
        if status == 429:
            return _refusal(Refused(429, "Too Many Requests: retry after 1", retry_after=1))
        if status == 400:
            return _refusal(bad_request("BUTTON_URL_INVALID"))
        return _refusal(Refused(status, "Internal Server Error"))

    async def _handle(self, request):
        method = request.match_info["method"]
        try:
            if request.match_info["token"] != self.token:
                raise Refused(401, "Unauthorized")
            given = rules.parameters(method, await request.post())
            await self.arrive(method, given)
            handler = getattr(self, "_" + re.sub("([A-Z])", r"_\1", method).lower())
            return web.json_response({"ok": True, "result": await handler(given)})
        except Refused as refused:
            return _refusal(refused)

    async def _get_me(self, given):
        return BOT

    async def _set_my_commands(self, given):
        self.commands = rules.read_commands(given["commands"])
        return True

    async def _get_updates(self, given):
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        self._wanted = given.get("allowed_updates", self._wanted)
        offset = int(given.get("offset", 0))
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < offset:
            self.unconfirmed.popleft()
        self._latest_poll = poll = next(self._polls)
        self.changed()
        with suppress(TimeoutError):
            await self.until(
                lambda: self.unconfirmed or self.repeats or self._latest_poll != poll,
                int(given.get("timeout", 0)),
            )
        if self._latest_poll != poll:
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        if self.repeats:
            return [self.repeats.pop(0)]
        return list(itertools.islice(self.unconfirmed, int(given.get("limit", 100))))

    async def _set_webhook(self, given):
        # Telegram wants HTTPS. Plain loopback stands in for it, and is all that is ever called.
        address = urlsplit(given["url"])
        if address.scheme != "https" and address.hostname != "127.0.0.1":
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", given.get("secret_token", "")):
            raise bad_request("secret token contains unallowed characters")
        self.webhook = given
        self._wanted = given.get("allowed_updates", self._wanted)
        self._courier = self._courier or asyncio.create_task(self._call_webhook())
        return True

    async def _delete_webhook(self, given):
        self.webhook = None
        return True

    async def _get_webhook_info(self, given):
        return {
            "url": self.webhook["url"] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.unconfirmed),
        } | ({"last_error_message": self._webhook_error} if self._webhook_error else {})

    async def _call_webhook(self):
        def due():
            local = self.webhook and urlsplit(self.webhook["url"]).hostname == "127.0.0.1"
            return local and (self.repeats or self.unconfirmed)

        async with aiohttp.ClientSession() as session:
            while queue := await self.until(due, seconds=None):
                headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook.get("secret_token", "")}
                update = queue[0]
                try:
                    async with session.post(
                        self.webhook["url"], json=update, headers=headers, raise_for_status=True
                    ):
                        queue.remove(update)
                        self.changed()
                except aiohttp.ClientError as error:
                    self._webhook_error = f"Wrong response from the webhook: {error}"
                    await asyncio.sleep(0.05)

    async def _answer_callback_query(self, given):
        if given["callback_query_id"] not in self.spinning:
            raise bad_request("query is too old and response timeout expired")
        self.spinning.remove(given["callback_query_id"])
        return True

    async def _send_chat_action(self, given):
        self._writable_room(given)
        if given["action"] != "typing":
            raise bad_request("wrong parameter action in request")
        return True

    async def _send_message(self, given):
        room = self._writable_room(given)
        text, links = rules.read_text(given["text"], given.get("parse_mode"), 4096)
        markup = given.get("reply_markup", {})
        buttons, picture_url = rules.read_buttons(markup), rules.read_preview(given)
        message = room.post(BOT, given.get("message_thread_id"), text=text)
        shown = self._show(
            message, text=text, links=links, buttons=buttons, picture_url=picture_url
        )
        if "force_reply" not in markup:
            room.editable[message["message_id"]] = shown, (given["text"], markup)
        return message

    async def _send_document(self, given):
        file = given["document"].filename, given["document"].file.read()
        if not file[1]:
            raise bad_request("file must be non-empty")
        return self._post_file(given, file, document=self._keep(file))

    async def _send_photo(self, given):
        file = given["photo"].filename, given["photo"].file.read()
        photo = self._keep(file) | rules.read_photo(file[1])
        del photo["file_name"]
        return self._post_file(given, file, photo=[photo])

    def _post_file(self, given, file: Upload, **content) -> dict:
        room = self._writable_room(given)
        if not room.takes_files:
            raise bad_request(f"not enough rights to send {next(iter(content))}s to the chat")
        text, links = "", []
        if "caption" in given:
            text, links = rules.read_text(given["caption"], given.get("parse_mode"), 1024)
        message = room.post(BOT, given.get("message_thread_id"), **content)
        self._show(message, text=text, links=links, file=file)
        return message

    async def _edit_message_text(self, given):
        room, number = self._writable_room(given), int(given["message_id"])
        if not room.messages.get(number):
            raise bad_request("message to edit not found")
        if number not in room.editable:
            raise bad_request("message can't be edited")
        shown, before = room.editable[number]
        after = given["text"], given.get("reply_markup", {})
        if after == before:
            raise bad_request("message is not modified: specified new message content is the same")
        text, links = rules.read_text(given["text"], given.get("parse_mode"), 4096)
        shown.picture_url = rules.read_preview(given)
        shown.buttons = rules.read_buttons(after[1])
        shown.text, shown.links = text, links
        shown.edits += 1
        room.editable[number] = shown, after
        room.messages[number]["text"] = text
        return room.messages[number]

    async def _get_file(self, given):
        handle = given["file_id"]
        if handle not in self._files:
            raise bad_request("invalid file_id")
        if len(self._files[handle][1]) > DOWNLOAD_BYTES:
            raise bad_request("file is too big")
        return {"file_id": handle, "file_unique_id": handle, "file_path": f"documents/{handle}"}

    async def _download(self, request):
        await self.arrive("download", request.match_info["id"])
        if request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=self._files[request.match_info["id"]][1])

    def _keep(self, file: Upload) -> dict:
        handle = f"file{len(self._files)}"
        self._files[handle] = name, content = file
        ids = {"file_id": handle, "file_unique_id": handle}
        return ids | {"file_name": name, "file_size": len(content)}

    def _writable_room(self, given) -> Room:
        room = self._rooms.get(given["chat_id"])
        if room is None:
            raise bad_request("chat not found")
        if room.moved_to:
            reason = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(400, reason, migrate_to_chat_id=room.moved_to)
        if room.closed:
            raise Refused(403, "Forbidden: bot was blocked by the user")
        topic = given.get("message_thread_id")
        if topic and "forum_topic_created" not in room.messages.get(int(topic), {}):
            raise bad_request("message thread not found")
        if self.enforce_rates:
            self._spend([*room.allowances, self._overall])
        return room

    def _spend(self, allowances) -> None:
        for allowance in allowances:
            if wait := math.ceil(allowance.spend()):
                self.rate_refusals += 1
                raise Refused(429, f"Too Many Requests: retry after {wait}", retry_after=wait)

    def _show(self, message: dict, **content) -> Shown:
        room, topic = str(message["chat"]["id"]), message.get("message_thread_id")
        shown = Shown(
            f"{room}:{message['message_id']}", room, thread=topic and str(topic), **content
        )
        self._shown[room].append(shown)
        return shown


def _refusal(refused: Refused) -> web.Response:
    body = {"ok": False, "error_code": refused.status, "description": refused.description}
    if refused.parameters:
        body["parameters"] = refused.parameters
    return web.json_response(body, status=refused.status)
