from itertools import product

import pytest

import pgref
from pgref.tables import PLAYER_COUNTS, STEPS
from tests.support import cli


@pytest.fixture
def ask():
    def run(line, status=0):
        printed = cli("ask", *line.split())
        assert printed.status == status
        return printed.json if "--json" in line else printed.out + printed.err

    return run


def test_the_best_ruling_is_in_full_and_the_next_in_brief(ask):
    first, *others = ask("can i skip a city --json")["results"]
    assert first["id"] == "pass-through-cities"
    text = " ".join(ask("can i skip a city").split())
    assert text.startswith(f"{first['number']} {first['title']}")
    assert first["text"] in text
    assert others
    assert all(other["title"] in text for other in others)
    assert not all(other["text"] in text for other in others)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("who wins", "Who wins"),
        ("谁赢", "谁获胜"),
        ("誰贏", "贏家"),
        ("谁赢 --lang en", "Who wins"),
        ("who wins --lang zh-Hans", "谁获胜"),
    ],
)
def test_it_answers_in_the_askers_language_unless_told_otherwise(ask, line, title):
    assert title in ask(line).splitlines()[0]
    assert title in ask(f"{line} --json")["results"][0]["title"]


def test_a_neutral_script_follows_the_user(ask, monkeypatch):
    monkeypatch.setenv("PGREF_LANG", "zh-TW")
    assert ask("平手") == ask("平手 --lang zh-Hant") != ask("平手 --lang zh-Hans")


def test_two_languages(ask, monkeypatch):
    text = ask("who wins --lang zh-Hans+en")
    assert text.index("谁获胜") < text.index("Who wins")
    monkeypatch.setenv("PGREF_LANG", "zh-Hans+en")
    assert ask("who wins") == text


@pytest.mark.parametrize(
    ("line", "key", "figure"),
    [
        ("5 cities income", "income", 64),
        ("income 12", "income", 118),
        ("1 city income", "income", 22),
        ("2 cities income", "income", 33),
        ("0 cities income", "income", 10),
        ("income for 25 cities", "income", 150),
        ("供十七個城收多少錢", "income", 142),
        ("4 players 7 cities income", "income", 82),
        ("how many regions for 5 players", "regions", 5),
        ("how many regions -p 4", "regions", 4),
        ("六人几城结束", "end", 14),
        (
            "4人 第二阶段 补多少",
            "refill",
            {"main": {"coal": 6, "oil": 4, "garbage": 3, "uranium": 2}},
        ),
        ("refill -p 2 -s 2", "refill", {"main": {"coal": 4, "oil": 2, "garbage": 2, "uranium": 1}}),
    ],
)
def test_a_table_question_gets_its_figure(ask, line, key, figure):
    answer = ask(f"{line} --json")
    assert answer["answer"][key] == figure
    assert figure in answer["verdict"].values()
    assert answer["results"]


@pytest.mark.parametrize(
    "form", ["income for {} cities", "how much do i get for {}", "供{}个城多少钱"]
)
def test_income_for_any_number(form):
    for cities in range(1, 24):
        assert pgref.ask(form.format(cities)).data["answer"]["cities"] == cities


@pytest.mark.parametrize("form", ["china {}p step {} restock", "{}人局{}期補幾個煤"])
def test_refill_for_any_table(form):
    for players, step in product(PLAYER_COUNTS, STEPS):
        figure = pgref.ask(form.format(players, step)).data["answer"]
        assert [(row["players"], row["step"]) for row in figure["table"]] == [(players, step)]


def test_the_figure_comes_first(ask):
    assert ask("5 cities income").startswith("Powering 5 cities earns 64.")
    assert ask("plant 25").splitlines()[1].split() == ["25", "2", "coal", "4", "5"]
    assert ask("how many regions for 6 players").startswith("5 regions are in play.")


def test_a_board_named_in_the_question_gives_its_own_figures(ask):
    figure = ask("korea refill 4 players step 2 --json")["verdict"]
    assert set(figure["refill"]) == {"north", "south"}


def test_income_is_for_the_cities_powered(ask):
    assert ask("income if i have 7 cities and power 5 cities --json")["verdict"] == {"number": 64}


def test_where_editions_differ_both_are_given(ask):
    first = ask("how many cities end the game with 2 players").splitlines()[0]
    assert first.startswith("The game ends once someone has 21 cities. In Recharged: 18.")
    text = ask("how is the deck set up")
    assert "Put plant 13 face down" in text
    assert "Shuffle all the remaining plug" in text
    assert "plant 13" not in ask("how is the deck set up --edition recharged")


def test_it_says_how_it_read_the_ambiguous_word(ask):
    assert "阶段" in ask("4人 第二阶段 补多少")
    assert "阶段" not in ask("4人 第二时期 补多少")


def test_the_map_option_puts_the_boards_ruling_first(ask):
    assert ask("nobody bought a plant --map china --json")["results"][0]["id"].startswith("china")


def test_no_match_is_said(ask):
    assert ask("weather tomorrow --json")["results"] == []
    assert ask("weather tomorrow").startswith("pgref only answers about")


def test_an_endless_question_is_refused(ask):
    assert "too long" in ask("coal " * 10_000, status=2)


@pytest.mark.parametrize("setting", ["", "in recharged", "on the german map", "with 4 players"])
def test_the_positions_own_lines_outlast_the_sentences_facts(setting):
    assert pgref.ask(f"Essen to Kassel {setting}", "link: Essen, Kassel 11").verdict.number == 11
    zone = "regions: west, east, north-west, north-east"
    assert pgref.ask(f"Dortmund to Würzburg {setting}", zone).verdict.number == 37


def test_a_supply_outlasts_the_edition_named():
    position = "players: 5\nstep: 2\nfuel: coal @6\nsupply: coal 4"
    assert pgref.ask("how much coal do we refill in classic", position).verdict.number == 4


def test_a_fact_in_the_sentence_leaves_the_edition_open():
    answer = pgref.ask("with 4 players in step 1, how much is Dortmund for Anna", "Anna: Essen")
    assert [other.answer.verdict.number for other in answer.alternatives] == [15]
