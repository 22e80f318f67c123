"""Real Chromium at a table: whether it asks what a simulated browser does, and how soon a tap is answered."""

import asyncio
import shutil
from collections import Counter
from statistics import median

from browsers import shown_everywhere
from clients import row
from playwright.async_api import async_playwright, expect
from relay import slow_relay

ACTIONS = 30
TAPS = 15
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ROUND_TRIP = 0.05
PRESS_SECONDS = 0.08

# From the finger's leaving the glass to the first frame with the dice in the dock, and to that with the rest.
TIME_A_TAP = """() => {
  const next = (type) => new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const drawn = () => frame().then(() => performance.now());
  const dice = `#dock-working-${Number(document.body.dataset.seq) + 1} .die`;
  const landed = new Promise((resolve) => {
    const observer = new MutationObserver(() => document.querySelector(dice) && drawn().then(resolve));
    observer.observe(document.getElementById("dock"), { childList: true, subtree: true });
  });
  window.tapped = Promise.all([next("pointerup"), landed, next("refreshed").then(drawn)])
    .then(([{ timeStamp }, ...times]) => times.map((time) => time - timeStamp));
}"""


async def in_chromium(fight):
    async with slow_relay(fight.server.port, ROUND_TRIP) as port, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=["--no-proxy-server"],
        )
        player = await _seat(browser, port, fight, fight.seats[1])
        gm = await _seat(browser, port, fight, fight.seats[0])
        await _compare_requests(fight, [gm, player])
        await gm.close()
        await _time_taps(fight, player)
        await browser.close()


async def _seat(browser, port, fight, seat):
    """A page whose form is filled in as the simulated one is."""
    page, site = await browser.new_page(**PHONE), f"http://127.0.0.1:{port}"
    await page.goto(f"{site}/enter#{seat.token}")
    await page.wait_for_url(f"**/t/{fight.id}*")
    await page.goto(site + fight.address_of(seat))
    await page.get_by_role("radio", name="No trait").tap()
    await page.locator("form[id^=act-] [name=action]").select_option("harm")
    await page.locator(f"form[id^=act-] [name=target][value={seat.form['target']}]").tap()
    await expect(page.locator("form[id^=act-] .odds")).to_contain_text("%")
    await asyncio.sleep(1)
    return page


async def _shown(fight, pages, seq):
    await shown_everywhere(fight, seq)
    for page in pages:
        await expect(page.locator("body")).to_have_attribute("data-seq", str(seq))


async def _compare_requests(fight, pages):
    """The pages sit in the same seats as the first simulated browsers, through the same fight."""
    real, simulated = Counter(), fight.browsers[: len(pages)]
    for page, browser in zip(pages, simulated, strict=True):
        page.on("request", lambda request: real.update([request.url.partition("?")[0].rpartition("/")[2]]))
        browser.requests.clear()
    for _ in range(ACTIONS):
        await _shown(fight, pages, await fight.act())
        await asyncio.sleep(0.15)
    counts = (real, sum((browser.requests for browser in simulated), Counter()))
    told = [
        ", ".join(f"{number} {kind}" for kind, number in sorted(each.items())) or "none" for each in counts
    ]
    row(
        f"Requests of two seats in {ACTIONS} actions",
        f"Chromium {told[0]}; simulated {told[1]}",
        "no fewer simulated",
    )


async def _time_taps(fight, page):
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await _shown(fight, [page], await fight.start_afresh())
    await page.locator(f"form[id^=act-] [name=target][value={fight.foes[-1]}]").tap()
    times = []
    for _ in range(TAPS):
        await _shown(fight, [page], await fight.start_afresh())
        await asyncio.sleep(1)
        await page.evaluate(TIME_A_TAP)
        await _press(tools, await page.get_by_role("button", name="Roll", exact=True).bounding_box())
        times.append(await page.evaluate("tapped"))
    result, rest = (
        f"median {median(each):.0f} ms, worst {max(each):.0f} ms" for each in zip(*times, strict=True)
    )
    row("From a tap to its result, on a phone (4× slower CPU, 50 ms round trip)", result, "200 ms")
    row("The same, until the rest of the page has followed", rest)


async def _press(tools, box):
    """Playwright's own tap is over at once, and runs its checks on the slowed CPU, within the time taken."""
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    await tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    await asyncio.sleep(PRESS_SECONDS)
    await tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
