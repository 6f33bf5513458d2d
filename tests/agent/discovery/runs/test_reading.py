from agent.discovery.page_reader import InlineReader, reading_of
from agent.errors import PassingFault


async def test_a_reader_that_dies_midway_is_given_only_the_pages_still_unread(chat, monkeypatch):
    read = []

    async def dying_once(self, pages, max_age_days):
        for page in pages:
            read.append(page.url)
            yield reading_of(page, max_age_days)
            if len(read) == 1:
                raise PassingFault("The page reader", "ended with -9")

    monkeypatch.setattr(InlineReader, "read", dying_once)
    assert (await chat.say("/discover")).cards
    assert len(read) == len(set(read)) > 1
