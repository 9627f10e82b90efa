import codecs
import json
from pathlib import Path

import msgspec
import pytest

from floe.save import format as save_format
from floe.save.format import Belongings, DamagedSaveError, NewerSaveError, checksum, decode, encode
from floe.save.migrations import CAFE_STEPS, STEPS, migrate
from floe.save.snapshot import capture, restore
from floe.sim.core.units import dollars
from floe.sim.restaurant.farm import Field
from tests.audit import Auditor, assert_books_balance, goods_in, money_in
from tests.story import RESTAURANT_TILES, TILES, market, rules_with

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = (FIXTURES / "format-1.json").read_bytes()


def test_every_format_has_a_fixture_and_a_migration():
    for prefix, steps in (("", STEPS), ("cafe-", CAFE_STEPS)):
        pinned = {json.loads(path.read_bytes())["format"] for path in FIXTURES.glob(f"{prefix}format-*")}
        assert pinned == {*range(1, len(steps) + 2)}


@pytest.mark.parametrize("settings", [(), ("market.slice_price=5",)])
def test_a_format_1_save_opens_whole(settings):
    contents = decode(FORMAT_1)
    game = restore(contents, rules_with(*settings))
    world = game.world
    assert (game.now, world.stage, world.dice.seed, game.rating) == (488_900, 1, 1, 5.0)
    assert world.dice.streams["orders"] == 3415802478838945810
    assert (world.wallet.cash, world.wallet.most_held) == (dollars(334), dollars(1390))
    assert money_in(game) == dollars(334 + 240 + 108 + 48 + 288)
    assert goods_in(game) == {"slice": 98, "fish": 1}
    assert [game.site.stocks[name].count for name in ("arms", "walk_up", "drive_up")] == [14, 39, 38]
    tiles = (
        "bigger_arms",
        "auto_harpoon",
        "casino_boat",
        "runner",
        "snow_boots",
        "drive_up",
        "second_runner",
    )
    levels = {"fine_fillets": 8, "marketing": 6, "crew_training": 5}
    assert world.upgrades.levels == dict.fromkeys(tiles, 1) | levels
    assert world.upgrades.part_paid == {"ice_net": dollars(108)}
    assert {"ice_net", "third_runner"} <= set(world.upgrades.unlocked)
    assert len(game.site.crews["runners"]) == 2
    assert (contents.lessons, contents.saved_at) == (["fish", "carry"], 1798170000.5)
    game.advance(60_000)
    assert_books_balance(game)


@pytest.mark.parametrize("settings", [(), ("restaurant.plate_price=31",)])
def test_a_format_1_save_of_a_restaurant_in_mid_service_opens_whole(settings):
    contents = decode((FIXTURES / "format-1-restaurant.json").read_bytes())
    game = restore(contents, rules_with("time.season_s=300", *settings))
    world = game.world
    assert (game.now, world.away, world.stage, game.rating) == (2_605_800, 30_000, 2, 5.0)
    assert game.season() == ("winter", 124_200)
    assert (world.wallet.cash, money_in(game)) == (dollars(11_703), dollars(81_680))
    assert sum(holding.cents for holding in contents.progress.shore.held) == dollars(11_765)
    assert goods_in(game) == {"slice": 107, "rice": 41, "scoop": 6, "plate": 30, "box": 18}
    assert world.upgrades.has(*TILES, *RESTAURANT_TILES[:-1]) and not world.upgrades.has("premium_menu")
    levels = {"chefs_specials": 10, "publicity": 8, "kitchen_crew": 7, "fertilizer": 1, "crew_training": 8}
    assert levels.items() <= world.upgrades.levels.items()
    assert [len(field.ripe(game.site)) for field in game.site.jobs_of(Field)] == [0, 4, 1]
    assert (world.books.by_minute[42], contents.look) == (dollars(63_689), {"hat": "beanie"})
    crews = ("runners", "porters", "farmers", "chefs", "waiters")
    assert [len(game.site.crews[crew]) for crew in crews] == [2, 1, 1, 3, 2]
    game.advance(60_000)
    Auditor(game).audit()


