"""Google's token endpoint and the Sheets API, refusing what they refuse.

Calls are named `token`, `metadata`, `read` and `write`. A fault on `written` strikes after the
write has been applied, as when Google commits a change and then answers 503.
"""

import base64
import json
import re
from functools import cache

from aiohttp import web
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from tests.standins.server import StandIn
from tests.standins.spreadsheet import Cell, Spreadsheet

ACCOUNT = "tablescout@example-project.iam.gserviceaccount.com"
TOKEN = "ya29.stand-in-access-token"
SCOPE = "https://www.googleapis.com/auth/spreadsheets"
MAX_CELL_UNITS = 50_000
RENDERINGS = ("FORMATTED_VALUE", "UNFORMATTED_VALUE", "FORMULA")
MESSAGES = {
    401: "Request had invalid authentication credentials.",
    403: "The caller does not have permission",
    404: "Requested entity was not found.",
    429: "Quota exceeded for quota metric 'Read requests'",
}


class Refused(Exception):
    pass


@cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class Sheets(StandIn):
    def __init__(self):
        super().__init__()
        self.spreadsheets = {}
        self.key_revoked = False
        self.before = {}
        """By call name, things to do once each just before that call is served."""

    @property
    def credentials(self):
        """The JSON key of a service account that signs in here."""
        pem = _key().private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        key = {"type": "service_account", "client_email": ACCOUNT, "private_key": pem.decode()}
        return json.dumps({**key, "token_uri": f"{self.url}/token"})

    @property
    def requests(self):
        """The names of the calls that count against the Sheets quota."""
        return [call.name for call in self.calls if call.name in ("metadata", "read", "write")]

    def create(self, rows=(), *, title="Sheet1", access="editor"):
        sheet = Spreadsheet(f"1StandInSheet{len(self.spreadsheets):031}", [], access)
        sheet.add_tab(title, rows)
        self.spreadsheets[sheet.id] = sheet
        return sheet

    def routes(self):
        return [
            web.post("/token", self._token),
            web.post("/v4/spreadsheets/{id}:batchUpdate", self._write),
            web.get("/v4/spreadsheets/{id}/values/{range}", self._read),
            web.get("/v4/spreadsheets/{id}", self._metadata),
        ]

    def failure(self, status, message=None):
        message = message or MESSAGES.get(status, "The service is currently unavailable.")
        return web.json_response({"error": {"code": status, "message": message}}, status=status)

    async def arrive(self, name, details=None):
        await super().arrive(name, details)
        if waiting := self.before.get(name):
            waiting.pop(0)()

    async def _token(self, request):
        form = await request.post()
        await self.arrive("token")
        signed, _, signature = form["assertion"].rpartition(".")
        claims = json.loads(_decoded(signed.split(".")[1]))
        try:
            _key().public_key().verify(
                _decoded(signature), signed.encode(), padding.PKCS1v15(), hashes.SHA256()
            )
        except InvalidSignature:
            claims = {}
        if self.key_revoked or (claims.get("iss"), claims.get("scope")) != (ACCOUNT, SCOPE):
            return web.json_response({"error": "invalid_grant"}, status=400)
        return web.json_response({"access_token": TOKEN, "expires_in": 3599})

    def _denied(self, request, *allowed):
        sheet = self.spreadsheets.get(request.match_info["id"])
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return 401
        if sheet is None:
            return 404
        return None if sheet.access in allowed else 403

    async def _metadata(self, request):
        await self.arrive("metadata")
        if status := self._denied(request, "editor", "viewer"):
            return self.failure(status)
        tabs = self.spreadsheets[request.match_info["id"]].tabs
        if "ranges" in request.query:
            return self._grid_data(tabs, request.query["ranges"], request.query["fields"])
        sheets = [{"properties": _properties(tab, index)} for index, tab in enumerate(tabs)]
        rest = {} if "fields" in request.query else {"properties": {"title": "Dinner"}}
        return web.json_response({"sheets": sheets, **rest})

    def _grid_data(self, tabs, wanted, fields):
        title, column = re.fullmatch(r"'(.*)'!([A-Z])1:\2", wanted).groups()
        tab = next((each for each in tabs if each.title == title.replace("''", "'")), None)
        if tab is None:
            return self.failure(400, f"Unable to parse range: {wanted}")
        cells = (tab.at(row, ord(column) - ord("A")) for row in range(tab.end))
        linked = [c.link and "hyperlink" in fields and {"hyperlink": c.link} for c in cells]
        rows = _trimmed([{"values": [each]} if each else {} for each in linked], {})
        return web.json_response({"sheets": [{"data": [{"rowData": rows} if rows else {}]}]})

    async def _read(self, request):
        option = request.query.get("valueRenderOption", RENDERINGS[0])
        await self.arrive("read", option)
        if status := self._denied(request, "editor", "viewer"):
            return self.failure(status)
        wanted, tabs = request.match_info["range"], self.spreadsheets[request.match_info["id"]].tabs
        tab = next((t for t in tabs if wanted == "'" + t.title.replace("'", "''") + "'"), None)
        if tab is None:
            return self.failure(400, f"Unable to parse range: {wanted}")
        if option not in RENDERINGS:
            return self.failure(400, "Invalid value at 'value_render_option'")
        rows = _trimmed([_trimmed([c.rendered(option) for c in row], "") for row in tab.rows], [])
        return web.json_response({"range": wanted, **({"values": rows} if rows else {})})

    async def _write(self, request):
        body = await request.json()
        await self.arrive("write", body)
        if status := self._denied(request, "editor"):
            return self.failure(status)
        sheet = self.spreadsheets[request.match_info["id"]]
        drafts = {tab.id: tab.copy() for tab in sheet.tabs}
        try:
            _apply(body["requests"], drafts)
        except Refused as refusal:
            return self.failure(400, str(refusal))
        for tab in sheet.tabs:
            vars(tab).update(vars(drafts[tab.id]))
        await self.arrive("written")
        return web.json_response({"replies": [{} for _ in body["requests"]]})


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _trimmed(items, blank):
    while items and items[-1] == blank:
        items.pop()
    return items


