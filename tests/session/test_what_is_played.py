"""Talk about a move is no move. Only a plain statement changes the kept game."""

import pytest

from tests.session import test_table_manners

at = test_table_manners.at


def cases(text):
    rows = (line.strip().partition(": ") for line in text.strip().splitlines())
    return [(phase, said) for phase, _, some in rows for said in some.split(" / ")]


@pytest.mark.parametrize(
    ("phase", "said"),
    cases("""
    bidding: Bob doesn't pass / Bob is not passing / Bob never passes / Bob 还没放弃 / Bob 别放弃
    bidding: Bob bid 8 last game / Bob 上一局出了8 / Bob passed last time / Bob would bid 8 / Bob won't go to 8
    bidding: Bob bids 8, actually no / Bob bids 8, just kidding / Bob bids 8 if Cleo passes / Bob almost bid 8
    auction: Cleo won the 7 for 9 last time / Cleo would open the 7 / Cleo doesn't want the 7
    auction: Cleo hasn't bid yet / Cleo isn't opening the 7 / Cleo passes on the 7 / Cleo will take the 7 for 8
    fuel: Anna bought oil last round / Anna bought 2 oil last round / Anna 上回合买了2个油 / Anna bought oil
    fuel: Anna doesn't buy oil / Anna 不买油 / Anna isn't buying uranium / Anna 买两个油，算了 / Anna 没买2个油
    fuel: Anna forgot to buy 2 oil / Anna was going to buy 2 oil / Anna buys 2 oil next round
    fuel: Anna 下回合买两个油 / Anna burns 2 oil / Anna usually buys 2 oil
    build: Anna built Duisburg last game / Anna hasn't built yet / Anna 还没建 / Anna builds next to Duisburg
    build: Anna isn't building in Duisburg / Anna builds Duisburg and Bob builds Leipzig
    build: Anna builds Duisburg and passes on Münster / Anna builds Duisburg, Münster is full
    build: Anna builds Duisburg, Münster is Bob's / Anna建杜伊斯堡，放弃明斯特 / Anna放弃建杜伊斯堡
    build: Anna refuses to build Duisburg / Anna builds Duisburg and drops Münster
    bidding: Bob refuses to bid 8 / Bob bids 8, max 12 / 等一下，我还没说不要
    fuel: Anna refuses to buy 3 oil / Anna放弃买3个油
    power: Cleo refuses to fire the 5 / Cleo放弃开5号
    power: Cleo powered 1 city last round / Cleo hasn't powered yet / wait / no way / 等一下
    """),
)
def test_talk_changes_nothing(at, phase, said):
    sitter = at(phase)
    before = sitter.text
    sitter.session.enter(said)
    assert sitter.text == before


@pytest.mark.parametrize("said", ["Cleo didn't take the 7", "maybe Cleo takes the 7"])
def test_an_answer_does_not_turn_talk_into_a_move(at, said):
    sitter = at("auction")
    sitter.session.enter(said)
    sitter.session.enter("9")
    assert sitter.position.player("Cleo").money == 30


@pytest.mark.parametrize(
    ("phase", "said", "strictly"),
    [
        ("bidding", "Bob's out", "Bob pass"),
        ("bidding", "ok so Bob bids 9 then", "Bob bid 9"),
        ("bidding", "Bob 加8块", "Bob bid 15"),
        ("auction", "Cleo opens the 7, no, the 8", "Cleo auction 8"),
        ("auction", "Cleo 拍7号，不对，8号", "Cleo auction 8"),
        ("fuel", "Anna buys 2 oil, no wait, 3", "Anna buy 3 oil"),
        ("fuel", "Anna buys 1 oil, no wait, 2 oil", "Anna buy 2 oil"),
        ("fuel", "Anna buys 1 coal, no, oil", "Anna buy 1 oil"),
        ("fuel", "Anna 买两个油，不对，三个", "Anna buy 3 oil"),
        ("fuel", "Anna isn't buying", "Anna pass"),
        ("build", "Anna builds nothing this round", "Anna pass"),
        ("build", "Anna 不建了", "Anna pass"),
        ("build", "Anna just built Münster, sorry, Duisburg", "Anna build Duisburg"),
    ],
)
def test_a_plain_move_is_played(at, phase, said, strictly):
    assert at(phase).accept(said).position == at(phase).accept(strictly).position


@pytest.mark.parametrize("said", ["it's the 15", "the 15 comes up", "翻到15号"])
def test_a_card_is_named_where_one_is_due(at, said):
    sold = ("Bob pass",)
    spoken, strict = (at("bidding").accept(*sold, line) for line in (said, "draw 15"))
    assert spoken.position == strict.position
