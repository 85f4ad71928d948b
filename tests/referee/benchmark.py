"""The referee page's load time and tap latency: `python -m tests.referee.benchmark`."""

import shutil
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright
from tests.referee.driver import Phone, build_site

import pgref
from tests.browser import PHONE, served
from tests.support import EXAMPLE, GAMES

# From each click until the frame that shows its answer has been drawn.
TIME_TAPS = """async (cities) => {
  const root = document.getElementById("rf"), times = [];
  for (const city of cities) {
    const target = root.querySelector(`[data-city="${city}"]`), start = performance.now();
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (root.dataset.busy === "false") done(watcher.disconnect());
      });
      watcher.observe(root, { attributeFilter: ["data-busy"] });
    });
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await answered;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def positions():
    record = (GAMES / "usa-recharged-5p-1.txt").read_text(encoding="utf-8").splitlines()
    most = "\n".join(record[: len(record) * 3 // 4])
    return {
        "the example": EXAMPLE.read_text(encoding="utf-8"),
        "late, 5 players": pgref.read(most).to_text(),
        "the same as a record": most,
    }


def report(label, times):
    worst_tenth = quantiles(times, n=10, method="inclusive")[-1]
    print(
        f"{label:48} {len(times):3} taps  median {median(times):4.0f} ms"
        f"  90% {worst_tenth:4.0f} ms  worst {max(times):4.0f} ms"
    )


def time_taps(phone, name, text):
    table = pgref.read(text)
    player = table.position.players[0].name
    cities = list(table.prices(player))
    there_and_back = [city for city in cities for _ in range(2)]
    phone.paste(text)
    phone.tab("map")
    phone.choose("player", player)
    report(f"One price: {name}", phone.page.evaluate(TIME_TAPS, there_and_back)[::2])
    report(f"One more city in an order: {name}", phone.page.evaluate(TIME_TAPS, cities[:8]))
    phone.choose("mode", "place")
    report(f"Place or lift: {name}", phone.page.evaluate(TIME_TAPS, there_and_back))


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        size = sum(path.stat().st_size for path in Path(folder, "referee", "runtime").iterdir())
        print(f"Runtime: {size / 1e6:.1f} MB")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = Phone(browser.new_page(viewport=PHONE))
        with served(Path(folder)) as address:
            start = perf_counter()
            phone.open(f"{address}en/referee.html")
            print(f"First load, on loopback: {perf_counter() - start:.1f} s")
            phone.wait_until_kept_offline()
        start = perf_counter()
        phone.reload()
        print(f"Reload, offline: {perf_counter() - start:.1f} s")
        for name, text in positions().items():
            time_taps(phone, name, text)


if __name__ == "__main__":
    main()
