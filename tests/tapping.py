"""Playing in a browser as a tool would: by whatever has `data-move`."""

from playwright.sync_api import expect

from bounds import at_most

# The middle of the first such control that a finger could really hit there.
NEXT_SPOT = """() => {
  if (document.querySelector("[data-game-over]")) return "over";
  const controls = [...document.querySelectorAll("[data-move]")];
  const haste = ({ dataset }) => ({ uno: 0, draw: 2, pass: 2 })[dataset.move] ?? 1;
  for (const control of controls.sort((a, b) => haste(a) - haste(b))) {
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (control.contains(document.elementFromPoint(x, y))) return [x, y, control.dataset.move];
  }
  return null;
}"""
# The page waits for a finger to pause between moves, so its clock is made to run fast.
_HURRY = """() => {
  if (window.hurried) return;
  window.hurried = true;
  const [now, start] = [performance.now.bind(performance), performance.now()];
  const sped = (time) => start + (time - start) * 20;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  performance.now = () => sped(now());
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return sped(get.call(this)); } });
}"""
_WAIT_FOR_SPOT = f"""async (frames) => {{
  ({_HURRY})();
  for (let frame = 0; frame < frames; frame++) {{
    const spot = ({NEXT_SPOT})();
    if (spot) return spot;
    await new Promise(requestAnimationFrame);
  }}
  return null;
}}"""


def tap_next(page, touch=False, frames=2000):
    """Tap the next move and return it; or "over"; or None if none comes up in time."""
    spot = page.evaluate(_WAIT_FOR_SPOT, frames)
    if not isinstance(spot, list):
        return spot
    (page.touchscreen.tap if touch else page.mouse.click)(*spot[:2])
    return spot[2]


def tap_to_the_end(page, touch=False):
    tapped = []
    for _ in at_most(5000, "the game's end"):
        if (move := tap_next(page, touch)) == "over":
            break
        assert move is not None, "the game stalled"
        tapped.append(move)
    return tapped


def offered(page):
    return set(page.locator("[data-move]").evaluate_all("all => all.map(one => one.dataset.move)"))


def expect_step(page, step):
    expect(page.locator("main")).to_have_attribute("data-step", str(step))


def step_of(page):
    return int(page.locator("main[data-step]").get_attribute("data-step"))


def settle(page):
    """Wait for whatever is moving to come to rest, unless it never will."""
    page.evaluate(
        """async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          const ending = document.getAnimations()
            .filter(one => one.effect.getComputedTiming().endTime < 9000);
          await Promise.allSettled(ending.map(one => one.finished));
        }"""
    )


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )


def hand_of(page):
    page.locator(".hand-card").first.wait_for()
    return page.locator(".hand-card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def invitation_of(page, url):
    """The path of the link in a lobby."""
    return page.locator("[data-invite]").last.get_attribute("data-invite").removeprefix(url)


def play_on(pages, taps):
    """Whoever has a move makes it. True once the game is over."""
    for _ in range(20_000):
        made = [tap_next(page, frames=1) for page in pages]
        if set(made) == {"over"}:
            return True
        taps -= sum(move not in (None, "over") for move in made)
        if taps <= 0:
            return False
    raise AssertionError("the game stalled")


def pasted(page):
    """What is on the clipboard."""
    page.context.grant_permissions(["clipboard-read"])
    return page.evaluate("navigator.clipboard.readText()")
