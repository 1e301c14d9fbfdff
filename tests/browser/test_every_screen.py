"""Each screen is checked by axe-core, and for small targets and texts that don't fit."""

from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from screens import SCREENS
from tapping import settle

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter(control => control.checkVisibility())
  .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map(control => control.outerHTML.slice(0, 120))"""
CUT_OFF = """() => {
  const texts = ".page, h1, h2, .status, .button, .segment-face, .tile, .toggle, .sheet-body";
  const spills = (box) =>
    box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth + 1;
  const clips = (box) =>
    box.matches(".status, .top-bar h1") && box.scrollHeight > box.clientHeight + 3;
  return [...document.querySelectorAll(texts)]
    .filter(box => box.checkVisibility() && !box.matches(".unseen") && (spills(box) || clips(box)))
    .map(box => `${box.className}: ${box.innerText.slice(0, 60)}`);
}"""


@pytest.fixture
def server(serve):
    return serve(public_url="http://192.168.1.20:8432")


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_accessible_and_fits_a_phone_in_german(server, visit, name):
    page = SCREENS[name](server, partial(visit, locale="de-DE", reduced_motion="reduce"))
    settle(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(CUT_OFF) == []
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


def test_each_device_has_its_own_language_and_a_switch(visit):
    spanish, unknown = visit(locale="es-MX"), visit(locale="ja-JP")
    expect(unknown.get_by_role("button", name="Join")).to_be_visible()
    expect(spanish.locator("html")).to_have_attribute("lang", "es")
    spanish.locator("select").select_option("fr")
    expect(spanish.locator("html")).to_have_attribute("lang", "fr")
    spanish.reload()
    expect(spanish.get_by_label("Langue")).to_have_value("fr")