@pytest.mark.parametrize("settings", [(), ("cellar.bowl_price=1700",)])
def test_a_format_2_save_in_the_middle_of_a_rush_opens_whole(settings):
    contents = decode((FIXTURES / "format-2-cellar.json").read_bytes())
    game = restore(contents, rules_with(*settings))
    world, books = game.world, game.world.books
    assert (game.now, world.shore.now, world.stage, game.is_below) == (4_452_360, 4_452_000, 3, True)
    assert (world.wallet.cash, money_in(game), game.bosses_beaten) == (dollars(117_001), dollars(253_802), 3)
    assert (books.rent, books.cut, books.fights) == (dollars(11_650_319), dollars(1_873_680), 23)
    assert (world.cookery.played, world.cookery.bonus_at(game.now), world.cookery.bonus_ends) == (
        1,
        50,
        4_501_000,
    )
    soup = {"bowl": 56, "stew": 13, "mushroom": 24, "salt_fish": 22, "dry_rice": 16, "slice": 100, "rice": 78}
    assert soup.items() <= goods_in(game).items()
    assert [len(world.cellar.crops[f"rice {index}"]) for index in range(3)] == [10, 10, 4]
    levels = {"beds": 5, "racks": 2, "cellar_crew": 5, "smokehouse": 1, "back_alley": 1, "pricier_bowls": 4}
    assert levels.items() <= world.upgrades.levels.items() and contents.lessons == ["fish", "scene/tour"]
    game.advance(60_000)
    assert_books_balance(game)


@pytest.mark.parametrize("start", ["built", "premium_menu"])
def test_what_is_encoded_is_what_is_decoded(start):
    contents = capture(market(start))
    assert decode(encode(contents)).progress == contents.progress


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_save_that_an_editor_has_only_resaved_still_opens(resave):
    assert decode(resave(FORMAT_1.decode())) == decode(FORMAT_1)


def test_a_save_cut_short_anywhere_is_damaged():
    for size in range(0, len(FORMAT_1) - 1, 97):
        with pytest.raises(DamagedSaveError):
            decode(FORMAT_1[:size])


def test_no_flipped_bit_is_ever_misread():
    whole = decode(FORMAT_1)
    for index in [*range(130), *range(130, len(FORMAT_1), 23)]:
        flipped = bytearray(FORMAT_1)
        flipped[index] ^= 1 << index % 8
        try:
            read = decode(bytes(flipped))
        except (DamagedSaveError, NewerSaveError):
            continue
        assert read == whole


@pytest.mark.parametrize(
    "data",
    [b"null", b"[]", b"{}", b'{"format": "1"}', b"\xff\xfe\x00", b"\0" * 99, b"[" * 9999, b"9" * 9999],
    ids=range(8),
)
def test_what_is_not_a_save_is_damaged(data):
    with pytest.raises(DamagedSaveError):
        decode(data)


@pytest.mark.parametrize(
    "wrong", [{"cash_cents": -1}, {"reviews": [6]}, {"shore": Belongings({"pile": {"slice": 0}}, {}, [])}]
)
def test_an_impossible_value_is_damage_even_under_a_good_checksum(wrong):
    contents = decode(FORMAT_1)
    contents.progress = msgspec.structs.replace(contents.progress, **wrong)
    with pytest.raises(DamagedSaveError, match=next(iter(wrong))):
        decode(encode(contents))


def test_so_is_a_stage_that_was_never_bought():
    contents = decode(FORMAT_1)
    contents.progress.stage = 2
    with pytest.raises(DamagedSaveError, match="not those of stage 2"):
        decode(encode(contents))


def test_a_newer_format_is_known_however_it_is_laid_out():
    with pytest.raises(NewerSaveError, match=f"format is {len(STEPS) + 2}"):
        decode(b'{"format": %d, "all": "new"}' % (len(STEPS) + 2))


@pytest.mark.parametrize(("written_as", "trail"), [(1, "234"), (2, "34"), (3, "4"), (4, "")])
def test_migrations_run_in_order_from_the_format_written(written_as, trail):
    steps = [lambda old, to=to: {"trail": old["trail"] + to} for to in "234"]
    assert migrate({"trail": ""}, written_as, steps) == {"trail": trail}


def test_an_old_save_is_checked_as_written_and_then_migrated(monkeypatch):
    document = json.loads(encode(decode(FORMAT_1)))
    document["contents"]["old_name"] = document["contents"].pop("progress")
    document |= {"format": 1, "checksum": checksum(document["contents"])}
    steps = [lambda old: {"progress": old["old_name"]}]
    monkeypatch.setattr(
        save_format, "migrate", lambda contents, written_as, _: migrate(contents, written_as, steps)
    )
    assert decode(json.dumps(document).encode()).progress.cash_cents == dollars(334)
