"""The program that `page_reader` starts. It takes a page a line and gives a reading a line.

It ends with its input, so it cannot outlive a parent that was killed.
"""

import signal
import sys

from agent.discovery.page_reader import reading_of
from agent.domain.pages import ExtractedPage, Page, PageKind

PAGE_CPU_SECONDS = 5


def read_alone(page: Page, max_age_days: int) -> ExtractedPage:
    """A page that breaks or stalls the rules costs only itself."""
    signal.setitimer(signal.ITIMER_VIRTUAL, PAGE_CPU_SECONDS)
    try:
        return reading_of(page, max_age_days)
    except Exception as error:
        because = f"unreadable ({type(error).__name__})"
        return ExtractedPage(title=page.title, kind=PageKind.PROSE, unusable_because=because)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _too_slow(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    signal.signal(signal.SIGVTALRM, _too_slow)
    for line in sys.stdin.buffer:
        reading = read_alone(Page.model_validate_json(line), int(sys.argv[1]))
        sys.stdout.buffer.write(f"{reading.model_dump_json()}\n".encode())
        sys.stdout.buffer.flush()
