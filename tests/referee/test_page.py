"""The page in Chromium, at phone size. Starting it takes seconds, so each test covers a visit."""

import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from pgref.languages import LANGUAGES
from pgref.referee import publishing
from pgref.referee.links import to_fragment
from tests.browser import served
from tests.referee.driver import build_site
from tests.support import EXAMPLE, cli

pytestmark = pytest.mark.usefixtures("browser")
TABLE = EXAMPLE.read_text(encoding="utf-8")
KOELN = {"en": "Köln", "zh-Hans": "科隆", "zh-Hant": "科隆"}
HOUSE = {"en": "second house", "zh-Hans": "第二座房子", "zh-Hant": "第二棟房子"}


def tap_in_the_rulebook_example(phone, language):
    phone.choose("step", 2)
    phone.choose("player", "A")
    phone.cities("Essen", "Münster")
    phone.choose("player", "B")
    phone.cities("Düsseldorf", "Köln")
    phone.choose("player", "A")
    phone.choose("mode", "price")
    phone.cities("Köln")
    assert phone.total == 21
    assert KOELN[language] in phone.verdict
    assert HOUSE[language] in phone.verdict
    route = phone.page.locator(".rf-map .city.route")
    assert {city.get_attribute("data-city") for city in route.all()} == {
        "Essen",
        "Düsseldorf",
        "Köln",
    }
    phone.cities("Düsseldorf")
    assert phone.total == 36
    assert not phone.scrolls_sideways()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebook_example_online_and_then_offline(www, phone, language):
    requests = []
    phone.page.context.on("request", lambda request: requests.append(request.url))
    with served(www) as address:
        phone.open(f"{address}club/{language}/referee.html")
        tap_in_the_rulebook_example(phone, language)
        phone.wait_until_kept_offline()
    assert not [url for url in requests if not url.startswith((f"{address}club/", "blob:"))]

    phone.forget_http_cache()
    phone.page.context.set_offline(True)
    phone.reload()
    assert phone.page.locator(".rf-map .city .house").count() == 4
    phone.tab("setup")
    phone.press("restart")
    phone.press("done")
    assert phone.page.locator(".rf-map .city .house").count() == 0
    tap_in_the_rulebook_example(phone, language)
    phone.page.click("#rf-map .rf-verdict a")
    phone.page.wait_for_url("**/rules.html#chain-builds")
    assert phone.page.locator("#chain-builds:target").is_visible()


def test_one_visit_to_any_page_keeps_the_site_but_fetches_no_runtime(www, phone):
    page, requests = phone.page, []
    page.context.on("request", lambda request: requests.append(request.url))
    with served(www) as address:
        page.goto(f"{address}club/en/index.html")
        phone.wait_until_kept_offline()
        session = page.context.new_cdp_session(page)
        manifest = session.send("Page.getAppManifest")
        assert not manifest["errors"]
        for icon in json.loads(manifest["data"])["icons"]:
            assert page.request.get(f"{address}club/en/{icon['src']}").ok
    assert any("zh-Hant/rules.html" in url for url in requests)
    assert not [url for url in requests if "/runtime/" in url]

    phone.forget_http_cache()
    page.goto(f"{address}club/zh-Hant/rules.html")
    assert page.locator("#cheapest-route").is_visible()
    page.goto(f"{address}club/en/")
    assert page.locator("h1").is_visible()
    phone.open(f"{address}club/en/referee.html")
    assert "needs a connection the first time" in page.inner_text("#rf [role=alert]")


# One call for all of a position's cities: a round trip for each tap would take minutes.
TAP_EACH = """async (cities) => {
  const root = document.getElementById("rf"), totals = {};
  const tap = async (city) => {
    const target = root.querySelector(`[data-city="${city}"]`);
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (root.dataset.busy === "true") await new Promise((done) => setTimeout(done));
  };
  for (const city of cities) {
    await tap(city);
    totals[city] = Number(root.querySelector(".rf-total").textContent);
    await tap(city);
  }
  return totals;
}"""


