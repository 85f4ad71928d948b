"""Each flow, and each fault that players have met, by touch in Chromium at 360 by 640."""

import time

import pytest

from pgref.referee.page.links import to_fragment
from tests.referee import flows
from tests.referee.flows import TABLE, ask, deal, figure, key_in, paste, pick, verdict

TWO_IN_RECHARGED = (
    "edition: recharged\nplayers: 2\nstep: 1\nA: Essen\nB: Köln\nTrust: Kassel, Fulda"
)
ENDING = "Anna: powers 15; money 40\nBob: powers 15; money 52"


def box_of(phone, selector):
    return phone.screen.page.locator(f"#rf {selector}").first.bounding_box()


def clipboard(phone, toast):
    phone.until(f"[data-toast={toast}]:not([hidden])")
    return phone.screen.run("() => navigator.clipboard.readText()")


def double_tap(phone, **control):
    """The second touch lands after the screen has changed, and is dated a tenth of a second on."""
    point, now = phone.locate(**control), time.time()
    phone.tap_at(point, timestamp=now)
    phone.tap_at(point, timestamp=now + 0.1)


@pytest.mark.parametrize("flow", flows.MAIN)
def test_a_main_flow(phone, flow):
    flow(phone)


def test_a_whole_game_is_kept_by_tapping(phone):
    phone.tap("tab", "game")
    phone.tap("list_extras")
    phone.tap("toggle_variant", "first-game")
    phone.tap("close")
    deal(phone, 2)
    flows.play_until(phone)
    assert "7" in phone.read(".rf-player")
    assert phone.values(".rf-tabs [aria-current]", "data-do") == ['["tab", "score"]']


def test_fuel_is_said_to_fit_or_not_and_is_paid_for(phone):
    flows.fuel_price(phone)
    phone.press("Does it fit?")
    phone.tap("toggle", "4")
    phone.tap("settle")
    assert verdict(phone).count("✗") == 1
    assert not [action for action in phone.actions if action[0] == "play"]
    phone.tap("take", "uranium", 1)
    pick(phone, "fuel", "A")
    assert verdict(phone).startswith("10 ✓")
    phone.press("Buy for 10")
    assert "coal 14" in phone.text


def test_the_upkeep_is_a_checklist_that_ends_with_the_market(phone):
    flows.refill(phone)
    phone.tap("count_stock", "main", "coal", 14)
    assert phone.taps == 4
    assert len(phone.values('[data-state="added"]', "class")) == 5
    phone.tap("tick", 0)
    assert phone.values("[role=checkbox]", "aria-checked")[:2] == ["true", "false"]
    phone.tap("restock")
    assert "coal 19" in phone.text


def test_the_winner_is_worked_out_from_plants_and_fuel(phone):
    phone.tap("tab", "score")
    for player, plant in (("A", "20"), ("B", "13")):
        phone.tap("edit", "unnamed_cities", player)
        phone.tap("state", "unnamed_cities", player, 6)
        pick(phone, "plants", player, plant)
    assert verdict(phone).startswith("What fuel does A hold?")
    phone.touch(".rf-dock button")
    phone.tap("hold", "coal", 3)
    phone.tap("settle")
    assert verdict(phone).startswith("A wins")


def test_a_rule_opens_in_place_and_keeps_the_verdict(phone):
    flows.build_price(phone)
    phone.tap("read_rule", "cheapest-route")
    assert "cheapest route" in phone.read(".rf-dialog").lower()
    phone.tap("close")
    assert figure(phone) == 21


def test_a_colour_is_chosen_and_outlasts_a_new_name_and_a_reload(phone):
    phone.cities("Essen")
    phone.tap("tab", "game")
    phone.tap("edit_player", "A")
    phone.tap("paint", "A", "purple")
    purple = phone.values(".rf-swatches [aria-pressed=true] b", "style")
    # The name is typed as a player would, with nothing selected first.
    phone.touch("[name=name]")
    phone.screen.type("Anna")
    phone.tap("rename")
    assert phone.reload().values(".rf-who b[style]", "style")[:1] == purple
    assert "\nAnna: Essen" in phone.text


def test_a_link_is_corrected_on_the_map(phone):
    flows.build_price(phone)
    phone.press("Clear")
    phone.tap("mode", "links")
    phone.touch(
        '.cost[data-a="Düsseldorf"][data-b="Köln"], .cost[data-b="Düsseldorf"][data-a="Köln"]'
    )
    key_in(phone, 5)
    assert "4 → 5" in verdict(phone)
    phone.tap("mode", "prices")
    phone.cities("Köln")
    assert figure(phone) == 22


def test_the_map_pinches_and_pans_without_placing_a_house(phone):
    before = box_of(phone, '[data-city="Kassel"]')
    phone.screen.drag(((150, 300), (100, 300)), ((210, 300), (260, 300)))
    zoomed = box_of(phone, '[data-city="Kassel"]')
    assert zoomed["width"] > 2 * before["width"]
    phone.screen.drag(((180, 300), (230, 340)))
    moved = box_of(phone, '[data-city="Kassel"]')
    assert (moved["x"] - zoomed["x"], moved["y"] - zoomed["y"]) == pytest.approx((50, 40), abs=1)
    assert ("undo",) not in phone.ready().actions


