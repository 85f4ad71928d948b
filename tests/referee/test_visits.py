"""First visits, offline use and updates."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from pgref.referee.publishing import bundle, publication
from tests.referee import flows
from tests.referee.flows import figure
from tests.referee.host import hosting
from tests.referee.phone import build_site

READY_OFFLINE = '[data-offline="ready"] #rf[data-kept="true"]'
# Gives the state that the new service worker ends in.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((done) => (worker.onstatechange = done));
  }
  return worker?.state;
}"""
ASKS_TO_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    """Of a pgref in which a second house costs 18."""
    with ZipFile(BytesIO(bundle.package_zip())) as old:
        files = {
            name: old.read(name).replace(b"[10, 15, 20]", b"[10, 18, 20]")
            for name in old.namelist()
        }
    out = tmp_path_factory.mktemp("second")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(publication, "package_zip", lambda: bundle.zipped(files))
        build_site(out, "--map", "germany", "--title", "Second build")
    return out


@pytest.fixture
def live(www, tmp_path):
    return shutil.copytree(www / "club", tmp_path / "club")


def go_offline(phone):
    phone.screen.devtools.send("Network.clearBrowserCache")
    phone.screen.page.context.set_offline(True)


def test_a_first_visit_takes_taps_while_it_loads_and_survives_a_stall(www, new_phone):
    phone = new_phone()
    page = phone.screen.page
    page.add_init_script(ASKS_TO_PERSIST)
    with hosting(www) as host:
        host.flowing.clear()
        page.goto(f"{host.address}club/en/referee.html?map=usa")
        phone.until('[data-city="Chicago"]')
        phone.answers = False
        phone.cities("Chicago")
        assert phone.values("[data-waiting]", "data-city") == ["Chicago"]
        phone.tap("mode", "prices")
        phone.cities("Detroit")
        phone.until('#rf[data-status="stalled"]')
        received, _, total, _ = phone.read(".rf-size").split()
        assert 0 < float(received) < float(total)
        # Only a fresh request will flow: the one that stalled never ends.
        stalled, host.flowing = host.flowing, type(host.flowing)()
        host.flowing.set()
        phone.press("Try again")
        assert figure(phone.ready()) == 7 + 10
        stalled.set()
        assert page.evaluate("window.askedToPersist")
        phone.until(READY_OFFLINE)
        phone.until("#rf[data-prepared]")

    go_offline(phone)
    phone.answers = True
    assert phone.reload().values("#rf", "data-resumed") == ["true"]
    assert "A: Chicago" in phone.text
    assert phone.read(".rf-kept") == "✓ Ready to use offline."
    phone.open(f"{host.address}club/zh-Hant/referee.html")
    assert "地圖" in phone.read(".rf-tabs")


def test_one_visit_to_any_page_keeps_the_site_but_fetches_no_runtime(www, new_phone):
    phone = new_phone()
    page = phone.screen.page
    with hosting(www) as host:
        page.goto(f"{host.address}club/en/index.html")
        phone.until('[data-offline="ready"]')
        assert not phone.screen.devtools.send("Page.getAppManifest")["errors"]
    assert not [path for path in host.requests if "/runtime/" in path]

    page.goto(f"{host.address}club/zh-Hant/rules.html")
    assert page.locator("#cheapest-route").is_visible()
    page.goto(f"{host.address}club/en/referee.html")
    phone.until('#rf[data-status="failed"]')
    assert "needs a connection the first time" in phone.read(".rf-status")


def test_a_visit_during_an_upload_keeps_neither_build_wrongly(live, second_build, new_phone):
    phone = new_phone()
    with hosting(live.parent) as host:
        flows.build_price(phone.open(f"{host.address}club/en/referee.html"))
        phone.until(READY_OFFLINE)
        # All of the new build has arrived but for one page.
        old_page = (live / "en/referee.html").read_bytes()
        shutil.copytree(second_build, live, dirs_exist_ok=True)
        (live / "en/referee.html").write_bytes(old_page)
        assert phone.screen.run(UPDATE) == "redundant"

        shutil.copyfile(second_build / "en/referee.html", live / "en/referee.html")
        assert phone.screen.run(UPDATE) == "activated"
        phone.until('#rf[data-status="updated"]')

    go_offline(phone)
    phone.reload().cities("Köln")
    assert "Second build" in phone.screen.page.title()
    assert figure(phone) == 6 + 18


def test_a_file_that_is_half_uploaded_is_not_kept(live, new_phone):
    phone, package = new_phone(), next(live.glob("referee/runtime/*pgref.zip"))
    whole = package.read_bytes()
    package.write_bytes(whole[:1000])
    with hosting(live.parent) as host:
        phone.screen.go(f"{host.address}club/en/referee.html")
        phone.until('#rf[data-status="failed"]')
        package.write_bytes(whole)
        phone.press("Try again")
        phone.taps = 0
        flows.fuel_price(phone)


def test_after_a_build_without_the_referee_readers_get_the_new_site(live, new_phone):
    phone = new_phone()
    page = phone.screen.page
    with hosting(live.parent) as host:
        page.goto(f"{host.address}club/en/index.html")
        phone.until('[data-offline="ready"]')
        build_site(live, "--map", "germany", "--no-referee", "--title", "No referee")
        page.evaluate("void navigator.serviceWorker.ready.then((worker) => worker.update())")
        page.wait_for_selector("text=No referee", state="attached")
        assert page.evaluate("caches.keys()") == []


def test_from_a_file_the_page_says_why_it_cannot_run(www, new_phone):
    phone = new_phone()
    phone.screen.go((www / "club" / "en" / "referee.html").as_uri())
    assert "cannot run from a file" in phone.read(".rf-status")
