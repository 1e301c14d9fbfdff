"""Ten seats through Mosquitto on loopback: link to lobby, a tap beside the server's, and bytes.

python benchmarks/relay.py [joining | playing]

The host and one guest are pages in Chromium, and the other eight are in relay_guests.js. The
server has the same ten, and the two tables take turns, so that a noisy moment falls on both.
Pages ask for reduced motion, since with no GPU one's animations would take the others' CPU.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
sys.path.insert(0, str(Path(__file__).parents[1] / "site"))

from broker import deployed_broker
from builder.release import gzipped_size
from chromium import PHONE, WITHOUT_WEBRTC, launch
from hosting import Site, built
from load import LASTCARD
from static_site import (
    LAUNCHES,
    MOST_SETTLING_S,
    SHOWN_AT,
    SLOWDOWN,
    latest_browser,
    phone,
    report,
    time_launch,
)
from tap import STOPWATCH, TAPS
from tapping import NEXT_SPOT, settle, step_of

# A catch would pass the turn with no new step, which is what the players here wait for.
START = "/?game=extreme&rule=no_call&target=100000&invite=1&players=Ann"
SIT = "[data-action=sit]"
GUESTS = ["node", "--experimental-websocket", str(Path(__file__).with_name("relay_guests.js"))]
# A slow answer may come while the next tap is being looked for.
SPOT_AT_STEP = f"(step) => document.querySelector('main').dataset.step > step || ({NEXT_SPOT})()"
# A tap that only opens a picker gets no new step.
ANSWER = "Promise.race([answered, new Promise((done) => setTimeout(done, 1000))])"


class Table:
    """Through the broker at `relay`, if there is one."""

    def __init__(self, stack: ExitStack, browser: Browser, url: str, relay: str = "") -> None:
        self.taps: list[float] = []
        self._browser = browser
        self.host = self._open(url + START)
        invitation = self.host.locator("[data-invite]").get_attribute("data-invite")
        # A server that isn't shared has no address for others.
        self.link = (relay and invitation) or self.host.url
        path = self.link.split("/t/")[1].split("/")
        way = [relay, *path[:2]] if relay else [f"{url.replace('http', 'ws')}/ws/{path[0]}"]
        self._others = stack.enter_context(
            subprocess.Popen([*GUESTS, *way], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        stack.callback(self._others.kill)
        self.others = self._answer()

    def start(self) -> None:
        self.guest = self._open(self.link)
        self.guest.get_by_placeholder("Your name").fill("Josephine")
        self.guest.locator(SIT).tap()
        self.host.locator(".seat-row").nth(self.others + 1).wait_for()
        self._step = -1
        self.host.locator("[data-action=start]").tap()
        self.ask("counts")

    def play_to_a_guests_tap(self) -> None:
        while True:
            at = self.ask(self._step)
            self._step = at["step"]
            if at["turn"] is None:
                for page in (self.host, self.guest):
                    page.locator("[data-move='next round']").tap()
                self.guest.locator("[data-offer='next round']").wait_for(state="detached")
                self._step = step_of(self.guest) - 1
            elif at["turn"] == 0:
                self._move(self.host)
            else:
                self.taps.append(self._move(self.guest))
                return

    def ask(self, question: object) -> Any:
        assert self._others.stdin is not None
        self._others.stdin.write(f"{question}\n".encode())
        self._others.stdin.flush()
        return self._answer()

    def _answer(self) -> Any:
        assert self._others.stdout is not None
        return json.loads(self._others.stdout.readline())

    def _open(self, url: str) -> Page:
        size = {"width": PHONE[0], "height": PHONE[1]}
        device = self._browser.new_context(
            viewport=size, has_touch=True, is_mobile=True, reduced_motion="reduce"
        )
        device.add_init_script(WITHOUT_WEBRTC)
        device.set_default_timeout(60_000)
        page = device.new_page()
        page.goto(url)
        return page

    def _move(self, page: Page) -> float:
        for each in (self.host, self.guest):
            each.locator(f"main[data-step='{self._step}']").wait_for()
            settle(each)
        page.evaluate(STOPWATCH)
        while True:
            spot = page.wait_for_function(SPOT_AT_STEP, arg=self._step).json_value()
            if spot is not True:
                page.touchscreen.tap(*spot[:2])
            if (answer := page.evaluate(ANSWER)) is not None:
                return float(answer)


def cpu_to_lobby(device: BrowserContext, link: str) -> float:
    """Of all of the guest's browser, which other work on the machine changes less than the wait."""

    def used() -> float:
        return sum(sum(one.cpu_times()[:4]) for one in [browser, *browser.children(True)])

    with device:
        browser, page = latest_browser(), device.pages[0]
        page.wait_for_timeout(MOST_SETTLING_S * 1000)
        before = used()
        page.goto(link, wait_until="commit")
        page.evaluate(SHOWN_AT, SIT)
        return used() - before