def _properties(tab, index):
    size = {"rowCount": tab.height, "columnCount": tab.width}
    frozen = {"frozenRowCount": tab.frozen_rows} if tab.frozen_rows else {}
    return {"sheetId": tab.id, "title": tab.title, "index": index, "gridProperties": size | frozen}


def _apply(requests, tabs):
    if not requests:
        raise Refused("Must specify at least one request.")
    for request in requests:
        ((kind, details),) = request.items()
        if kind == "findReplace":
            _find_replace(tabs.values(), **details)
            continue
        where = details.get("start") or details.get("range") or details.get("properties") or details
        if where["sheetId"] not in tabs:
            raise Refused(f"No grid with id: {where['sheetId']}")
        tab = tabs[where["sheetId"]]
        _REQUESTS[kind](tab, **details)
        if tab.height <= tab.frozen_rows:
            raise Refused("Sorry, it is not possible to delete all non-frozen rows.")
        if sum(other.title == tab.title for other in tabs.values()) > 1:
            raise Refused(f'A sheet with the name "{tab.title}" already exists.')


def _find_replace(tabs, find, replacement, **scope):
    if not find or scope != {"allSheets": True}:
        raise Refused("Invalid requests[0].findReplace: find and scope must be set.")
    for tab in tabs:
        for row, cells in enumerate(tab.rows):
            for column, cell in enumerate(cells):
                if isinstance(cell.value, str) and find in cell.value:
                    tab.put(row, column, Cell(cell.value.replace(find, replacement)))


def _set_cell(tab, row, column, data, fields):
    if row >= tab.height or column >= tab.width:
        raise Refused(f"Attempting to write beyond the last row or column: {row}, {column}")
    old, masked = tab.at(row, column), fields.split(",")
    style = dict(old.format)
    for part in (name.split(".")[1] for name in masked if name.startswith("userEnteredFormat.")):
        style[part] = data.get("userEnteredFormat", {}).get(part, {})
    if "userEnteredValue" not in masked:
        return tab.put(row, column, Cell(old.value, old.formula, old.shown, style))
    ((kind, value),) = data.get("userEnteredValue", {"stringValue": ""}).items()
    types = {"stringValue": (str,), "numberValue": (int, float), "boolValue": (bool,)}
    if type(value) not in types[kind]:
        raise Refused(f"Invalid value at '{kind}'")
    if len(str(value).encode("utf-16-le")) > 2 * MAX_CELL_UNITS:
        raise Refused("Your input contains more than the maximum of 50000 characters in a cell.")
    return tab.put(row, column, Cell(value, format=style))


def _update_cells(tab, start, rows, fields):
    for row, cells in enumerate(rows, start["rowIndex"]):
        for column, data in enumerate(cells["values"], start["columnIndex"]):
            _set_cell(tab, row, column, data, fields)


def _append_cells(tab, rows, fields, **_):
    tab.height = max(tab.height, tab.end + len(rows))
    _update_cells(tab, {"rowIndex": tab.end, "columnIndex": 0}, rows, fields)


def _repeat_cell(tab, cell, fields, **details):
    for row in range(details["range"]["startRowIndex"], details["range"]["endRowIndex"]):
        for column in range(tab.width):
            _set_cell(tab, row, column, cell, fields)


def _append_dimension(tab, dimension, length, **_):
    size = {"ROWS": "height", "COLUMNS": "width"}[dimension]
    setattr(tab, size, getattr(tab, size) + length)


def _delete_dimension(tab, **details):
    span = details["range"]
    if span["dimension"] != "ROWS" or span["endIndex"] > tab.height:
        raise Refused("Cannot delete a row that doesn't exist.")
    del tab.rows[span["startIndex"] : span["endIndex"]]
    tab.height -= span["endIndex"] - span["startIndex"]


def _update_properties(tab, properties, fields):
    if fields == "title":
        tab.title = properties["title"]
    else:
        tab.frozen_rows = properties["gridProperties"]["frozenRowCount"]


def _resize(tab, **details):
    if details["range"]["endIndex"] > tab.width:
        raise Refused("Cannot update a column that doesn't exist.")


_REQUESTS = {
    "updateCells": _update_cells,
    "appendCells": _append_cells,
    "repeatCell": _repeat_cell,
    "appendDimension": _append_dimension,
    "deleteDimension": _delete_dimension,
    "updateSheetProperties": _update_properties,
    "updateDimensionProperties": _resize,
}
