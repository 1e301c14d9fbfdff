"""Pictures of every screen, to look at: python tests/screenshots.py DIR [LOCALE] [WxH ...]"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from chromium import DESKTOP, PHONE, TABLET, launch
from screens import SCREENS
from serving import Server
from staging import token
from tapping import settle


def visit(browser, url, size, locale, path, name="ann"):
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale)
    context.add_cookies([{"name": "lastcard_device", "value": token(name), "url": url}])
    page = context.new_page()
    page.goto(url + path)
    page.locator("main").wait_for()
    return page


def main(folder, locale="en", *sizes):
    sizes = [tuple(map(int, size.split("x"))) for size in sizes] or [PHONE, TABLET, DESKTOP]
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in sizes:
            with tempfile.TemporaryDirectory() as scratch:
                server = Server(Path(scratch), public_url="http://192.168.1.20:8432")
                for name, reach in SCREENS.items():
                    page = reach(server, partial(visit, browser, server.url, size, locale))
                    settle(page)
                    page.screenshot(path=Path(folder) / f"{size[0]}x{size[1]}-{name}.png")
                    page.context.close()
                server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
