"""Every interface message is translated, current and in its own script."""

import ast
import re
import shlex
from contextlib import suppress
from functools import cache
from string import Formatter

import pytest

from locales.update import (
    DOMAINS,
    PACKAGE,
    TRANSLATED,
    extract,
    marked_calls,
    messages_in,
    read_catalogue,
)
from pgref.cli.app import main
from pgref.findings import InputError
from pgref.folding import fold, simplified_forms
from pgref.notation.reading import read_record
from pgref.session.commands import COMMANDS
from pgref.session.help import command_line_pages
from pgref.tables import shipped
from tests.rulebook.test_translations import (
    MAINLAND_USAGE,
    PROPER_NAMES,
    SIMPLIFIED_IN_BIG5,
    outside,
)

# What is typed or printed the same in every language.
UNTRANSLATED = re.compile(
    r"https?://\S+|(?<![a-z])--?[a-z][a-z-]*|[\w/-]*\.(?:toml|svg|txt|json|html|twins)|zh-Han[st]|Ctrl-[A-Z]"
    r"|(?<![A-Za-z])(?:[A-Z]+|[a-z]|en|text|md|html|npm|Windows|Enter|Tab|Python|Pyodide|pip)(?![A-Za-z])",
    re.ASCII,
)
NAMES = {
    *COMMANDS,
    "build",
    "serve",
    *shipped("boards"),
    *shipped("editions"),
}

every_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(language, domain) for language in TRANSLATED for domain in DOMAINS]
)
source_messages = cache(extract)


def first(text):
    return text if isinstance(text, str) else text[0]


def translations(language, domain):
    return {first(m.id): first(m.string) for m in read_catalogue(language, domain) if m.id}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def english_in(text):
    text = PROPER_NAMES.sub(" ", re.sub(r"\{\w+\}", " ", text))
    text = re.sub(r"[a-z0-9]+(?:-[a-z0-9]+)+", lambda m: " " if m[0] in NAMES else m[0], text)
    return [w for w in re.findall("[A-Za-z]+", UNTRANSLATED.sub(" ", text)) if w not in NAMES]


def test_english_is_told_from_names_and_options():
    assert not english_in("用 pgref rule 查看 5.9，加 --json 或 {file}.toml")
    assert english_in("规则5.9 cheapest-route") == ["cheapest", "route"]
    assert english_in("安娜 wins 这个 well-known 电厂") == ["wins", "well", "known"]


@every_catalogue
def test_no_translation_is_missing_fuzzy_or_obsolete(language, domain):
    catalogue = read_catalogue(language, domain)
    advice = f"Run `python locales/update.py {domain}`, then translate"
    written = {m.id for m in catalogue if m.id and first(m.string) and not m.fuzzy}
    assert written == {m.id for m in source_messages(domain) if m.id}, advice
    assert not [m.id for m in catalogue if m.id and m.id not in written], advice
    assert not catalogue.obsolete, advice


def test_a_message_is_found_wherever_it_is_marked():
    source = """
# Translators: a remark.
words.say("plain", text=words.plural("one", "many", 2))
words.say(TABLE.get(kind, N_("nested")))
f"{words.say('in an f-string')}"
"""
    assert dict(messages_in(source)) == {
        "plain": ["a remark."],
        ("one", "many"): ["a remark."],
        "nested": [],
        "in an f-string": [],
    }


def test_no_message_is_put_together_where_it_is_said():
    """No catalogue could have it."""
    for path in PACKAGE.rglob("*.py"):
        for line, forms in marked_calls(path.read_text(encoding="utf-8")):
            for form in forms:
                branches = [form.body, form.orelse] if isinstance(form, ast.IfExp) else []
                assert not isinstance(form, ast.JoinedStr | ast.BinOp), (path, line)
                assert not any(isinstance(one, ast.Constant) for one in branches), (path, line)


@every_catalogue
def test_placeholders_match_the_english(language, domain):
    for message in read_catalogue(language, domain):
        if message.id and first(message.string):
            english = message.id if isinstance(message.id, str) else message.id[-1]
            assert placeholders(first(message.string)) == placeholders(english), english


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_simplified_characters_or_mainland_usage_in_the_traditional_text(domain):
    for text in translations("zh-Hant", domain).values():
        assert not outside("big5", text) | (set(text) & SIMPLIFIED_IN_BIG5), text
        assert not [word for word in MAINLAND_USAGE if word in text.replace("明牌堆", "")]


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_traditional_characters_in_the_simplified_text(domain):
    for text in translations("zh-Hans", domain).values():
        assert not outside("gb2312", text) | (set(text) & simplified_forms().keys()), text


