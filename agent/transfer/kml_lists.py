"""KML and KMZ, as Google My Maps, Google Earth, Organic Maps and our own export write them."""

import io
import zlib
from collections.abc import Iterable, Iterator, Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

from agent.errors import Refusal
from agent.transfer.columns import ADDRESS, DESCRIPTION, LATITUDE, LONGITUDE, NAME, PHONE
from agent.transfer.limits import check_row_count, check_unpacked_size
from agent.transfer.records import NOT_A_POINT, Record
from agent.transfer.tabular_files import cell_text, heading_key, is_zip

_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF])
_SHAPES = ("LineString", "Polygon", "Track")


def as_placemarks(title: str, about: str | None, places: Iterable[Mapping[str, str]]) -> str:
    """My Maps shows the extended data as columns. A place with no point goes by its address."""
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _add(root, "Document")
    _add(document, "name", title)
    if about:
        _add(document, "description", about)
    for cells in map(dict, places):
        mark = _add(document, "Placemark")
        _add(mark, "name", cells.pop(NAME.title))
        if address := cells.get(ADDRESS.title):
            _add(mark, "address", address)
        position = [cells.pop(each) for each in (LONGITUDE, LATITUDE) if each in cells]
        data = _add(mark, "ExtendedData")
        for heading, cell in cells.items():
            _add(_add(data, "Data", name=heading), "value", cell)
        if position:
            _add(_add(mark, "Point"), "coordinates", ",".join(position))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add(parent: Element, tag: str, text: str | None = None, **attributes: str) -> Element:
    child = ElementTree.SubElement(parent, tag, attributes)
    child.text = text and text.translate(_NOT_XML)
    return child


def kml_records(content: bytes, file_name: str) -> list[Record]:
    try:
        root = ElementTree.fromstring(_unzipped(content, file_name).lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(f"{file_name} is not valid KML: {error}.") from None
    marks = root.findall(".//{*}Placemark")
    if not marks and root.find(".//{*}NetworkLink") is not None:
        raise Refusal(
            f"{file_name} only links to a map. Export it again, without “Keep data up to date”."
        )
    check_row_count(len(marks), file_name)
    folders = {
        mark: _text(folder, "name")
        for folder in root.iterfind(".//{*}Folder")
        for mark in folder.iterfind("{*}Placemark")
    }
    return [_record(number, mark, folders.get(mark, "")) for number, mark in enumerate(marks, 1)]


def _unzipped(content: bytes, file_name: str) -> bytes:
    if not is_zip(content):
        return content
    try:
        archive = ZipFile(io.BytesIO(content))
        part = next(each for each in archive.infolist() if each.filename.lower().endswith(".kml"))
        check_unpacked_size(part.file_size, file_name)
        return archive.read(part)
    except (BadZipFile, EOFError, RuntimeError, StopIteration, zlib.error):
        raise Refusal(f"{file_name} is not a KMZ file that I can open.") from None


def _record(number: int, mark: Element, folder: str) -> Record:
    position = cell_text(mark.findtext(".//{*}Point/{*}coordinates"))
    if not position and any(mark.find(f".//{{*}}{shape}") is not None for shape in _SHAPES):
        return Record(number, {}, NOT_A_POINT)
    longitude, latitude, *_ = *position.split(","), ""
    data = dict(_extended_data(mark))
    own = {
        NAME.title: _text(mark, "name"),
        DESCRIPTION.title: _description(mark, data),
        ADDRESS.title: _text(mark, "address"),
        PHONE.title: _text(mark, "phoneNumber"),
        LATITUDE: latitude.strip(),
        LONGITUDE: longitude.strip(),
        "Folder": folder,
    }
    return Record(number, {heading: cell for heading, cell in own.items() if cell} | data)


def _extended_data(mark: Element) -> Iterator[tuple[str, str]]:
    for each in mark.iterfind("{*}ExtendedData//*[@name]"):
        heading = cell_text(each.get("name"))
        value = _text(each, "value") or cell_text(each.text)
        is_description = heading_key(heading) in map(heading_key, DESCRIPTION.spellings)
        yield DESCRIPTION.title if is_description else heading, value


def _description(mark: Element, data: dict[str, str]) -> str:
    """Without its HTML. Beside data columns, a description only spells those out again."""
    from bs4 import BeautifulSoup

    text = _text(mark, "description")
    if "<" in text:
        page = BeautifulSoup(text, "html.parser")
        for line_break in page.select("br, p, div, li, tr"):
            line_break.insert_before("\n")
        text = cell_text(page.get_text())
    return "" if any(value and value in text for value in data.values()) else text


def _text(parent: Element, tag: str) -> str:
    return cell_text(parent.findtext(f"{{*}}{tag}"))
