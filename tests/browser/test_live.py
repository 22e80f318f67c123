"""A page that follows its table through a proxy which may hold streams back, as some tunnels do."""

import re
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from tests.browser.people import HOST_NAME


class Relay(BaseRequestHandler):
    def handle(self):
        self.streaming = False
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as upstream, suppress(OSError):
            Thread(target=self.pass_replies, args=[upstream], daemon=True).start()
            while data := self.request.recv(65536):
                self.streaming = b"text/event-stream" in data
                upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)

    def pass_replies(self, upstream):
        with suppress(OSError):
            while data := upstream.recv(65536):
                if self.streaming:
                    self.server.flowing.wait()
                self.request.sendall(data)


@pytest.fixture
def flowing(room):
    """Puts a proxy before the room's server. Streams get through it only while this event is set."""
    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads, proxy.upstream, proxy.flowing = True, room.server.port, Event()
        Thread(target=proxy.serve_forever, daemon=True).start()
        room.url = f"http://{HOST_NAME}:{proxy.server_address[1]}"
        yield proxy.flowing
        proxy.flowing.set()
        proxy.shutdown()


def test_a_page_polls_while_its_stream_is_held_back_and_only_then(room, flowing):
    table = room.server.open_table()
    ana, polls = room.seat(table.join("Ana")), []
    ana.page.on("request", lambda request: "sideman-whole" in request.headers and polls.append(request))
    table.move("say", text="Held from the start")
    ana.sees("Held from the start")
    expect(ana.page.locator("#offline")).to_be_empty()
    assert polls

    def comes_by_the_stream(text):
        polls.clear()
        ana.page.wait_for_timeout(1500)
        table.move("say", text=text)
        ana.sees(text)
        return not polls

    flowing.set()
    assert any(comes_by_the_stream(f"Flowing {attempt}") for attempt in range(15))
    flowing.clear()
    assert not comes_by_the_stream("Held again")
    ana.sees("Held from the start", ana.page.locator(".log"))


WATCH_FRAMES = """() => {
  window.frames_seen = [];
  const shows = (id) => document.getElementById(id).textContent.includes("4321");
  const look = () => frames_seen.push([shows("dock"), shows("entries")]) && requestAnimationFrame(look);
  look();
}"""


def test_ones_own_result_is_drawn_before_the_rest_of_the_page_and_anothers_with_it(room):
    table = room.server.open_table()
    ana, ben = room.seat(table.join("Ana")), room.seat(table.join("Ben"))
    for person in (ana, ben):
        person.page.evaluate(WATCH_FRAMES)
    ana.fill("Any dice", "4321")
    ana.page.get_by_label("Any dice").press("Enter")
    for person in (ana, ben):
        person.page.wait_for_function("() => frames_seen.at(-1).every(Boolean)")
    assert [True, False] in ana.page.evaluate("frames_seen")
    assert [True, False] not in ben.page.evaluate("frames_seen")


def test_a_page_that_draws_no_frames_still_follows_its_own_move(room):
    ana = room.seat(room.server.open_table().join("Ana"))
    ana.fill("Any dice", "4321")
    ana.page.evaluate("() => { requestAnimationFrame = () => {}; }")
    ana.page.get_by_label("Any dice").press("Enter")
    expect(ana.page.locator("#entries")).to_contain_text("4321")


def test_a_page_that_is_being_left_takes_no_tap_until_it_is_clear_that_it_stays(room):
    ana = room.seat(room.server.open_table().join("Ana"))
    ana.page.clock.install()
    ana.page.route(re.compile(r"\?as="), lambda route: route.fulfill(status=204))  # the next page never comes
    ana.page.get_by_role("button", name="Take a ready-made character").click(no_wait_after=True)
    expect(ana.page.locator("body[inert] form[id^=act-]")).to_be_visible()
    ana.page.clock.fast_forward(10_000)
    expect(ana.page.locator("body[inert]")).to_have_count(0)
