import codecs
import re
import tomllib
from pathlib import Path

import pytest

from floe.content.balance import balance_as_toml, load_balance
from floe.content.files import BadInputError
from floe.content.rulebook import load_rulebook, rulebook_with

CHANGES = "# Café prices\n[market]\nslice_price = 5.5\n[player]\narms = 8\n"
WALK_UP = "market.counters.walk_up"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "changes.toml"


def leaves(table, path=()):
    for key, value in table.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


@pytest.mark.parametrize("version", ["0.1", "0.2"])
def test_every_key_of_a_released_version_still_opens_with_its_value(version):
    released = Path(__file__).parent / "fixtures" / f"balance-{version}.toml"
    stored = dict(leaves(tomllib.loads(released.read_text(encoding="utf-8"))))
    in_force = dict(leaves(tomllib.loads(balance_as_toml(load_balance(released)))))
    assert len(stored) > 200 and stored.items() <= in_force.items()


def test_a_file_holds_only_what_it_changes_and_a_setting_wins_over_it(file):
    file.write_text(CHANGES, encoding="utf-8")
    balance = load_balance(file, ["player.arms=7", " player.arms = 9.0 "])
    assert (balance.market.slice_price, balance.player.arms) == (5.5, 9)
    assert balance.market.tiles == load_balance().market.tiles


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + CHANGES.encode(),
        CHANGES.encode("utf-16"),
        codecs.BOM_UTF16_BE + CHANGES.encode("utf-16-be"),
        CHANGES.replace("\n", "\r\n").encode(),
        CHANGES.replace("\n", "\r").encode(),
        b'"market.slice_price" = 5.5\nplayer = { arms = 8 }',
    ],
    ids=["bom", "utf-16", "big-endian", "crlf", "cr", "dotted"],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(file, data):
    file.write_bytes(data)
    assert load_balance(file) == load_balance(settings=["market.slice_price=5.5", "player.arms=8"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"[market]\nslice_price 4.5", "line 2.*key = value"),
        (b"[market]\nslice_prise = 5", "no key market.slice_prise. Did you mean market.slice_price"),
        (b"slice_price = 5", "Did you mean market.slice_price"),
        (b"[market]\nslice_price = '5'", "market.slice_price cannot be '5'"),
        (CHANGES.encode("cp1252"), "Save it as UTF-8"),
        ("[market]\nslice_price =\xa05".encode(), "line 2.*no-break space"),
        (b"#" * 1_000_001, "over the limit of 1 MB"),
        (b"a = " + b"[" * 5000, "key = value"),
        (b"a." * 2000 + b"a = 1", "key = value"),
    ],
    ids=["no equals", "typo", "no table", "quoted", "ansi", "pasted", "huge", "deep list", "deep key"],
)
def test_a_bad_file_is_named_with_the_cause(file, data, message):
    file.write_bytes(data)
    with pytest.raises(BadInputError, match=f"changes.toml: .*{message}"):
        load_balance(file)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[market]\r\nslice_price = 4,5 # up\r\n", "line 2: market.slice_price cannot be 4,5. It must be a "),
        ("market.slice_price = 4,5", "a number from 0.01 to 1e12; the default is 4.0. Use a decimal point"),
        ("[cellar.opponents]\nboss_1 = { crowd = 9, bell_s = 2,5 }", "boss_1.bell_s cannot be 2,5"),
        ("[market]\nslice_prise = 4,5", "line 2: there is no key market.slice_prise"),
        ("cellar.cut = 30%", "cellar.cut cannot be 30%. It must be a number from 0 to 0.95"),
        ("cellar.cut = NaN", "cellar.cut cannot be NaN. It must be a number from 0 to 0.95"),
        ("player.arms =", "player.arms cannot be empty. It must be a whole number from 1 to 1000"),
        ("player.arms = 0x" + "f" * 9000, "player.arms cannot be so long"),
        ("cellar.cookery.scores = [1, 0,6, 0,2]", "a comma starts the next number"),
        ("cellar.cookery.scores = [1, nan, 0]", "a list of 3 in square brackets, each a number from 0 to 1"),
        ("cellar.cookery.pour_targets = [0.9, 0.1]", "pour_targets cannot be [0.9, 0.1]. List them from"),
        ("cellar.tracks.cook.after = 'boss_1'", "a list in square brackets, each a name in quotes"),
        ("cellar.tracks.cook.compounds = True", "It must be true or false"),
        ("cellar.tracks.cook.boosts = 'prices'", '"customers", "growth", "price"'),
        ("cellar.lines.rice.hire = 'salter'", "cellar.lines.rice.hire cannot name 'salter'"),
        ("cellar.lines.rice.hire = 'attendant'", "cellar.lines.rice.hire cannot name 'attendant'"),
        ("cellar.pot.takes = 13", "cellar.pot.takes cannot be 13. Expected takes <= ledge"),
        ("arms = 3", "Did you mean player.arms?"),
        ("[market]\n[player]\n[market]", "may be given only once"),
    ],
    ids=lambda value: value[:40],
)
def test_a_slip_is_told_with_its_file_its_key_and_what_is_allowed(file, text, message):
    file.write_text(text, encoding="utf-16", newline="")
    with pytest.raises(BadInputError, match=f"changes.toml: .*{re.escape(message)}"):
        rulebook_with(file)