def test_fifty_positions_get_the_command_lines_answers(shared, site, phone):
    lines = (shared / "cases" / "builds.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines[::10][:50]]
    assert len(cases) == 50
    phone.open(f"{site}en/referee.html")
    for case in cases:
        arguments = ("builds", "-", "--player", case["player"])
        offers = cli(*arguments, "--json", stdin=case["position"]).json["builds"]
        totals = {offer["city"]: offer["total"] for offer in offers}
        assert totals == case["builds"]
        phone.paste(case["position"])
        phone.ask(f"builds {case['player']}")
        # The terminal wraps and pads its text, so only the words and their order are compared.
        printed = cli(*arguments, stdin=case["position"]).out
        assert "".join(phone.verdict.split()) == "".join(printed.split())
        phone.choose("player", case["player"])
        phone.tab("map")
        ends = list(dict.fromkeys([*totals][:1] + [*totals][-1:]))
        assert phone.page.evaluate(TAP_EACH, ends) == {city: totals[city] for city in ends}


def test_markup_in_a_shared_link_stays_text(site, phone):
    names = ["<script>", "<img src=x onerror=alert(1)>"]
    position = f"step: 2\n{names[0]}: Essen; plants 5\n{names[1]}: Köln\n"
    page, dialogs = phone.page, []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
    phone.open(f"{site}en/referee.html#{to_fragment(position)}")
    phone.cities("Köln")
    assert "Köln costs <script> 21." in phone.verdict
    assert page.locator(".rf-players b").all_text_contents() == names
    assert set(names) <= set(page.locator(".rf-map .legend text").all_text_contents())
    assert page.locator(".rf-app :is(script, img)").count() == 0
    assert not dialogs


def test_a_link_never_costs_the_phone_its_own_position(site, phone):
    page = phone.page
    phone.open(f"{site}en/referee.html")
    phone.paste(TABLE)
    phone.press("copy")
    page.wait_for_selector('[data-report="text"]')
    assert page.evaluate("navigator.clipboard.readText()") == TABLE
    phone.press("share")
    page.wait_for_selector('[data-report="link"]')
    link = page.evaluate("navigator.clipboard.readText()")
    own = "map: usa\nCleo: Boston\n"
    phone.paste(own)

    def follow(url):
        page.evaluate(
            "url => new Promise(done => { onhashchange = () => done(); location.href = url })", url
        )
        phone.ready()

    follow(link[:-9])
    assert "damaged" in phone.verdict
    assert phone.text == own
    follow(link)
    assert phone.text == TABLE
    phone.choose("step", 3)
    phone.press("leave")
    assert phone.text == own
    assert "#" not in page.url

    follow(link)
    phone.choose("step", 3)
    phone.open(f"{site}zh-Hans/referee.html")
    assert "step: 3" in phone.text
    phone.press("keep")
    assert not page.is_visible(".rf-guest")
    assert "Anna: Essen" in phone.text
    phone.press("undo")
    assert phone.text == own


def test_an_evening_at_the_table(site, phone, axe):
    page = phone.page
    phone.open(f"{site}en/referee.html")

    def looks_right():
        assert not phone.scrolls_sideways()
        assert not axe(page)

    phone.tab("setup")
    page.select_option('[name="board"]', "usa")
    page.select_option('[name="edition"]', "recharged")
    page.select_option('[name="count"]', "3")
    phone.press("add")
    for row, name in zip(page.locator('[name="name"]').all(), ("Anna", "Bob", "Cleo"), strict=True):
        row.fill(name)
    phone.choose("region", "north-east")
    assert phone.text.splitlines() == [
        *("map: usa", "edition: recharged", "regions: north-east", "players: 3", "step: 1"),
        *("Anna: none", "Bob: none", "Cleo: none"),
    ]
    looks_right()

    phone.paste("step: 2\nAnna: Essen\nBob: Essn")
    assert "Line 3" in phone.verdict
    selection = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.eval_on_selector("#rf-text", selection) == "Bob: Essn"
    looks_right()
    phone.paste(TABLE)

    phone.tab("map")
    phone.submit("spend", "cash", "40")
    assert phone.total == 39
    looks_right()
    phone.press("clear")
    page.focus('[data-city="Köln"]')
    page.keyboard.press("Enter")
    assert phone.ready().total == 21
    assert page.get_attribute(":focus", "aria-pressed") == "true"
    phone.cities("Essen")
    assert "already has a house" in phone.verdict
    phone.cities("Düsseldorf")
    phone.press("play")
    assert "Anna: Essen, Münster, Düsseldorf, Köln; money 14" in phone.text
    phone.press("undo")
    assert phone.text == TABLE

    phone.ask("Anna build Köln for 19")
    assert phone.verdict.startswith("✗ Köln costs Anna 21, not 19.")
    assert not page.is_visible('#rf-ask [data-do="play"]')
    phone.ask("build Köln")
    assert phone.text == TABLE
    phone.press("play")
    assert "money 29" in phone.text
    phone.tap('[data-do="question"][value="builds"]')
    looks_right()

    page.focus("#rf-ask-tab")
    page.keyboard.press("ArrowRight")
    for field, value in {"cities": "5", "plants": "20", "coal": "3"}.items():
        page.fill(f'.rf-scores [data-name="Bob"] [name="{field}"]', value)
    page.emulate_media(color_scheme="dark")
    # The theme stores its palette again when it hears of the change, in the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")
    page.evaluate(
        "Object.keys(localStorage).filter(k => k.includes('palette')).forEach(k => delete localStorage[k])"
    )
    phone.reload()
    assert page.get_attribute("body", "data-md-color-scheme") == "slate"
    phone.tap('form[name="score"] .rf-primary')
    assert "Bob wins" in phone.verdict.splitlines()[0]
    looks_right()


def test_a_new_build_replaces_the_cached_one(www, phone, tmp_path, monkeypatch):
    shutil.copytree(www / "club", tmp_path / "club")
    page, old_zip = phone.page, publishing.package_zip()

    def with_dearer_houses():
        """A pgref whose tables have changed."""
        output = BytesIO()
        with ZipFile(BytesIO(old_zip)) as old, ZipFile(output, "w") as new:
            for name in old.namelist():
                new.writestr(name, old.read(name).replace(b"[10, 15, 20]", b"[10, 18, 20]"))
        return output.getvalue()

    with served(tmp_path) as address:
        phone.open(f"{address}club/en/referee.html")
        phone.paste(TABLE)
        phone.wait_until_kept_offline()
        monkeypatch.setattr(publishing, "package_zip", with_dearer_houses)
        build_site(tmp_path / "club", "--title", "Second build")
        page.goto(f"{address}club/en/index.html")
        page.evaluate("""async () => {
          const replaced = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          if (registration.installing || registration.waiting) await replaced;
        }""")
        phone.wait_until_kept_offline()

    phone.forget_http_cache()
    phone.open(f"{address}club/en/referee.html")
    assert "Second build" in page.title()
    phone.tab("map")
    phone.cities("Köln")
    assert phone.total == 24
    kept = page.evaluate("""async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => url.split("?")[0]);
    }""")
    assert len(kept) == len(set(kept))


def test_from_a_file_the_page_says_why_it_cannot_run(www, phone):
    phone.page.goto((www / "club" / "en" / "referee.html").as_uri())
    assert "cannot run from a file" in phone.page.inner_text("#rf [role=alert]")
    assert not phone.page.is_visible(".rf-loading")
