"""From a tap on a card to the frame that shows its answer: 30 cards, a phone, the CPU slowed 4x.

python benchmarks/tap.py
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from chromium import PHONE, launch
from serving import Server
from staging import can, game_where, token
from tapping import settle

TAPS = 15
# The server has answered once the step moves on; a task queued in the next frame runs after it.
STOPWATCH = """() => {
  window.answered = new Promise((done) => {
    let tapped;
    addEventListener("pointerup", (tap) => (tapped = tap.timeStamp), true);
    const painted = () => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - tapped);
      port2.postMessage(0);
    });
    new MutationObserver(painted)
      .observe(document.querySelector("main"), { attributeFilter: ["data-step"] });
  });
}"""


def time_tap(browser: Browser, url: str, code: str, slowdown: int) -> float:
    size = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as phone:
        phone.add_cookies([{"name": "lastcard_device", "value": token("ann"), "url": url}])
        page = phone.new_page()
        page.goto(f"{url}/t/{code}")
        # A player has always touched the page before this, which is what starts its sound.
        page.locator(".status").tap()
        settle(page)
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(STOPWATCH)
        page.locator("[data-move='play red-3']").first.tap()
        return float(page.evaluate("answered"))


def main() -> None:
    game = game_where(lambda game: len(game.hands[0]) == 30 and can(0, "play red-3")(game))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        for slowdown in (1, 4):
            codes = [server.stage(game, ["ann", "bo"]) for _ in range(TAPS)]
            times = [time_tap(browser, server.url, code, slowdown) for code in codes]
            middle, worst = statistics.median(times), max(times)
            print(f"CPU slowed {slowdown}x: median {middle:.0f} ms, worst of {TAPS} {worst:.0f} ms")
        server.stop()


if __name__ == "__main__":
    main()
