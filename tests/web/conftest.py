import json
import socket
from contextlib import ExitStack, contextmanager

import pytest


class Listener:
    """An open stream."""

    def __init__(self, reply):
        self.reply = reply
        self._lines = reply.iter_lines()

    def __iter__(self):
        return self

    def __next__(self):
        return json.loads(next(line for line in self._lines if line.startswith("data: "))[6:])


@pytest.fixture
def listen():
    """Opens a seat's stream, from now on unless told otherwise."""
    with ExitStack() as streams:

        def open_stream(client, after=2**40, http=None, **headers):
            headers["Authorization"] = f"Bearer {client.token}"
            path = f"/api/tables/{client.table}/stream?after={after}"
            return Listener(
                streams.enter_context((http or client.server.http).stream("GET", path, headers=headers))
            )

        yield open_stream


@pytest.fixture
def slowly():
    """Begins a seat's request, and gives a function that sends its body and returns the status."""

    @contextmanager
    def begin(client, path, body):
        content = json.dumps(body).encode()
        with (
            socket.create_connection(("127.0.0.1", client.server.port), 30) as line,
            line.makefile("rb") as reply,
        ):
            line.sendall(
                f"POST /api/tables/{client.table}/{path} HTTP/1.1\r\nHost: localhost\r\n"
                "Expect: 100-continue\r\n"
                f"Authorization: Bearer {client.token}\r\nContent-Length: {len(content)}\r\n\r\n".encode()
            )
            assert b"100" in reply.readline()  # the server has let the seat in, and asks for the body
            reply.readline()

            def finish():
                line.sendall(content)
                return int(reply.readline().split()[1])

            yield finish

    return begin
