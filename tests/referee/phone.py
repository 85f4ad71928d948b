"""Works the referee as a player would: it taps only what can be seen, and counts its taps."""

import json
import time
from math import dist

from tests.referee.screens import PATIENCE_SECONDS
from tests.support import cli

# Just over what the page takes for a double tap, and for the same spot.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.47, 26
LONGEST_DRAG = 110

# The limit only ends a test that would otherwise hang.
WAIT = """(subject) => new Promise((done, fail) => {
  const limit = Date.now() + PATIENCE;
  const look = () => (CONDITION ? done(true) : Date.now() > limit ? fail(new Error(`never: ${subject}`)) : setTimeout(look, 3));
  look();
})""".replace("PATIENCE", str(PATIENCE_SECONDS * 1000))
UNTIL = WAIT.replace("CONDITION", "document.querySelector(subject)")
CLICKED = WAIT.replace("CONDITION", "window.clicks")
FIND = """({ action, label, selector }) => {
  const all = (css) => [...document.querySelectorAll(`#rf ${css}`)]
    .filter((each) => !each.closest("[inert]") && each.getClientRects().length && !each.disabled);
  const named = (each) => JSON.parse(each.dataset.do).slice(0, action.length);
  const control = selector ? all(selector)[0]
    : label ? all(":is(button, a)").find((each) => (each.getAttribute("aria-label") ?? each.textContent).includes(label))
    : all("[data-do]:not(.rf-backdrop)").find((each) => JSON.stringify(named(each)) === JSON.stringify(action));
  if (!control) return null;
  const map = control.matches("svg *") && control.closest("pan-zoom");
  if (!map) control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = (control.querySelector(".plate") ?? control).getClientRects()[0];
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  if (control.contains(document.elementFromPoint(x, y))) return { at: [x, y] };
  const frame = map && map.getBoundingClientRect();
  return map ? { at: [x, y], drag_to: [frame.left + frame.width / 2, frame.top + 115] } : { covered: true };
}"""
COUNT_CLICKS = """() => {
  window.clicks = 0;
  window.counting ??= addEventListener("click", () => (window.clicks += 1), true) ?? true;
}"""


def build_site(out, *options):
    run = cli("site", "build", "--out", out, *options)
    assert run.status == 0, run.err


class Phone:
    def __init__(self, screen):
        self.screen = screen
        self.taps = 0
        # False while the runtime is being held back, when no tap is answered.
        self.answers = True
        self._last_tap = (0, (0, 0))

    def open(self, url):
        self.screen.go(url)
        return self.ready()

    def reload(self):
        self.screen.reload()
        return self.ready()

    def ready(self):
        self.until('#rf[data-busy="false"], #rf[data-status="crashed"]')
        assert self.status != "crashed"
        return self

    def until(self, selector):
        self.screen.run(UNTIL, selector)

    def locate(self, **wanted):
        """Scrolls or drags it into sight, which takes no tap."""
        for _ in range(20):
            found = self.screen.run(FIND, wanted)
            assert found, f"{wanted} is not on the screen, which reads: {self.read()}"
            assert "covered" not in found, f"{wanted} is covered"
            if "drag_to" not in found:
                return found["at"]
            x, y = start = found["drag_to"]
            across, down = (
                max(-LONGEST_DRAG, min(LONGEST_DRAG, to - at))
                for to, at in zip(start, found["at"], strict=True)
            )
            self.screen.drag((start, (x + across, y + down)))
        raise AssertionError(f"{wanted} cannot be dragged into sight")

    def tap_at(self, point, **dated):
        when, where = self._last_tap
        if dist(point, where) < DOUBLE_TAP_PIXELS and not dated:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.screen.run(COUNT_CLICKS)
        self.screen.tap(*point, **dated)
        self.screen.run(CLICKED, "a click")
        self.taps += 1
        self._last_tap = time.monotonic(), point
        if self.answers:
            self.ready()

    def tap(self, *action):
        """The control whose action starts like this."""
        self.tap_at(self.locate(action=action))

    def press(self, label):
        self.tap_at(self.locate(label=label))

    def touch(self, selector):
        self.tap_at(self.locate(selector=selector))

    def cities(self, *cities):
        for city in cities:
            self.touch(f"[data-city={json.dumps(city, ensure_ascii=False)}]")

    def type(self, name, text):
        """Over whatever the field holds."""
        self.touch(f"[name={name}]")
        self.screen.run("() => document.activeElement.select()")
        self.screen.type(text)

    def read(self, selector=".rf-app"):
        """The words that are shown there."""
        script = """(css) => [...document.querySelectorAll(`#rf ${css}`)]
          .filter((each) => each.getClientRects().length).map((each) => each.innerText).join("\\n")"""
        return " ".join(self.screen.run(script, selector).split())

    def values(self, selector, attribute):
        script = "([css, name]) => [...document.querySelectorAll(css)].map((each) => each.getAttribute(name))"
        return self.screen.run(script, [selector, attribute])

    @property
    def status(self):
        return self.values("#rf", "data-status")[0]

    @property
    def actions(self):
        offered = self.values("#rf [data-do]:not([inert] *, :disabled)", "data-do")
        return [tuple(json.loads(action)) for action in offered]

    @property
    def marked_cities(self):
        return self.values("#rf .city.selected", "data-city")

    @property
    def text(self):
        """The game, as its box would show it."""
        self.tap("tab", "game")
        return self.screen.run("() => document.querySelector('#rf [name=text]').value")

    def scrolls_sideways(self):
        return self.screen.run("""() => document.documentElement.scrollWidth > innerWidth
          || [...document.querySelectorAll(".rf-stage, .rf-verdict, .rf-body")]
            .some((each) => each.scrollWidth > each.clientWidth + 1)""")