@every_catalogue
def test_no_english_is_left_in_a_translation(language, domain):
    assert not {
        text: w for text in translations(language, domain).values() if (w := english_in(text))
    }


def is_read_on(board, line):
    heading = [key for key in (f"地图：{board}", "版本：2020版") if fold(key[:2]) != fold(line[:2])]
    with suppress(InputError):
        return not read_record("\n".join([*heading, line])).notes[1:]
    return False


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_notation_quoted_in_messages_can_be_read(language):
    texts = [text for domain in DOMAINS for text in translations(language, domain).values()]
    quoted = re.findall("[“「](.+?)[”」]", "\n".join(texts).replace("{player}", "安娜"))
    lines = [q for q in quoted if re.fullmatch(r"\w+：[^…{]+", q) and not re.match("项目|項目", q)]
    moves = [q for q in quoted if re.match(r"(安娜|小波|抽) (?!-\d)", q)]  # Not the shell's cash.
    assert len(lines) > 15
    assert len(moves) > 5
    for line in lines:
        assert any(is_read_on(board, line) for board in shipped("boards")), line
    for move in moves:
        assert len(read_record(f"玩家：安娜、小波\n行动：\n{move}").entries) == 1, move


TABLE = """地图：德国
区域：埃森、科隆、柏林、卡塞尔
玩家：安娜、小波、小晨
回合：4
时期：2
步骤：发电
市场：15 16 18 19 21 24 26 30
燃料：煤14、石油5元、垃圾6、铀2
安娜：埃森、明斯特；钱20；电厂5、13；煤2、石油1
小波：杜塞尔多夫、科隆；钱9；电厂4；煤2
小晨：柏林；钱30；电厂3；石油2
"""
RECORD = "玩家：安娜、小波、小晨\n行动：\n安娜 竞拍 5\n小波 放弃\n小晨 放弃\n抽 13\n小波 放弃\n"
COMMAND_LINES = [
    "income",
    "income 5",
    "refill --map 韩国",
    "refill --game table.txt",
    "setup",
    "setup --map 中国",
    "setup --edition 2020版 -p 2",
    "setup --deck 混合",
    "setup --deck 第二套 --map 印度",
    *(f"setup --map {board} -p 4" for board in shipped("boards")),
    "plant --edition 2020版",
    "path 埃森 柏林",
    *(f"{name} table.txt" for name in ("builds", "power", "order", "next", "winner", "check")),
    "map table.txt",
    "builds --map 日本 -s 1 --with 回合：1 --with 小明：钱50",
    "plan table.txt --player 安娜 --count 3",
    "fuel table.txt --player 小晨",
    "fuel table.txt --player 安娜 --buy 9煤",
    "judge table.txt 安娜 发电 5 烧 2煤",
    "judge table.txt 安娜 建 亚琛",
    "judge --with 时期：2 --with 安娜：埃森 --with 小波：科隆 安娜 建 科隆 花19",
    "replay record.txt --narrate",
    "new -p 安娜、小波、小晨",
    "rule",
    "rule 5.9",
    "rule --all",
    "diff",
    *(f"diff {board}" for board in shipped("boards")[1:]),
    "diff 新手局",
    "ask 可以穿过别人的城市吗",
    "ask 4人 第二时期 补多少",
    "builds --with 安娜：埃林",
    "builds missing.txt",
    "income 1 --nonsense=",
    "path",
]


def printed(arguments, language, capsys):
    main([*arguments, "--lang", language])
    output = "".join(capsys.readouterr())
    assert re.search("[\u4e00-\u9fff]", output)
    return " ".join(output.split())


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("line", COMMAND_LINES)
def test_no_english_is_left_in_the_output(line, language, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.txt").write_text(TABLE, encoding="utf-8")
    (tmp_path / "record.txt").write_text(RECORD, encoding="utf-8")
    assert not english_in(printed(shlex.split(line), language, capsys))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("page", ["", *(command.name for command in command_line_pages())])
def test_no_english_is_left_in_the_help(page, language, capsys):
    assert not english_in(printed([*page.split(), "--help"], language, capsys))
