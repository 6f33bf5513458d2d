"""A pooler in transaction mode with one server connection, which its clients take turns on."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import parse_qs, urlsplit


async def message(stream):
    head = await stream.readexactly(5)
    return head + await stream.readexactly(int.from_bytes(head[1:]) - 4)


@asynccontextmanager
async def transaction_pooler(embedded_url):
    """Gives its address. It serves clients that speak one at a time."""
    address = urlsplit(embedded_url)
    socket = f"{parse_qs(address.query)['host'][0]}/.s.PGSQL.5432"
    answers, server = await asyncio.open_unix_connection(socket)
    greeting, speaker = bytearray(), None

    async def relay_answers():
        while True:
            answer = await message(answers)
            speaker.write(answer)

    async def serve(questions, client):
        nonlocal speaker
        size = await questions.readexactly(4)
        startup = size + await questions.readexactly(int.from_bytes(size) - 4)
        if not greeting:
            server.write(startup)
            while not greeting.endswith(b"Z\0\0\0\5I"):
                greeting.extend(await message(answers))
            relays.append(asyncio.create_task(relay_answers()))
        client.write(greeting)
        with suppress(asyncio.IncompleteReadError):
            while not (question := await message(questions)).startswith(b"X"):
                speaker = client
                server.write(question)
        client.close()

    relays = []
    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listener:
        port = listener.sockets[0].getsockname()[1]
        yield f"postgresql://postgres@127.0.0.1:{port}{address.path}?sslmode=disable"
    for relay in relays:
        relay.cancel()
    server.close()
