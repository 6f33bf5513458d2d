"""Saved articles: Markdown files whose front matter gives their address and dates."""

import asyncio
import re
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from agent.catalogue.page_sources import Saved, SavedArticle
from agent.domain.pages import Page
from agent.text import is_web_address, shorten
from agent.values import now

SUFFIXES = (".md", ".markdown")
MAX_FILE_BYTES = 2_000_000
DATE_SPELLINGS = (
    "%B %d %Y",
    "%b %d %Y",
    "%d %B %Y",
    "%d %b %Y",
    "%Y/%m/%d",
    "%m/%d/%Y",
    "%d/%m/%Y",
)
# A weekday, a time, "4th", "Sept" and punctuation.
DATE_TRIMMINGS = re.compile(
    r"^\w+, | \d\d?:\d\d.*|(?<=\d)(?:st|nd|rd|th)|(?<=sep)t\b|(?<=[a-z])\.|,", re.IGNORECASE
)


class SavedPages:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def load(self) -> Saved:
        return await asyncio.to_thread(self._load)

    def _load(self) -> Saved:
        articles, unreadable = [], []
        for path in sorted(self._folder.rglob("*")):
            name = path.relative_to(self._folder)
            hidden = any(part.startswith(".") for part in name.parts)
            if hidden or path.suffix.lower() not in SUFFIXES:
                continue
            try:
                articles.append(_article(path))
            except UnicodeError:
                unreadable.append(f"{name}: it is not UTF-8 text")
            except (OSError, ValueError) as error:
                unreadable.append(f"{name}: {shorten(str(error), 120)}")
        return Saved(articles=tuple(articles), unreadable=tuple(unreadable))


def _article(path: Path) -> SavedArticle:
    # Imported here, since the prompt should not wait for them.
    import frontmatter
    from yaml import YAMLError  # type: ignore[import-untyped]

    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"it is over {MAX_FILE_BYTES // 1_000_000} MB")
    try:
        written, text = frontmatter.parse(path.read_text(encoding="utf-8-sig"))
    except YAMLError as error:
        raise ValueError(
            "its front matter is not valid YAML; quote any value with a colon"
        ) from error
    matter = {str(key).lower(): str(value).strip() for key, value in written.items() if value}
    if not is_web_address(url := matter.get("source", "")):
        raise ValueError("its front matter needs `source:` with the article's web address")
    page = Page(
        url=url,
        text=text,
        title=matter.get("title", ""),
        published=_day(matter, "published"),
        seen_on=_day(matter, "created") or now().date(),
    )
    return SavedArticle(page=page, publication=matter.get("publication"))


def _day(matter: dict[str, str], key: str) -> date | None:
    if not (text := matter.get(key)):
        return None
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    plain = DATE_TRIMMINGS.sub("", text).strip()
    readings = set()
    for spelling in DATE_SPELLINGS:
        with suppress(ValueError):
            readings.add(datetime.strptime(plain, spelling).replace(tzinfo=UTC))
    if len(readings) != 1:
        raise ValueError(f"`{key}: {text}` is no clear date; write it as YYYY-MM-DD")
    return readings.pop().date()