def measure_joining(playwright: Playwright, folder: Path, site: Site, link: str) -> None:
    def new_phone() -> BrowserContext:
        site.sent.clear()
        device = phone(playwright, Path(tempfile.mkdtemp(dir=folder)))
        device.add_init_script(WITHOUT_WEBRTC)
        return device

    for what, measure in [
        ("Link to lobby, in a new profile", partial(time_launch, selector=SIT, is_slowed=False)),
        (f"The same, slowed {SLOWDOWN}x", partial(time_launch, selector=SIT, is_slowed=True)),
        ("The CPU that it takes", cpu_to_lobby),
    ]:
        report(what, [measure(new_phone(), link) for _ in range(LAUNCHES)], "s", 2)
    fetched = gzipped_size({name: site.files[name] for name in site.sent})
    print(f"The guest fetched {len(site.sent)} files, {fetched / 1e3:.0f} KB gzipped")


def report_play(relayed: Table, served: Table) -> None:
    ours, theirs = relayed.ask("counts"), served.ask("counts")
    for what, through, direct in [
        ("A guest's tap to the frame with its answer", relayed.taps, served.taps),
        ("With no page, a move to its answer", ours["ownMs"], theirs["ownMs"]),
        ("The same, until the last guest has it", ours["lastMs"], theirs["lastMs"]),
    ]:
        report(f"{what}, through the relay", through, "ms", 1)
        report(f"{what}, with the server", direct, "ms", 1)
        print(f"Ratio of medians: {statistics.median(through) / statistics.median(direct):.2f}")
    states = len(ours["states"])
    for way in ("taken", "sent"):
        frames, size = len(ours[way]) / states, sum(ours[way]) / states
        print(f"For each state, a guest has {way} {frames:.2f} frames, of {size:.0f} bytes in all")
    print(f"The server's states have {statistics.mean(theirs['states']):.0f} bytes on average")
    for size, count in sorted(Counter(ours["states"]).items()):
        print(f"States in a frame of {size} bytes: {count} ({count / states:.1%})")


def measure_playing(stack: ExitStack, browser: Browser, folder: Path, relayed: Table) -> None:
    command = [*LASTCARD, str(folder / "data")]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(server.kill)
    assert server.stdout is not None
    (url,) = re.findall(r"http://127.0.0.1:\d+", server.stdout.readline())
    tables = relayed, Table(stack, browser, url)
    for table in tables:
        table.start()
    for _ in range(TAPS):
        for table in tables:
            table.play_to_a_guests_tap()
    report_play(*tables)


def main(parts: list[str]) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        broker = deployed_broker()
        stack.callback(broker.stop)
        site = Site(built(relays=(broker.url,)))
        stack.callback(site.stop)
        playwright = stack.enter_context(sync_playwright())
        browser = launch(playwright)
        relayed = Table(stack, browser, site.url, broker.url)
        if "joining" in parts:
            measure_joining(playwright, folder, site, relayed.link)
        if "playing" in parts:
            measure_playing(stack, browser, folder, relayed)


if __name__ == "__main__":
    main(sys.argv[1:] or ["joining", "playing"])
