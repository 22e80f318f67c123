"""A server on loopback, and the seats that load.py plays against it."""

import asyncio
import gzip
import json
import os
import re
import secrets
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter

SEATS = 6
KEEP_SECONDS = 100  # an idle connection is given up before the server closes it


class Server:
    """A client of bare sockets, which takes little of the CPU that it shares with the server."""

    def __init__(self, folder):
        self.folder = folder
        self.idle = defaultdict(list)
        command = ["serve", "--data", str(folder), "--host", "127.0.0.1", "--port", "0", "--json"]
        self.process = subprocess.Popen([sys.executable, "-m", "sideman", *command], stdout=subprocess.PIPE)
        ready = json.loads(self.process.stdout.readline())
        self.port, self.host = int(ready["url"].rpartition(":")[2]), ready["host_token"]

    def close(self):
        self.process.terminate()
        self.process.communicate()

    async def send(self, method, path, token, body=None, line=None, headers=""):
        """Returns the connection, and the head of the reply."""
        reader, writer = line or await asyncio.open_connection("127.0.0.1", self.port, limit=2**22)
        content = json.dumps(body or {}) if method == "POST" else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nIdempotency-Key: {secrets.token_hex(8)}\r\n"
            f"{headers}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        if head.split()[1] != b"200":
            sys.exit(f"{path}: {head.split()[1].decode()} {(await reader.read(1000)).decode()}")
        return (reader, writer), head

    async def request(self, method, path, token, body=None, headers=""):
        """Each seat keeps its connection between requests, as a browser does."""
        idle = self.idle[token]
        while idle and perf_counter() - idle[0][1] > KEEP_SECONDS:
            (_, writer), _ = idle.pop(0)
            writer.close()
        line, head = await self.send(method, path, token, body, idle.pop()[0] if idle else None, headers)
        reply = await line[0].readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        idle.append((line, perf_counter()))
        return reply

    async def get(self, path, token):
        return await self.request("GET", path, token)

    async def post(self, path, token, **body):
        return json.loads(await self.request("POST", path, token, body))

    def cpu(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self):
        """Of the server and its workers."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        family = [self.process.pid, *(pid for children in tasks for pid in children.read_text().split())]
        peaks = (re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()) for pid in family)
        return sum(int(peak[1]) for peak in peaks) * 1024 / 1e6


@dataclass
class Table:
    id: str
    tokens: list
    characters: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """Each is the table's next action."""
    heard: dict = field(default_factory=lambda: defaultdict(list))
    """When each seat had each entry."""
    browsers: dict = field(default_factory=dict)
    """By token. Any other seat has an entry as soon as its stream does."""
    seq: int = 0

    def hear(self, token, seq):
        self.seq = max(self.seq, seq)
        if self.browsers:
            self.browsers[token].hear(seq)
        else:
            self.heard[seq].append(perf_counter())

    @property
    def api(self):
        return f"/api/tables/{self.id}"


async def open_table(server):
    opened = await server.post("/api/tables", server.host, game="jazz")
    table = Table(opened["id"], [opened["gm_token"]])
    for number in range(1, SEATS):
        seat = await server.post(f"{table.api}/seats", "", invite=opened["invite"], name=f"Player {number}")
        entry = await server.post(f"{table.api}/characters", seat["token"], seed=number)
        table.tokens.append(seat["token"])
        table.characters.append(entry["result"]["character"])
    return table


async def listen(server, table, token):
    """Open a seat's stream. Returns the task that reads it."""
    (reader, writer), _ = await server.send("GET", f"{table.api}/stream?after={2**40}", token)

    async def read():
        with closing(writer):
            while True:
                if event := re.search(rb"\nid: (\d+)\r\n", await reader.readuntil(b"\r\n\r\n")):
                    table.hear(token, int(event[1]))

    return asyncio.create_task(read())


class Browser:
    """Asks what a seat's play page asks at each entry: for what changed, and then for its form's odds."""

    def __init__(self, server, table, token, character):
        self.server, self.table, self.token, self.character = server, table, token, character
        self.seq = table.seq
        self.turn = asyncio.Lock()
        self.tasks = set()

    def hear(self, seq):
        task = asyncio.create_task(self.refresh(seq))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def refresh(self, seq):
        page = None
        async with self.turn:
            if seq > self.seq:
                headers = f"Sideman-Since: {self.seq}\r\nAccept-Encoding: gzip\r\n"
                page = await self.server.request("GET", f"/t/{self.table.id}", self.token, headers=headers)
                page = gzip.decompress(page)
                self.seq = int(re.search(rb'data-seq="(\d+)"', page)[1])
        self.table.heard[seq].append(perf_counter())
        if page and b"data-odds" in page:
            await self.server.post(f"{self.table.api}/moves/act/odds", self.token, character=self.character)
