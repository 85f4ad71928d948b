"""The referee's start beside bare Pyodide's, and its taps: `python -m tests.referee.benchmark [BOARD...]`."""

import json
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pgref.referee.page.links import to_fragment
from pgref.referee.publishing import runtime
from pgref.tables import shipped
from tests.browser import PHONE, served
from tests.referee import flows
from tests.referee.paper import Paper
from tests.referee.phone import Phone, build_site
from tests.referee.screens import Chromium

VISITS = 9
ROUND = 6
# Pyodide alone, in a worker, on a page that has nothing else.
BARE = {
    "index.html": """<div id="rf"></div><script>
      new Worker("worker.js", { type: "module" }).onmessage = () => (rf.dataset.busy = false);
    </script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
# Notes when the page is first ready, counted from the start of the navigation.
NOTE_READY = """new MutationObserver(([{ target }]) => {
  if (target.dataset.busy === "false") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-busy"] });"""
# From each click until the frame that shows its answer has been drawn.
TIME_TAPS = """async (selectors) => {
  const root = document.getElementById("rf"), times = [];
  for (const selector of selectors) {
    const target = root.querySelector(selector), start = performance.now();
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => root.dataset.busy === "false" && done(watcher.disconnect()));
      watcher.observe(root, { attributeFilter: ["data-busy"] });
    });
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await answered;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}"""


class Recording(Paper):
    """Notes the control of each tap, so that a browser can make the same ones."""

    selectors = ()

    def _tap_first(self, actions, wanted):
        action = next(actions)
        name, value = "data-do", json.dumps(action, ensure_ascii=False)
        if action[0] == "city":
            name, value = "data-city", action[1]
        self.selectors += ((action[0], f"[{name}={json.dumps(value, ensure_ascii=False)}]"),)
        super()._tap_first(iter([action]), wanted)


def a_round_of(board):
    """A link to a four-player game at the start of a late round, and the taps of that round."""
    paper = Paper(search=f"?map={board}")
    flows.deal(paper, 4, zone=flows.a_zone(paper.position, 4))
    flows.play_until(paper, lambda: paper.position.round == ROUND)
    link = f"#{to_fragment(paper.text, {})}"
    paper = Recording(fragment=link)
    flows.play_until(paper, lambda: paper.position.round > ROUND)
    for tab in ("fuel", "table", "upkeep", "score", "ask", "game", "map"):
        paper.tap("tab", tab)
    cities = sorted(paper.position.cities_in_play)[:6]
    for mode in ("prices", "houses"):
        paper.tap("mode", mode)
        paper.cities(*cities)
        if mode == "prices":
            paper.tap("drop_picks")
    return link, paper.selectors


def seconds_to_open(phone, url):
    phone.screen.go("about:blank")
    return phone.open(url).screen.run("() => window.readyAt") / 1000


def time_starts(phone, address):
    link, _ = a_round_of("germany")
    bare, referee = f"{address}bare/index.html", f"{address}site/en/referee.html"
    print(f"First visit, on loopback: {seconds_to_open(phone, referee + link):.2f} s")
    phone.until('[data-offline="ready"] #rf[data-prepared]')
    seconds_to_open(phone, bare)
    pairs = [(seconds_to_open(phone, bare), seconds_to_open(phone, referee)) for _ in range(VISITS)]
    theirs, ours = map(median, zip(*pairs, strict=True))
    print(
        f"Return visit, median of {VISITS}: {ours:.2f} s; bare Pyodide {theirs:.2f} s; ratio {ours / theirs:.2f}"
    )


def report(label, times):
    tenth = quantiles(times, n=10, method="inclusive")[-1] if times[1:] else times[0]
    print(
        f"{label:20} {len(times):4} taps  median {median(times):4.0f} ms  90% {tenth:4.0f} ms  worst {max(times):4.0f} ms"
    )


def time_taps(phone, address, boards):
    by_action = defaultdict(list)
    for board in boards:
        link, taps = a_round_of(board)
        phone.screen.go(f"{address}site/en/sources.html")
        phone.screen.run("() => [localStorage, sessionStorage].forEach((area) => area.clear())")
        phone.open(f"{address}site/en/referee.html{link}").until("#rf[data-prepared]")
        times = phone.screen.run(TIME_TAPS, [selector for _, selector in taps])
        report(board, times)
        for (action, _), time in zip(taps, times, strict=True):
            by_action[action].append(time)
    print()
    for action, times in by_action.items():
        report(action, times)
    report("all", [time for times in by_action.values() for time in times])


def main(boards):
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build_site(folder / "site", "--map", "germany")
        size = sum(path.stat().st_size for path in folder.glob("site/referee/runtime/*"))
        print(f"Runtime: {size / 1e6:.1f} MB")
        (folder / "bare").mkdir()
        for file, content in (
            runtime.python_files() | {k: v.encode() for k, v in BARE.items()}
        ).items():
            (folder / "bare" / file).write_bytes(content)
        # A profile on disk, whose caches are those of a real phone.
        context = playwright.chromium.launch_persistent_context(
            folder / "profile", executable_path=shutil.which("chromium"), viewport=PHONE
        )
        context.add_init_script(NOTE_READY)
        phone = Phone(Chromium(context.new_page()))
        with served(folder) as address:
            time_starts(phone, address)
            time_taps(phone, address, boards)
        context.close()


if __name__ == "__main__":
    main(sys.argv[1:] or shipped("boards"))
