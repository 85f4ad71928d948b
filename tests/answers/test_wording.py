"""What an answer says, what it leaves unsaid, and whom it credits."""

import json

import pytest

import pgref
from pgref.answers import building, lookups, verdicts
from pgref.answers.game import read_game
from pgref.findings import InputError
from pgref.notation.options import Options
from pgref.rulebook import passage
from pgref.tables import Selection, UserTable, load_rules
from pgref.wording.blocks import Line, Table
from pgref.wording.render import render
from pgref.wording.words import Words
from tests.support import EXAMPLE, lines, notes, table

GAME = read_game(EXAMPLE.read_text(encoding="utf-8"))
CLUB = UserTable("club", 'tie_break = ["cities", "money"]\nhouse_prices = [11, 15, 20]')


def said(answer, language="en", **options):
    return [b.text for b in render(answer, [language], **options) if isinstance(b, Line)]


def test_json_is_the_body_with_its_frame():
    answer = building.plan(GAME, "Anna", cities="Köln")
    assert answer.body.total == answer.verdict.number == answer.data["total"] == 21
    assert answer.data["builds"][0]["route"] == ["Essen", "Düsseldorf", "Köln"]
    assert json.loads(json.dumps(answer.data)) == answer.data
    assert str(answer).startswith("Köln costs Anna 21.")


def test_the_verdict_is_the_figure_asked_for():
    assert verdicts.judge(GAME, "Anna build Köln for 19").verdict.data == {
        "number": 21,
        "legal": False,
    }
    assert building.plan(GAME, "Anna", budget=25).verdict.data == {"number": 2}
    assert lookups.income(load_rules(), 5).verdict.data == {"number": 64}
    refill = {"main": {"coal": 5, "oil": 3, "garbage": 2, "uranium": 1}}
    assert lookups.refill(load_rules(), 4, 1).verdict.data == {"refill": refill}
    firing = table("Anna: 5 cities; plants 13, 4; coal 2").judge("Anna power 4, 13")
    assert (firing.verdict.number, said(firing)[0]) == (33, "Anna powers 2 cities and earns 33.")


def test_what_decides_nothing_waits_for_why():
    answer = verdicts.judge(GAME, "Anna build Köln")
    assert said(answer)[1:] == ["Rule 5.9 cheapest-route · Germany, classic, 4 players, Step 2"]
    assert "turn-unchecked" in notes(answer)
    explained = said(answer, why=True)
    assert "Turn order was not checked." in explained
    assert any(line.startswith("Zone:") for line in explained)
    assert said(answer, game=False)[-1] == "Rule 5.9 cheapest-route"


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_lines_carry_the_rules_that_they_name(language):
    upkeep = table("players: 4 / step: 1 / phase: power / Anna: 7 cities").next()
    for answer in (upkeep, building.builds(GAME, "Anna")):
        citing = [b for b in render(answer, [language]) if isinstance(b, Line) and b.rules]
        assert len(citing) > 1
        for line in citing:
            assert all(Words(language).clause(id_) in line.text for id_ in line.rules)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_chinese_cites_a_rule_by_its_title(language):
    last = said(lookups.income(load_rules(), 5), language)[-1]
    assert f"6.2 {passage('income-table', language).title}" in last
    assert "income-table" not in last


def test_only_simplified_chinese_explains_its_word_for_a_step():
    answer = table("阶段：2 / 安娜：埃森").builds()
    explained = {
        language: sum("“阶段”" in line or "「階段」" in line for line in said(answer, language))
        for language in ("en", "zh-Hans", "zh-Hant")
    }
    assert explained == {"en": 0, "zh-Hans": 1, "zh-Hant": 0}


@pytest.mark.parametrize(
    ("bob", "verdict"),
    [
        ("4 cities", "Anna wins on cities connected, after a tie at 2 cities powered."),
        ("5 cities", "Bob wins on money, after a tie at 2 cities powered and on cities connected."),
    ],
)
def test_the_winners_sentence_follows_the_tie_breaks(bob, verdict):
    position = f"Anna: 5 cities; plants 18; money 30 / Bob: {bob}; plants 22; money 45"
    assert said(table(position, house_rules=CLUB).winner())[0].startswith(f"{verdict} (house rule)")


def test_only_a_changed_figure_is_credited_to_house_rules():
    options = Options(house_rules=CLUB)
    game = read_game(EXAMPLE.read_text(encoding="utf-8"), options)
    changed, usual = (verdicts.judge(game, f"Anna build {city}") for city in ("Duisburg", "Köln"))
    assert said(changed)[0] == "Anna builds Duisburg for 11. (house rule)"
    assert changed.cites == ("house-rules",)
    assert (said(usual)[0], usual.cites) == ("Anna builds Köln for 21.", ("cheapest-route",))
    rich = load_rules(Selection(house_rules=UserTable("rich", "start_money = 60")))
    marked = [line for line in said(lookups.setup(rich, 4)) if "(house rule)" in line]
    assert marked == ["Each player starts with 60 Elektro. (house rule)"]


def test_replay_counts_corrections_apart():
    header = (
        "edition: classic / regions: west, east, Köln / step: 1 / Anna: Essen; money 50 / moves:"
    )
    answer = pgref.replay(lines(f"{header} / set Anna: money 40 / Anna +Kassel / Anna build Fulda"))
    assert (answer.data["moves"], answer.data["corrections"]) == (1, [6, 7])
    assert said(answer)[0].startswith("The 1 move is legal. 2 corrections are not checked.")


@pytest.mark.parametrize("text", ["", "# nothing\n", "map: usa\nmoves:\n"])
def test_replay_refuses_an_empty_file(text):
    with pytest.raises(InputError) as raised:
        pgref.replay(text)
    assert raised.value.finding.kind == "nothing-to-replay"


def test_a_purchase_shows_the_market_after_it():
    state = table("edition: classic / fuel: coal 10, oil 1 / Anna: plants 4, 3; coal 1; money 50")
    shown = said(state.judge("Anna buy 2 coal, 1 oil"))
    assert shown[1:3] == [
        "Afterwards: 8 coal on the market, cheapest 6.",
        "Afterwards: No oil on the market.",
    ]


def test_chinas_draws_are_counted_once():
    state = table("map: china / players: 4 / step: 1 / phase: power / market: 13 / Anna: 3 cities")
    draws = [line for line in said(state.next()) if line.startswith("Draw")]
    assert [line[:12] for line in draws] == ["Draw 2 cards"]


def test_builds_shows_the_cheapest_few_and_sums_up_the_rest():
    def routes(answer):
        return sum(len(block.rows) for block in render(answer) if isinstance(block, Table))

    few, every = building.builds(GAME, "Anna"), building.builds(GAME, "Anna", everything=True)
    assert (routes(few), routes(every)) == (6, 26)
    assert "20 more cities cost from 30 to 84." in said(few)
    assert few.data["builds"] == every.data["builds"]
    first = table("step: 1 / Anna: no cities").builds()
    assert said(first)[1] == "First city, for 10: any that is empty."
