"""The Sheets API, with its errors in the agent's terms."""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import Any

from google.auth.exceptions import GoogleAuthError, TransportError
from google.auth.transport.requests import Request
from google.oauth2.service_account import Credentials
from gspread.exceptions import APIError, SpreadsheetNotFound
from gspread.utils import absolute_range_name
from gspread_asyncio import Client, ClientManager, Spreadsheet
from requests import PreparedRequest, RequestException, Response
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies

from adapters.retry_after import RetryAfter
from adapters.sheets.batch import batch_requests
from agent.calls import timed
from agent.errors import PassingFault, ServiceError, SettingError
from agent.sheets.spreadsheets import (
    SERVICE,
    CellView,
    Grid,
    NoSuchSheet,
    NoSuchTab,
    NotShared,
    Tab,
    Writes,
    cell_name,
)
from agent.text import clean, is_web_address, shorten

SCOPES = ["https://www.googleapis.com/auth/spreadsheets"]
TIMEOUT_SECONDS = 30
CALLS_A_MINUTE = 60
"""Google's quota for one service account."""

_RENDERING = {
    CellView.VALUES: "UNFORMATTED_VALUE",
    CellView.ENTERED: "FORMULA",
    CellView.SHOWN: "FORMATTED_VALUE",
}
_LINK_FIELDS = "sheets.data.rowData.values(hyperlink,textFormatRuns,chipRuns)"
# The Sheets API does not say who may edit, so we try an edit that finds nothing to change.
_ABSENT = "tablescout-checks-that-it-may-edit"
IDLE_EDIT = {"findReplace": {"find": _ABSENT, "replacement": _ABSENT, "allSheets": True}}

GOOGLE = "https://sheets.googleapis.com"
QUOTA_SECONDS = 60


class GoogleSheets:
    def __init__(
        self,
        credentials_json: str | bytes,
        api_url: str | None = None,
        *,
        timeout: float = TIMEOUT_SECONDS,
        calls_a_minute: int = CALLS_A_MINUTE,
    ) -> None:
        self._credentials = _service_account(credentials_json)
        self._timeout = timeout
        self._retry_after = RetryAfter(SERVICE)
        self._manager = _Manager(self._credentials, api_url, timeout, calls_a_minute)

    @property
    def account(self) -> str:
        return str(self._credentials.service_account_email)

    async def check(self, sheet_id: str | None = None) -> str:
        """Prove the key, and that the sheet can be edited if one is given. Changes nothing."""
        if sheet_id:
            async with self._calling("sheet_check"):
                await (await self._open(sheet_id)).batch_update({"requests": [IDLE_EDIT]})
            return f"{self.account} can edit the sheet"
        async with self._calling("sheet_sign_in"):
            request = partial(Request(), timeout=self._timeout)
            await asyncio.to_thread(self._credentials.refresh, request)
        return f"signed in as {self.account}"

    async def tabs(self, sheet_id: str) -> list[Tab]:
        async with self._calling("sheet_tabs"):
            sheet = await self._open(sheet_id)
            answer = await sheet.fetch_sheet_metadata({"fields": "sheets.properties"})
        return [
            Tab(
                tab.get("sheetId", 0),
                tab["title"],
                size["rowCount"],
                size["columnCount"],
                size.get("frozenRowCount", 0),
            )
            for tab in (each["properties"] for each in answer["sheets"])
            if (size := tab.get("gridProperties"))  # A chart on a tab of its own has no grid.
        ]

    async def read(self, sheet_id: str, tab_title: str, view: CellView = CellView.VALUES) -> Grid:
        options = {"valueRenderOption": _RENDERING[view], "dateTimeRenderOption": "SERIAL_NUMBER"}
        async with self._calling("sheet_read"):
            sheet = await self._open(sheet_id)
            answer = await sheet.values_get(absolute_range_name(tab_title), options)
        return Grid(answer.get("values", []))

    async def links(self, sheet_id: str, tab_title: str, column: int) -> dict[int, str]:
        top = cell_name(0, column)
        cells = absolute_range_name(tab_title, f"{top}:{top.removesuffix('1')}")
        async with self._calling("sheet_links"):
            sheet = await self._open(sheet_id)
            answer = await sheet.fetch_sheet_metadata({"ranges": cells, "fields": _LINK_FIELDS})
        rows = answer["sheets"][0]["data"][0].get("rowData", [])
        return {
            row: url
            for row, data in enumerate(rows)
            for cell in data.get("values", [])
            if (url := _link_in(cell))
        }

    async def write(self, sheet_id: str, tab: Tab, writes: Writes) -> None:
        async with self._calling("sheet_write"):
            sheet = await self._open(sheet_id)
            await sheet.batch_update({"requests": batch_requests(tab, writes)})

    async def _open(self, sheet_id: str) -> Spreadsheet:
        return await (await self._manager.authorize()).open_by_key(sheet_id)

    @asynccontextmanager
    async def _calling(self, event: str) -> AsyncIterator[None]:
        with timed(event, service="sheets"), self._retry_after.honoured():
            try:
                yield
            except (APIError, SpreadsheetNotFound, PermissionError) as error:
                # Opening a sheet hides Google's answer behind an error without a message.
                answer = error if isinstance(error, APIError) else error.__cause__
                if not isinstance(answer, APIError):
                    raise
                self._retry_after.note(answer.response.headers)
                raise self._meaning(answer) from error
            except (RequestException, TransportError) as error:
                raise PassingFault(SERVICE, f"no answer ({type(error).__name__})") from error
            except GoogleAuthError as error:
                if error.retryable:
                    raise PassingFault(SERVICE, "signing in is not working") from error
                raise ServiceError(SERVICE, "Google refused the service account's key") from error

    def _meaning(self, error: APIError) -> ServiceError:
        status, message = error.response.status_code, clean(str(error.error.get("message")))
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return PassingFault(SERVICE, "out of quota for now")
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return PassingFault(SERVICE, f"HTTP {status}")
        if status == HTTPStatus.NOT_FOUND:
            return NoSuchSheet(SERVICE, "there is no sheet at that address")
        if status == HTTPStatus.FORBIDDEN and "SERVICE_DISABLED" in str(error.error):
            return ServiceError(SERVICE, "the Sheets API is off in the service account's project")
        if status == HTTPStatus.FORBIDDEN:
            return NotShared(SERVICE, f"share the sheet with {self.account} as an Editor")
        if message.startswith("Unable to parse range"):
            return NoSuchTab(SERVICE, "the list's tab is gone")
        return ServiceError(SERVICE, shorten(message, 200))


