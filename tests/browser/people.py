"""People at a table, each with a browser of their own."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

HOST_NAME = "table.test"
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 800}
WIDTHS = (320, 390, 1280)

# A link within a sentence is exempt from the size of a target, as it is in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, a:not(.origin), summary, input, select, textarea")]
  .map((each) => each.matches("[type=radio], [type=checkbox], [type=file]") ? each.closest("label") : each)
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML.slice(0, 150))"""


class Room:
    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.url = f"http://{HOST_NAME}:{server.port}"
        self.people = []
        self.faults = []
        self.failures_expected = False
        """Set while a test means requests to fail, which Chromium reports in its console."""

    def person(self, path=None, viewport=PHONE):
        """Someone with a new browser, open at the path if there is one."""
        context = self.browser.new_context(
            viewport=viewport, has_touch=viewport is PHONE, reduced_motion="reduce"
        )
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._console)
        page.on("request", self._request)
        page.on("dialog", lambda dialog: dialog.accept())
        if path:
            page.goto(self.url + path)
        self.people.append(Person(self, page))
        return self.people[-1]

    def seat(self, client, viewport=PHONE):
        """Open the table in a browser, for a seat that was made through the API."""
        person = self.person(f"/enter#{client.token}", viewport)
        person.page.wait_for_url(re.compile(r"/t/\w+$"))
        return person

    def gm(self, client):
        return self.seat(client, LAPTOP)

    def join(self, client, name):
        """Follow the invitation on a phone."""
        person = self.person(f"/t/{client.table}/join#{client.invite}")
        person.fill("Your name", name)
        person.tap("Join")
        expect(person.page.get_by_role("heading", name="Who will you play?")).to_be_visible()
        return person

    def close(self):
        for person in self.people:
            person.page.context.close()

    def _console(self, message):
        if message.type == "error" and not (
            self.failures_expected and "Failed to load resource" in message.text
        ):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"A request went to {request.url}")


class Person:
    def __init__(self, room, page):
        self.room = room
        self.page = page
        self.dock = page.locator("#dock")
        self.trouble = page.locator("#trouble")
        self._tapped = None

    def tap(self, name, within=None):
        """Press a button or follow a link, and wait until the table has answered."""
        scope = within or self.page
        target = scope.get_by_role("button", name=name, exact=True).or_(
            scope.get_by_role("link", name=name, exact=True)
        )
        if name == self._tapped:
            self.page.wait_for_timeout(650)  # any sooner would be a double tap
        self._tapped = name
        target.first.wait_for()
        self.page.wait_for_load_state()  # a button does nothing until the page's script has run
        target.first.click()
        expect(self.page.locator("[aria-busy], body[inert]")).to_have_count(0)

    def fill(self, label, text, within=None):
        (within or self.page).get_by_label(label).first.fill(text)

    def select(self, label, option, within=None):
        (within or self.page).get_by_role("combobox", name=label).first.select_option(label=option)

    def choose(self, name, within=None):
        """Tick a chip, a radio button or a checkbox."""
        scope = within or self.page
        named = scope.get_by_role("radio", name=name).or_(scope.get_by_role("checkbox", name=name))
        # A card's own box has its name in it too, and must not be taken for a chip that has yet to appear.
        is_meant = self.page.locator(".tick *" if name.startswith("Tick ") else ":not(.tick *)")
        named.and_(is_meant).first.check()

    def unfold(self, summary, within=None):
        (within or self.page).locator("summary", has_text=summary).first.click()

    def use_real_dice(self):
        self.choose("I roll real dice")
        expect(self.page.locator("#real-dice input[checked]")).to_have_count(1)

    def rolled(self, *faces):
        """Enter the real dice that the table is asking for."""
        question = self.page.locator(".yours form:has([name^=dice])").first
        asked = self.page.locator(f"#{question.get_attribute('id')}")
        if asked.locator("[type=radio]").count():
            for index, face in enumerate(faces):
                asked.locator(f"[name='dice[{index}]'][value='{face}']").check()
        else:
            asked.locator("[name=dice]").fill(" ".join(map(str, faces)))
        asked.get_by_role("button", name="Done").click()
        expect(asked).to_have_count(0)

    def sees(self, text, within=None):
        expect(within or self.dock).to_contain_text(text)

    def card(self, name):
        return self.page.locator(".card", has=self.page.get_by_role("heading", name=name))

    def inspect(self, name):
        """Check this screen at each width, light and dark. SCREENSHOTS names a folder for pictures."""
        own = self.page.viewport_size
        for width in WIDTHS:
            self.page.set_viewport_size({"width": width, "height": 844 if width < 1000 else 800})
            assert self.page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} at {width}"
            assert self.page.evaluate(SMALL_TARGETS) == [], f"{name} at {width}"
            for scheme in ("dark", "light"):
                self.page.emulate_media(color_scheme=scheme)
                if (width, scheme) in ((320, "dark"), (1280, "light")):
                    found = Axe().run(self.page)
                    assert found.violations_count == 0, f"{name}, {scheme}: {found.generate_report()}"
                if folder := os.environ.get("SCREENSHOTS"):
                    self.page.screenshot(
                        path=Path(folder, f"{name}-{width}-{scheme}.png"), full_page=scheme == "light"
                    )
        self.page.set_viewport_size(own)
