"""Each translation is complete, current and in its own script."""

import re

import pytest

from pgref.folding import simplified_forms
from pgref.languages import LANGUAGES
from pgref.rulebook import ambiguities, glossary, source_name, words_only
from pgref.rulebook.markup import PLACEHOLDER, REFERENCE
from pgref.rulebook.prose import chapter_path, entries, parse_entries
from pgref.rulebook.stamps import TRANSLATIONS, chapters, restamped, stamp_of
from pgref.tables.clauses import chapter_numbers, clauses

PROPER_NAMES = re.compile(
    r"Power Grid|Friedemann Friese|2F-Spiele|Rio Grande Games|Recharged|Trust|WBC|pgref|MIT|CC BY|Phase 3牌"
    r"|boardgamers/powergrid|rkdarst/board-game-networks|M1|M83"
)
# Big5 has these, but in our subject they could only be Simplified forms.
SIMPLIFIED_IN_BIG5 = set("后么于与几万里并机价厂电优网确种范划适愿据构极儿党")
# The same in both scripts, but too rare for GB 2312.
JAPANESE_PLACE_NAMES = set("埼")
MAINLAND_USAGE = [
    "時期",
    "牌堆",
    "供應堆",
    "競拍",
    "當前市場",
    "核聚變",
    "意大利",
    "信息",
    "計算器",
]


def book(language):
    return {id_: entry for c in chapters() for id_, entry in entries(language, c).items()}


def own_words(language):
    """Everything that we say in a language, leaving out the names that others use."""
    for id_, entry in book(language).items():
        yield id_, words_only("\n".join(entry.parts()))
    for id_, concept in glossary().items():
        yield id_, f"{concept.term[language]} {concept.means[language]}"
    for ambiguity in ambiguities():
        yield ambiguity.words[0], ambiguity.warning[language]


def outside(encoding, text):
    return {c for c in re.findall("[\u4e00-\u9fff]", text) if not c.encode(encoding, "ignore")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clause_is_written_once_in_book_order(language):
    for chapter in chapter_numbers():
        markdown = chapter_path(language, chapter).read_text(encoding="utf-8")
        ids = [clause.id for clause in clauses().values() if clause.chapter == chapter]
        assert list(entries(language, chapter)) == [chapter, *ids]
        assert len(re.findall("^#", markdown, re.MULTILINE)) == len(ids) + 1
    written = book(language)
    for clause in clauses().values():
        assert written[clause.id].text
        assert not re.search("^>", written[clause.id].text, re.MULTILINE), clause.id
        assert bool(written[clause.id].misreadings) == clause.misread, clause.id
        assert source_name(clause, language)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_translation_is_missing_or_stale(language):
    translated = book(language)
    assert translated.keys() == book("en").keys()
    stale = [id_ for id_, entry in book("en").items() if translated[id_].stamp != stamp_of(entry)]
    command = f"python -m pgref.rulebook.stamps {language} {' '.join(stale)}"
    assert not stale, f"Bring these into line with the English, then run: {command}"


def when_reworded(entry):
    return [(r.paragraph, r.feature, r.text.startswith("…")) for r in entry.rewordings]


def skeleton(entry):
    return [
        (
            sorted(PLACEHOLDER.findall(part)),
            sorted(REFERENCE.findall(part)),
            [re.match(r"- |\d\. |", line)[0] + "|" * line.count("|") for line in part.splitlines()],
        )
        for part in entry.parts()
    ]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_placeholders_references_and_layout_match_the_english(language):
    translated = book(language)
    for id_, entry in book("en").items():
        assert skeleton(translated[id_]) == skeleton(entry), id_
        assert when_reworded(translated[id_]) == when_reworded(entry), id_


def test_no_simplified_characters_in_the_traditional_text():
    for id_, text in own_words("zh-Hant"):
        assert not outside("big5", text) | (set(text) & SIMPLIFIED_IN_BIG5), id_


def test_no_traditional_characters_in_the_simplified_text():
    for id_, text in own_words("zh-Hans"):
        rare = outside("gb2312", text) - JAPANESE_PLACE_NAMES
        assert not rare | (set(text) & simplified_forms().keys()), id_


def test_the_traditional_text_follows_taiwan_usage():
    for id_, text in own_words("zh-Hant"):
        assert not [word for word in MAINLAND_USAGE if word in text.replace("明牌堆", "")], id_


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_english_is_left_in_the_chinese(language):
    for id_, text in own_words(language):
        assert not re.findall("[A-Za-z]+", PROPER_NAMES.sub("", text)), id_


def test_the_simplified_rules_avoid_the_word_that_means_both_step_and_phase():
    for id_, entry in book("zh-Hans").items():
        assert "阶段" not in "".join(entry.parts()), id_


def test_a_change_to_the_english_makes_a_translation_stale_until_it_is_restamped():
    chinese = "## 甲 {#a}\n\n一\n\n## 乙 {#b}\n\n二\n"
    before = parse_entries("## A {#a}\n\nOne.\n\n## B {#b}\n\nTwo.\n")
    after = parse_entries("## A {#a}\n\nOne.\n\n> misread: none.\n\n## B {#b}\n\nToo.\n")
    chinese = restamped(chinese, before, ["a", "b"])
    assert parse_entries(chinese)["a"].stamp == stamp_of(before["a"]) != stamp_of(after["a"])
    reviewed = parse_entries(restamped(chinese, after, ["a"]))
    assert reviewed["a"].stamp == stamp_of(after["a"])
    assert reviewed["b"].stamp != stamp_of(after["b"])