def test_regions_that_cannot_be_are_told_at_once(returning):
    phone = returning("en/referee.html?map=china&players=3")
    phone.tap("tab", "game")
    phone.tap("edit", "zone")
    phone.cities("Shanghai", "Harbin")
    assert phone.read(".rf-tally") == "Tap the map. Picked: 2 of 3."
    phone.cities("Lanzhou")
    assert phone.read(".rf-tally .rf-no")
    phone.cities("Harbin", "Lanzhou")
    phone.tap("settle")
    phone.tap("state", "player_count", None, 6)
    assert "5 regions" in phone.read(".rf-alarm")


def test_what_is_wrong_comes_first_and_nothing_is_ticked(phone):
    paste(phone, "step: 2\nA: Köln\nB: Köln\nC: Essen")
    phone.tap("tab", "map")
    phone.tap("choose_player", "C")
    phone.cities("Köln")
    assert verdict(phone).startswith("✗")
    assert "✓" not in verdict(phone)
    assert phone.locate(selector=".rf-alarm")


def test_cash_is_the_players_own_and_falls_when_they_build(phone):
    paste(phone, "step: 1\nA: Essen\nB: Berlin")
    phone.tap("tab", "map")
    phone.tap("mode", "prices")
    phone.press("Most cities")
    key_in(phone, 87)
    total = figure(phone)
    # A plan's cities fit their box.
    order, box = box_of(phone, ".rf-order"), box_of(phone, ".rf-dock .rf-verdict")
    assert order["y"] + order["height"] <= box["y"] + box["height"]
    assert sorted(phone.read(".rf-order").split(" → ")) == sorted(phone.marked_cities)
    assert not phone.scrolls_sideways()
    phone.press("Build for")
    assert phone.read(".rf-seats small") == str(87 - total)
    phone.tap("choose_player", "B")
    phone.press("Most cities")
    assert phone.values("[name=figure]", "placeholder") == ["?"]


def test_renaming_while_a_draw_is_owed_pays_nothing_twice(phone):
    paste(
        phone,
        "players: A, B, C\nround: 2\nstep: 1\nphase: power\norder: A, B, C\nturn: C\n"
        "market: 6 7 8 9 10 11 12 13\nfuel: coal 18, oil 18, garbage 6, uranium 2\n"
        + "".join(
            f"{n}: no cities; money 10; plants {p}; no fuel\n" for n, p in ("A5", "B4", "C3")
        ),
    )
    phone.tap("follow_turn")
    phone.press("Power nothing")
    assert "coal" in phone.read(".rf-checklist")
    phone.tap("follow_turn")
    before = phone.read(".rf-player")
    phone.tap("edit_player", "C")
    phone.type("name", "Cleo")
    phone.tap("rename")
    assert phone.read(".rf-player") == before.replace("C C ", "C Cleo ")
    assert phone.read(".rf-turn").startswith("Turn up a card")
    phone.reload().press("Plant 20")
    phone.tap("tab", "fuel")
    assert len(phone.values('[aria-label=Coal] [data-state="full"]', "class")) == 18 + 4


def test_what_was_just_pasted_is_what_is_handed_over(phone, returning):
    phone.tap("tab", "game")
    phone.type("text", TABLE)
    phone.tap("copy")
    assert "Anna: Essen" in clipboard(phone, "text")
    phone.type("text", "map: usa\nCleo: Boston")
    phone.tap("share")
    link = clipboard(phone, "link")
    phone.tap("undo")
    guest = returning(f"zh-Hans/referee.html#{link.partition('#')[2]}。")
    assert "Cleo" in guest.read(".rf-seats")
    guest.tap("leave_guest")
    assert "Anna" in guest.read(".rf-seats")


def test_a_judged_move_is_not_done_and_goes_when_the_box_is_edited(phone):
    paste(phone, TABLE)
    answer = ask(phone, "Anna build Köln")
    assert answer.startswith("Only judged")
    assert "✓" not in answer
    phone.type("line", "Anna build Duisburg")
    assert "Play this move" not in phone.read()
    phone.tap("ask")
    phone.press("Play this move")
    assert "Anna: Essen, Münster, Duisburg" in phone.text or "build Duisburg" in phone.text
    assert "build Köln" not in phone.text


def test_the_score_follows_the_game(phone):
    paste(phone, ENDING)
    phone.tap("tab", "score")
    assert verdict(phone).startswith("Bob wins")
    phone.tap("edit", "money", "Anna")
    key_in(phone, 60)
    assert verdict(phone).startswith("Anna wins")
    phone.tap("edit_player", "Anna")
    phone.type("name", "Cleo")
    phone.tap("rename")
    assert verdict(phone).startswith("Cleo wins")
    paste(phone, "Cleo: powers 15\nBob: powers 15; money 1")
    phone.tap("tab", "score")
    assert verdict(phone).startswith("How much cash does Cleo have?")