def test_a_slip_at_the_end_of_a_long_list_is_blamed_on_it(file):
    file.write_text(f"casino.slots.reel = {[*load_balance().casino.slots.reel[:-1], 7]}", encoding="utf-8")
    with pytest.raises(BadInputError, match=r"casino\.slots\.reel cannot be"):
        load_balance(file)


def test_whole_numbers_and_decimals_stand_in_for_each_other_in_lists_too():
    lists = ["cellar.cookery.bonus_percent=[1.0, 2, 3.0]", "cellar.cookery.scores=[1, 1, 0]"]
    cookery = load_balance(settings=lists).cellar.cookery
    assert repr((cookery.bonus_percent, cookery.scores)) == "((1, 2, 3), (1.0, 1.0, 0.0))"


def test_a_missing_file_or_a_folder_is_named(file):
    with pytest.raises(BadInputError, match=r"changes\.toml: cannot be read"):
        load_balance(file)
    with pytest.raises(BadInputError, match="this is not a file"):
        load_balance(file.parent)


@pytest.mark.parametrize(
    "value", ["0", "-4", "1e-9", "1e13", "nan", "inf", "true", "$5", "4,5", "", "[4]", "{}"]
)
def test_a_silly_price_is_refused_with_its_key_and_default(value):
    with pytest.raises(BadInputError, match=r"--set: market.slice_price cannot be .*the default is 4\.0"):
        load_balance(settings=[f"market.slice_price={value}"])


@pytest.mark.parametrize(
    ("settings", "blamed"),
    [
        (["player.arms=6.5"], "player.arms cannot be 6.5"),
        (["market.slice_price=5", "player.arms=0", "market.sea.fish=3"], "player.arms cannot be 0"),
        ([f"{WALK_UP}.order_least=5", "player.arms=7"], f"{WALK_UP}.order_least cannot be 5"),
        (
            [f"{WALK_UP}.order_most=9", f"{WALK_UP}.order_least=5", "market.tiles.runner.price=-1"],
            "market.tiles.runner.price cannot be -1",
        ),
        (["market.sea.fish=0", "player.arms=2000"], "player.arms cannot be 2000. It must be a whole"),
        (["player.arms"], "write KEY=VALUE"),
    ],
)
def test_the_setting_at_fault_is_the_one_blamed(settings, blamed):
    with pytest.raises(BadInputError, match=re.escape(blamed)):
        load_balance(settings=settings)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("market.tiles.runner.hires=chefs", "hires cannot name 'chefs'. Choose from: runners"),
        ("market.tracks.marketing.after=['boat']", "marketing.after cannot name 'boat'"),
        ("market.tiles.runner.after=['runner']", "runner waits for runner"),
        (
            "market.tiles.runner.after=['third_runner']",
            "runner waits for third_runner waits for second_runner",
        ),
        ("market.caps.pile=2", "market.caps.pile is 2, less than the 3"),
        ("market.machines.chopper.makes=55", "less than the 55 of market.machines.chopper.makes"),
    ],
)
def test_a_balance_that_could_never_be_played_through_is_refused(setting, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        load_rulebook(load_balance(settings=[setting]))


def test_the_printed_balance_reads_back_the_same_and_keeps_its_comments(file):
    changes = ["market.slice_price=5", "player.reach_m.put=2", "market.tiles.casino_boat.stars=3.3"]
    balance = load_balance(settings=[*changes, "market.tiles.ice_net.after=['runner']"])
    file.write_text(balance_as_toml(balance), encoding="utf-8")
    assert load_balance(file) == balance
    assert "slice_price = 5.0 # " in file.read_text(encoding="utf-8")


def test_the_fingerprint_changes_with_a_value_and_not_with_its_spelling():
    settings = [[], ["market.slice_price=4"], ["market.tiles.casino_boat.stars=0.0"], ["player.arms=7"]]
    *same, other = (load_rulebook(load_balance(settings=each)).fingerprint for each in settings)
    assert len(set(same)) == 1 and other not in same