def _link_in(cell: Mapping[str, Any]) -> str | None:
    """The whole cell's, whether inserted or a formula's; else one on some of its words."""
    runs = (run.get("format", {}).get("link", {}) for run in cell.get("textFormatRuns", []))
    chips = (run.get("chip", {}).get("richLinkProperties", {}) for run in cell.get("chipRuns", []))
    urls = [cell.get("hyperlink"), *(each.get("uri") for each in (*runs, *chips))]
    return next((clean(url) for url in urls if url and is_web_address(url)), None)


def _service_account(credentials_json: str | bytes) -> Credentials:
    try:
        key = json.loads(credentials_json)
        credentials: Credentials = Credentials.from_service_account_info(key, scopes=SCOPES)  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, TypeError):
        raise SettingError(
            "GOOGLE_CREDENTIALS_FILE or GOOGLE_CREDENTIALS_JSON is not a service account's key"
        ) from None
    return credentials


class _Manager(ClientManager):  # type: ignore[misc]  # The library ships no types.
    """gspread-asyncio's, without its endless retries or its pause before every call."""

    def __init__(
        self, credentials: Credentials, api_url: str | None, timeout: float, calls_a_minute: int
    ) -> None:
        super().__init__(lambda: credentials, gspread_timeout=timeout)
        self._redirect = _Redirect(api_url) if api_url else None
        self._recent_calls: deque[float] = deque(maxlen=calls_a_minute)

    async def authorize(self) -> Client:
        client = await super().authorize()
        # gspread has no base address to set, and the manager builds a new client every 45 minutes.
        adapters = client.gc.http_client.session.adapters
        if self._redirect and GOOGLE not in adapters:
            client.gc.http_client.session.mount(GOOGLE, self._redirect)
        return client

    async def delay(self) -> None:
        """Wait only at the quota: a pause between a read and its write would widen their race."""
        if len(self._recent_calls) == self._recent_calls.maxlen:
            await asyncio.sleep(self._recent_calls[0] + QUOTA_SECONDS - time.monotonic())
        self._recent_calls.append(time.monotonic())

    async def before_gspread_call(self, *_: object) -> None:
        """The library would format every cell of a write for a debug line."""

    async def handle_gspread_error(self, error: Exception, *_: object) -> None:
        raise error

    async def handle_requests_error(self, error: Exception, *_: object) -> None:
        raise error


class _Redirect(HTTPAdapter):
    def __init__(self, origin: str) -> None:
        super().__init__()
        self._origin = origin.rstrip("/")

    def send(self, request: PreparedRequest, *args: Any, **options: Any) -> Response:
        request.url = self._origin + str(request.url).removeprefix(GOOGLE)
        options["proxies"] = get_environ_proxies(request.url)
        return super().send(request, *args, **options)
