import pytest

from tests.processes import Serve, run
from tests.standins.telegram import Telegram

ARTICLE = """\
---
source: https://dc.eater.com/maps/best-restaurants
---
# The Best Restaurants in D.C.
"""
ENTRY = """
## {name}

**Price range:** $$$

{name} serves a seasonal menu from an open hearth, and its dining room is the warmest in town.

* [{number} Elm Street NW, Washington, DC 20001](https://www.google.com/maps/search/?query={name})
"""

pytestmark = pytest.mark.slow


async def test_export_and_chat_work_beside_serve_on_the_embedded_database(tmp_path):
    (pages := tmp_path / "pages").mkdir()
    entries = (
        ENTRY.format(name=name, number=n)
        for n, name in enumerate(("Juniper", "Marlowe", "Quince"), 10)
    )
    (pages / "guide.md").write_text(ARTICLE + "".join(entries))
    async with Telegram() as telegram:
        user = telegram.user_id(1)
        async with Serve(tmp_path, **telegram.settings([user]), pages_dir=pages) as serve:
            chat = await run(tmp_path, "chat", typed="/discover\nadd juniper\n", pages_dir=pages)
            assert "Added Juniper to your list." in chat.output
            assert serve.logged("event_handled") == serve.logged("decision") == []

            export = await run(tmp_path, "export", pages_dir=pages)
            assert export.output.splitlines()[1].startswith("Juniper,")

            await telegram.say("/list", user=user)
            [shown] = await telegram.until(lambda: telegram.shown(telegram.private_room(user)))
            assert "Juniper" in shown.text
            assert await serve.end() == 0
