"""The one table of commands. The command line, the shell, help and completion derive from it."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pgref.folding import fold
from pgref.languages import LANGUAGES
from pgref.notation.numbers import counted
from pgref.session.subject import Subject, naming_cities_of
from pgref.tables import PLAYER_COUNTS, STEPS, shipped
from pgref.wording.catalogue import N_

if TYPE_CHECKING:
    from pgref.answers.game import Game


class Parameter(NamedTuple):
    name: str
    # As help shows it: "-p --players N", "--json", or "[N]" for the words after the command.
    usage: str
    help: str
    # The least and the most, for a number.
    within: tuple[int, int] | None = None
    repeats: bool = False
    # What it takes: a folder of tables, which help lists as {choices}, or a few fixed words.
    tables: str = ""
    values: Sequence[str] = ()
    # The `MoveReader` method that reads it, where its cities may tell the board.
    read_by: str | None = None

    def choices(self) -> list[str]:
        return list(shipped(self.tables) if self.tables else self.values)

    @property
    def flags(self) -> list[str]:
        return [word for word in self.usage.split() if word.startswith("-")]

    @property
    def metavar(self) -> str:
        """Empty for a switch."""
        return " ".join(word for word in self.usage.split() if not word.startswith("-"))


class Command(NamedTuple):
    name: str
    # Simplified | Traditional | any other names.
    names: str
    help: str
    # "module:function". One in `answers` takes the game; one in `session`, the subject.
    # Empty where the front does the work itself.
    function: str = ""
    parameters: tuple[Parameter, ...] = ()
    # A look-up uses a position only if given one, and never waits on standard input.
    needs: Literal["tables", "game-if-given", "game"] = "tables"
    where: Literal["anywhere", "command-line", "prompt"] = "anywhere"

    def name_in(self, language: str) -> str:
        chinese = [group.strip() for group in self.names.split("|")] if self.names else []
        return dict(zip(LANGUAGES, [self.name, *chinese], strict=False)).get(language, self.name)

    @property
    def all_parameters(self) -> tuple[Parameter, ...]:
        return (*self.parameters, *VOICE)


_AMOUNT = (0, 99_999)
_OR_OWN = N_("{choices}, or your own .toml file.")
_ONE_OF = N_("One of: {choices}.")
FILE = Parameter("file", "[FILE]", N_("A position or record, or - for standard input."))
_GAME_FILE = Parameter("game", "--game FILE", N_("A position or record to answer from."))
_LINES = Parameter(
    "lines", "--with LINE", N_("Add a line to the position. Repeat for more."), repeats=True
)
_EDITION = Parameter("edition", "--edition NAME", _ONE_OF, tables="editions")
_HOUSE_RULES = Parameter(
    "house_rules", "--rules FILE", N_("House rules, as a .toml file of differences.")
)
_REGIONS = Parameter(
    "regions", "--regions LIST", N_("The regions in play, by name or by any city in each.")
)
_PLAYERS = Parameter(
    "players", "-p --players N", N_("The player count, or the names in seating order.")
)
_STEP = Parameter("step", "-s --step N", N_("The Step: 1, 2 or 3."), (1, len(STEPS)))
PLAYER = Parameter("player", "--player NAME", N_("The player to answer for."))
VOICE = (
    Parameter("lang", "--lang LANG", N_("en, zh-Hans, zh-Hant, or two joined by +."), values=tuple(LANGUAGES)),
    Parameter("json", "--json", N_("Answer in JSON.")),
    Parameter("why", "--why", N_("Add the caveats that do not change the answer.")),
)  # fmt: skip
_TABLES = (
    Parameter("board", "--map BOARD", _OR_OWN, tables="boards"),
    _EDITION,
    Parameter("deck", "--deck DECK", _OR_OWN, tables="decks"),
    Parameter("variants", "--variant NAME", _ONE_OF, repeats=True, tables="variants"),
    _HOUSE_RULES,
)
_LOOK_UP = (*_TABLES, _PLAYERS, _STEP)
_POSITION = (_LINES, *_LOOK_UP, _REGIONS)
_GAME = (FILE, *_POSITION)
_SITE = (
    Parameter("boards", "--map BOARD", N_("A board to include, or your own .toml file. Repeat for more. Default: all."), repeats=True, tables="boards"),
    Parameter("title", "--title TEXT", N_("The site's title.")),
    Parameter("language", "--default-lang LANG", N_("The language for readers whose browser asks for none of the three.")),
    Parameter("no_referee", "--no-referee", N_("Leave out the referee page; needs no network or npm.")),
    _EDITION,
    _HOUSE_RULES,
)  # fmt: skip
FORMATS = ("text", "md", "html")

# fmt: off
_ROWS = (
    Command(
        "income", "收入 | 收入", N_("Income for N cities powered, or the whole table."),
        "session.handlers.lookups:income",
        (Parameter("cities", "[N]", N_("Cities powered."), (0, 999)), *_LOOK_UP),
    ),
    Command(
        "refill", "补充 | 補充", N_("Fuel to add in phase 5. With a position, where it goes and any shortage."),
        "session.handlers.lookups:refill", (FILE, _GAME_FILE, *_POSITION), "game-if-given",
    ),
    Command(
        "setup", "准备 | 準備", N_("What to lay out, and the limits, for a player count."),
        "session.handlers.lookups:setup",
        (Parameter("count", "[N]", N_("The player count."), (PLAYER_COUNTS[0], PLAYER_COUNTS[-1])), *_LOOK_UP, _REGIONS),
    ),
    Command(
        "plant", "电厂 | 電廠", N_("A plant's fuel, storage and cities, or the whole deck."),
        "session.handlers.lookups:plant",
        (Parameter("plants", "[N...]", N_("Plants, such as 13, n13 or 46+.")), *_LOOK_UP, _REGIONS),
    ),
    Command(
        "path", "路线 | 路線", N_("The cheapest connection between two cities."),
        "session.handlers.maps:path",
        (Parameter("cities", "A B", N_("The two cities.")), _GAME_FILE, *_POSITION),
        "game-if-given",
    ),
    Command(
        "builds", "可建 | 可蓋", N_("Open cities with their prices and routes, and why the others are closed."),
        "answers.building:builds",
        (PLAYER, Parameter("everything", "--all", N_("Show every route, not just the cheapest few.")), *_GAME),
        "game",
    ),
    Command(
        "plan", "规划 | 規劃",
        N_("The exact cheapest way to build several cities; by default the most that the player's money buys."),
        "answers.building:plan",
        (
            PLAYER,
            Parameter("cities", "--cities A,B", N_("Find the cheapest order for these cities."), read_by="cities"),
            Parameter("count", "--count N", N_("Find the cheapest N cities."), _AMOUNT),
            Parameter("budget", "--budget N", N_("Spend this instead of the player's money."), _AMOUNT),
            *_GAME,
        ),
        "game",
    ),
    Command(
        "fuel", "燃料 | 燃料", N_("The price of a purchase; by default the cheapest that powers the most cities."),
        "answers.fuel:fuel",
        (PLAYER, Parameter("buy", "--buy FUEL", N_("Such as “3 coal, 1 oil”. On Korea, add “from north” or “from south”.")), *_GAME),
        "game",
    ),
    Command(
        "power", "供电 | 供電", N_("Each player's best firing, fuel burnt and income."),
        "answers.standings:power", (PLAYER, *_GAME), "game",
    ),
    Command(
        "order", "顺位 | 順位", N_("Player order, with ties explained, and who starts each phase."),
        "answers.standings:order", _GAME, "game",
    ),
    Command(
        "winner", "胜负 | 勝負", N_("The final ranking, and what decided it."),
        "answers.standings:winner", _GAME, "game",
    ),
    Command(
        "check", "检查 | 檢查", N_("Every impossibility in a position."),
        "answers.verdicts:check", _GAME, "game",
    ),
    Command(
        "judge", "裁定 | 裁定", N_("Whether one move is legal, and why."),
        "answers.verdicts:judge",
        (FILE, Parameter("move", "MOVE", N_("Such as “Anna build Köln for 21”."), read_by="question"), *_POSITION),
        "game",
    ),
    Command(
        "replay", "复盘 | 覆盤", N_("Audit a record, up to its first fault."),
        "session.handlers.records:replay",
        (
            Parameter("keep_going", "--keep-going", N_("Apply faulty moves as played, and list every fault.")),
            Parameter("narrate", "--narrate", N_("Tell the game move by move.")),
            *_GAME,
        ),
        "game",
    ),
    Command(
        "next", "下一步 | 下一步", N_("Who acts now and what they may do; in phase 5, the upkeep."),
        "answers.turns:next_move", _GAME, "game",
    ),
    Command(
        "new", "新局 | 新局", N_("The header of a fresh record."),
        "session.handlers.records:new",
        (
            Parameter("order", "--order NAMES", N_("The opening player order, if it differs from the seating.")),
            Parameter("market", "--market PLANTS", N_("The opening plant market, where it is dealt at random.")),
            *_POSITION,
        ),
    ),
    Command(
        "ask", "问 | 問", N_("Anything said at the table, in plain words."),
        "session.handlers.asking:ask",
        (Parameter("sentence", "SENTENCE", N_("In English or Chinese. It needs no quotes.")), _GAME_FILE, *_POSITION),
        "game-if-given",
    ),
    Command(
        "rule", "规则 | 規則", N_("A rule by id or number, a chapter, or the contents."),
        "session.handlers.rulebook:rule",
        (
            Parameter("query", "[RULE]", N_("Such as cheapest-route, 5.9 or 5.")),
            Parameter("everything", "--all", N_("The whole rulebook.")),
            Parameter("format_", "--format NAME", N_("text, or md or html for one printable file."), values=FORMATS),
            *_TABLES,
            _PLAYERS,
        ),
    ),
    Command(
        "term", "术语 | 術語", N_("A term in all three languages, with its other names."),
        "session.handlers.rulebook:term",
        (Parameter("word", "[WORD]", N_("A word in any language. Without one, all.")),),
    ),
    Command(
        "diff", "对比 | 比較", N_("Classic against Recharged, or a board, deck or variant against the base game."),
        "session.handlers.rulebook:diff",
        (Parameter("name", "[NAME]", N_("Such as recharged, china or first-game.")), *_TABLES, _PLAYERS),
    ),
    Command(
        "map", "地图 | 地圖", N_("A board's regions, cities and links, or a picture of it."),
        "session.handlers.maps:board",
        (
            Parameter("svg", "--svg OUT", N_("Draw the board to this file, or - for standard output.")),
            Parameter("route", "--route A,B", N_("Show the cheapest route between two cities.")),
            *_GAME,
        ),
        "game-if-given",
    ),
    Command(
        "status", "状态 | 狀態 | 目前局面 当前局面 现在局面 现况", N_("Whose turn it is, and what each player has."),
        "session.handlers.views:status", where="prompt",
    ),
    Command(
        "money", "现金 | 現金 | cash 钱 金钱 余额", N_("Each player's money."),
        "session.handlers.views:money", where="prompt",
    ),
    Command(
        "market", "市场 | 市場", N_("The plants and the fuel on sale."),
        "session.handlers.views:market", where="prompt",
    ),
    Command(
        "show", "局面 | 局面", N_("The position, as text to copy."),
        "session.handlers.views:show", where="prompt",
    ),
    Command("history", "历史 | 歷史 | 历史记录 历史纪录 记录 纪录", N_("The latest moves and edits."), where="prompt"),
    Command("undo", "撤销 | 復原 | 上一步 悔棋 撤回", N_("Take back the last change."), where="prompt"),
    Command("redo", "重做 | 重做 | 恢复", N_("Make again the change last taken back."), where="prompt"),
    Command("help", "帮助 | 說明 | ? --help", N_("Examples, or a command's options."), where="prompt"),
    Command("quit", "退出 | 離開 | exit", N_("Leave. So does Ctrl-D."), where="prompt"),
    Command(
        "shell", "", N_("A prompt that remembers the game: moves, commands and questions."), "",
        (Parameter("record", "[FILE]", N_("A record to resume, and to save each change to.")), *_POSITION),
        where="command-line",
    ),
    Command(
        "aid", "辅助卡 | 輔助卡", N_("Write a player aid for one game, to print on one page."), "",
        (Parameter("out", "--out OUT", N_("The file, or - for standard output. Default: aid.html.")), *_TABLES, _PLAYERS),
        where="command-line",
    ),
    Command("site", "", N_("Build or preview the rules site."), where="command-line"),
    Command(
        "site build", "", N_("Write the rules site, in three languages, to a folder."), "",
        (
            Parameter("out", "--out DIR", N_("The folder; other files in it stay. Default: site.")),
            Parameter("url", "--site-url URL", N_("The address that the site will have.")),
            *_SITE,
        ),
        where="command-line",
    ),
    Command(
        "site serve", "", N_("Preview the rules site on this computer."), "",
        (Parameter("port", "--port N", N_("Default: 8000. 0 takes any free port."), (0, 65_535)), *_SITE),
        where="command-line",
    ),
)
# fmt: on
COMMANDS = {command.name: command for command in _ROWS}


@cache
def _by_other_names() -> dict[str, Command]:
    return {fold(name): row for row in _ROWS for name in row.names.replace("|", " ").split()}


def command_named(word: str) -> Command | None:
    """By any of its names, in either script."""
    return COMMANDS.get(word.lower()) or _by_other_names().get(fold(word))


def on_command_line(group: str = "") -> list[Command]:
    """The commands that follow `pgref`, or `pgref GROUP`."""
    return [row for row in _ROWS if row.where != "prompt" and row.name.rpartition(" ")[0] == group]


def at_prompt() -> list[Command]:
    return [row for row in _ROWS if row.where != "command-line"]


def typed_values(command: Command, values: dict[str, Any]) -> dict[str, Any]:
    """Those that were given, with each number read and checked."""
    given = {name: v for name, v in values.items() if v is not None and v is not False and v != []}
    for parameter in command.parameters:
        if parameter.within and parameter.name in given:
            label = (parameter.flags or [parameter.metavar.strip("[]")])[-1]
            given[parameter.name] = counted(str(given[parameter.name]), label, *parameter.within)
    return given


def run(name: str, about: "Subject | Game", /, **arguments: Any) -> Any:
    """A command's `Answer`, or the text of the file that it makes. Raises `Problem`."""
    command = COMMANDS[name]
    arguments = typed_values(command, arguments)
    subject = about if isinstance(about, Subject) else Subject(held=about)
    module, _, function = command.function.partition(":")
    answer = getattr(import_module(f"pgref.{module}"), function)
    if command.needs != "game":
        subject = subject.for_look_up(arguments.get("count"))
    if not module.startswith("answers."):
        return answer(subject, **arguments)
    named = [(p.read_by, arguments.get(p.name)) for p in command.parameters if p.read_by]
    game = subject.game(lambda reader: [getattr(reader, by)(text) for by, text in named if text])
    with naming_cities_of(game):
        return answer(game, **arguments)