def test_a_double_tap_does_not_reach_what_replaces_the_button(phone):
    paste(phone, "step: 1\nA: Essen; money 87\nB: Berlin\nC: Kiel")
    phone.tap("tab", "map")
    phone.tap("mode", "prices")
    double_tap(phone, label="Most cities")
    assert phone.read(".rf-seats small") == "87"
    assert figure(phone)
    phone.tap("tab", "table")
    phone.tap("edit_player", "B")
    double_tap(phone, label="Remove")
    assert phone.read(".rf-who .rf-name") == "A C"
    assert verdict(phone).startswith("B has left")


def test_the_trust_is_offered_and_never_dropped_unasked(phone):
    paste(phone, TWO_IN_RECHARGED)
    assert ("add_player",) not in phone.actions
    phone.tap("state", "player_count", None, 3)
    assert "Trust" in phone.read(".rf-dialog")
    phone.press("Keep them")
    assert "Trust: Kassel, Fulda" in phone.text
    paste(phone, "edition: recharged\nA: Essen\nB: Köln")
    phone.tap("tab", "map")
    phone.press("Trust")
    phone.cities("Kassel")
    assert "Trust: Kassel" in phone.text


def test_new_game_undo_and_redo_say_what_they_did(phone):
    deal(phone, 3)
    assert "A new game is dealt, with 50 each. Player order: A, B, C." in verdict(phone)
    phone.tap("undo")
    assert "back" in verdict(phone)
    phone.tap("redo")
    assert "again" in verdict(phone)


def test_the_map_stays_still_and_each_screen_starts_at_its_top(phone):
    paste(phone, "Alexandra: Essen; money 120\nBob:\nCleo:\nDmitri:\nEve:\nFrancesca:")
    phone.tap("tab", "map")
    place = box_of(phone, "svg.board-map")
    for name in ("Francesca", "Bob", "Alexandra"):
        phone.tap("choose_player", name)
        assert box_of(phone, "svg.board-map") == place
    phone.tap("tab", "game")
    assert phone.screen.run("() => document.querySelector('.rf-stage').scrollTop + scrollY") == 0


def test_names_on_the_usa_can_be_read_and_a_miss_is_told(returning):
    phone = returning("en/referee.html?map=usa")
    pixels = """() => {
      const name = document.querySelector('[data-city="Chicago"] text');
      return parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
    }"""
    assert phone.screen.run(pixels) >= 10.5
    nowhere = """() => [...Array(300).keys()].map((n) => [20 + n, 300]).find(([x, y]) =>
      [-18, 0, 18].every((a) => [-18, 0, 18].every((b) =>
        !document.elementFromPoint(x + a, y + b).closest("[data-city]"))))"""
    phone.tap_at(phone.screen.run(nowhere))
    assert verdict(phone).startswith("No city there")


def test_a_name_in_a_link_stays_text(returning):
    name = "<img src=x onerror=alert(1)>"
    phone = returning(f"en/referee.html#{to_fragment(f'step: 1{chr(10)}{name}: Essen', {})}")
    phone.cities("Duisburg")
    assert f"Duisburg costs {name} 10." in verdict(phone)
    assert not phone.values(".rf-app img", "src")


def test_two_tabs_keep_one_game(phone, returning):
    other = returning()
    other.cities("Essen")
    phone.until('[data-city="Essen"] .house')
    phone.cities("Münster")
    assert "A: Essen, Münster" in phone.text


def test_it_works_from_a_keyboard(phone):
    page = phone.screen.page
    page.focus('[data-city="Köln"]')
    page.keyboard.press("Enter")
    phone.until('[data-city="Köln"] .house')
    phone.ready().tap("tab", "table")
    phone.tap("edit", "money", "A")
    page.keyboard.type("42\n")
    phone.until(".rf-page:not([inert])")
    assert "A: Köln; money 42" in phone.ready().text


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("zh-Hant", "dark")])
def test_every_screen_fits_and_is_accessible(returning, axe, language, scheme):
    phone = returning(f"{language}/referee.html#{to_fragment(TABLE, {})}", scheme)
    palette = {"light": "default", "dark": "slate"}[scheme]
    assert phone.values("body", "data-md-color-scheme") == [palette]
    phone.cities("Köln")
    steps = [("tab", name) for name in ("map", "fuel", "upkeep", "score", "ask", "game", "table")]
    for step in [*steps, ("edit", "plants")]:
        phone.tap(*step)
        assert not phone.scrolls_sideways(), step
        assert not axe(phone.screen.page), step


def test_a_damaged_snapshot_costs_only_time(phone):
    phone.screen.run("""async () => {
      const [{ name }] = await indexedDB.databases();
      const database = await new Promise((done) => (indexedDB.open(name).onsuccess = (event) => done(event.target.result)));
      const transaction = database.transaction("snapshot", "readwrite");
      transaction.objectStore("snapshot").openCursor().onsuccess = ({ target: { result } }) =>
        result.update({ ...result.value, memory: new Uint8Array(64) });
      await new Promise((done) => (transaction.oncomplete = done));
    }""")
    assert phone.reload().values("#rf", "data-resumed") == ["false"]
    flows.fuel_price(phone)
    phone.until("#rf[data-prepared]")
