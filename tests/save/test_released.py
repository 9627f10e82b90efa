"""Files that released versions wrote. `freeze.py` has made a folder of them for each since 0.3."""

import contextlib
import json
import shutil
import sqlite3
import tomllib
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from floe import __version__
from floe.cloud.client.copies import on_this_device
from floe.cloud.client.ledger import Ledger
from floe.cloud.client.line import Line
from floe.cloud.protocol import Report
from floe.cloud.server import reports, saves, scores
from floe.cloud.server.accounts import device_with
from floe.cloud.server.database import Database
from floe.content.balance import load_balance, values_of
from floe.content.files import BadInputError, flatten
from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.lab.presets import start_game
from floe.save.disk import read_save
from floe.save.format import decode
from floe.save.replay import rerun, starting_save
from floe.save.settings import SETTINGS_FILE, load_settings
from floe.save.slot import Slot
from floe.save.snapshot import capture, restore
from floe.sim.game import Game
from tests.audit import assert_books_balance
from tests.save.releases import CAMPAIGNS, FIXTURES, RELEASES, SAVES
from tests.story import rules_with

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def plain(struct):
    return json.loads(msgspec.json.encode(struct))


def test_its_settings_open_whole(tmp_path):
    shutil.copy(released := FIXTURES / "settings-0.2.json", tmp_path / SETTINGS_FILE)
    settings, damaged = load_settings(tmp_path)
    assert not damaged and json.loads(released.read_bytes()).items() <= plain(settings).items()


def test_its_save_opens_whole():
    released = FIXTURES / "format-2-cellar.json"
    stored = json.loads(released.read_bytes())["contents"]["progress"]
    assert stored.items() <= plain(read_save(released).progress).items()


def test_its_replay_is_not_rerun_but_its_start_opens_whole():
    released = FIXTURES / "replay-0.2.json"
    stored = json.loads(released.read_bytes())["start"]["contents"]["progress"]
    assert stored.items() <= plain(starting_save(released).progress).items()
    world = start_game(str(released), rules_with(), seed=1).world
    assert (world.wallet.cash, world.upgrades.levels) == (stored["cash_cents"], stored["levels"])
    with pytest.raises(BadInputError, match=r"recorded with version 0\.2"):
        rerun(released)


def assert_holds(opened, stored, path=""):
    """A later version may add to what was stored, and change none of it."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert key in opened, f"{path}.{key} is lost"
            assert_holds(opened[key], value, f"{path}.{key}")
    else:
        assert opened == stored, path


def test_this_version_is_frozen():
    assert RELEASES[-1].name == __version__, "run python -m tests.save.freeze"


@each_release
def test_each_release_has_a_save_from_every_stage(release):
    assert all((release / f"{name}.save.json").exists() for name in SAVES)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/*.save.json")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_each_save_is_read_whole_and_plays_on(path):
    stored = json.loads(path.read_bytes())["contents"]
    assert_holds(plain(contents := read_save(path)), stored)
    game = restore(contents, rules_with())
    assert game.difficulty == stored.get("progress", stored).get("difficulty", "standard")
    began = game.now
    play(game, bot_for(game), 20_000)
    assert game.now == began + 20_000
    if isinstance(game, Game):
        assert_books_balance(game)


def goods_and_money(progress):
    """Wherever they lie, and whoever holds them."""
    total = Counter(money=progress["cash_cents"])
    for place in (progress["shore"], progress["cellar"]):
        for goods in (*place["stocks"].values(), *(held.get("goods", {}) for held in place["held"])):
            total.update(goods)
        total["money"] += sum(map(sum, place["tills_cents"].values()))
        total["money"] += sum(held.get("cents", 0) for held in place["held"])
    return total


@each_release
@pytest.mark.parametrize("name", CAMPAIGNS)
def test_by_other_rules_a_campaign_keeps_all_that_it_had(release, name):
    stored = json.loads((path := release / f"{name}.save.json").read_bytes())["contents"]["progress"]
    kept = plain(capture(restore(read_save(path), rules_with("market.slice_price=5"))).progress)
    assert goods_and_money(kept) == goods_and_money(stored)
    for part in ("levels", "part_paid_cents", "reviews", "played_ms", "cooking", "evening", "is_below"):
        assert_holds(kept[part], stored[part], part)


@each_release
def test_the_evenings_are_caught_in_the_act(release):
    hand, club, scandal = (
        read_save(release / f"{name}.save.json").progress.evening
        for name in ("blackjack", "loan-and-fix", "scandal")
    )
    assert hand.felt.step in ("play", "insurance") and scandal.scandal
    assert club.loan and club.fix and club.monte


@each_release
def test_the_settings_the_balance_and_the_replays_start(release, tmp_path):
    settings, damaged = load_settings(Path(shutil.copy(release / SETTINGS_FILE, tmp_path)).parent)
    assert not damaged
    assert_holds(plain(settings), json.loads((release / SETTINGS_FILE).read_bytes()))
    in_force = values_of(load_balance(balance := release / "balance.toml"))
    assert_holds(plain(in_force), flatten(tomllib.loads(balance.read_text("utf-8"))))
    start = json.loads((replay := release / "replay.json").read_bytes())["start"]["contents"]
    assert_holds(plain(starting_save(replay)), start)


@each_release
def test_a_device_is_still_signed_in_and_agrees_with_its_server(release, tmp_path):
    """Both are opened as files. No connection is made."""
    folder = shutil.copytree(release / "device", tmp_path / "device")
    line = Line(folder, (release / "address.txt").read_text("utf-8").strip())
    base = Ledger(line.sync.notes / "ledger.json")["market"]
    (waiting,) = line.outbox.waiting()
    assert line.account.name == "Zoë" and base.mark == on_this_device(folder, "market").mark
    assert msgspec.json.decode(waiting.read_bytes(), type=Report).note == "Mer fisk, takk"

    with contextlib.closing(sqlite3.connect(tmp_path / "db")) as old:
        old.executescript((release / "server.sql").read_text("utf-8"))
    with contextlib.closing(Database(str(tmp_path / "db"))) as database, database.reading() as connection:
        device = device_with(connection, line.wire.token)
        saved = decode(saves.read(connection, device, "market", base.head.revision))
        assert saved.progress == Slot(folder, 1).look().contents.progress
        assert scores.board(connection, device.account_id).you.best_cents == 123_456
        (filed,) = reports.listed(connection)
        assert reports.whole(connection, filed).picture.startswith(b"\x89PNG")
