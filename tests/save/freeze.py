"""Adds this version's stored formats to the fixtures: `python -m tests.save.freeze`.

Everything is reached by playing, and written by the code that writes it for a player.
"""

import contextlib
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

import msgspec

from floe import __version__
from floe.cloud.protocol import Report
from floe.content.balance import balance_as_toml, load_balance
from floe.lab.bots import play
from floe.lab.evening.errands import insist, stand_on
from floe.lab.games import bot_for
from floe.lab.presets import start_game
from floe.save.format import encode
from floe.save.replay import Recorder
from floe.save.settings import SETTINGS_FILE, Settings, encode_settings
from floe.save.snapshot import capture
from floe.sim.casino.commands import CutShoe, DealHand, ShuffleShoe
from floe.sim.cellar.offer import is_knocking
from floe.sim.core.evening import Step
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.loans import Borrow
from floe.sim.undertow.monte import DealMonte
from floe.ui.tutorial import BASICS
from tests.below import CHIP
from tests.cloud.players import Device, a_picture
from tests.cloud.services import serve
from tests.save.releases import FIXTURES
from tests.story import rules_with

_LOOK = {"hat": "beanie"}


def played(game, is_there):
    while not is_there(game):
        play(game, bot_for(game), 1000)
    return game


def campaigns():
    game = start_game("new", rules_with(), 1)
    yield "market", played(game, lambda game: game.tiles_built >= 6)
    yield "restaurant", played(game, lambda game: game.world.stage == 2 and game.tiles_built >= 4)
    yield "knocking", played(game, lambda game: is_knocking(game.site))
    yield "cellar", played(game, lambda game: game.bosses_beaten == 2 and not game.site.needs_the_player())
    yield "buyout", played(game, lambda game: game.world.upgrades.has(BUYOUT))


def evenings():
    game = start_game("yacht", rules_with(), 1)
    stand_on(game, "blackjack")
    insist(game, ShuffleShoe())
    insist(game, CutShoe(150))
    while game.world.evening.felt.step is Step.BET:
        insist(game, DealHand(500))
    yield "blackjack", game

    game = start_game("undertow", rules_with(), 1)
    stand_on(game, "loan")
    insist(game, Borrow(20 * CHIP))
    stand_on(game, "fix")
    while True:
        insist(trial := game.fork(), BuyFix(game.rules.balance.undertow.fix.percents[0]))
        if trial.world.evening.fix.is_caught:
            break
        game.world.dice.whole("fixes", 0, 99)
    stand_on(game := trial, "monte")
    insist(game, DealMonte(CHIP))
    yield "loan-and-fix", game
    yield "scandal", played(game, lambda game: game.world.evening.scandal)


def other_games():
    for name, seconds in (("cafe", 1500), ("shift", 11)):
        game = start_game(name, rules_with(), 1)
        play(game, bot_for(game), seconds * 1000)
        yield name, game


def other_levels():
    for name, preset, level in (
        ("gentle-market", "new", "gentle"),
        ("demanding-cafe", "cafe", "demanding"),
        ("carefree-shift", "shift", "carefree"),
    ):
        game = start_game(preset, rules_with(), 1)
        play(game, bot_for(game), 11_000)
        yield name, game.at(level)


def freeze_saves(folder):
    every_kind = campaigns, evenings, other_games, other_levels
    for name, game in (found for games in every_kind for found in games()):
        contents = capture(game)
        contents.saved_at = 1_798_000_000.5
        if isinstance(game, Game):
            contents.lessons, contents.look = list(BASICS), _LOOK
        (folder / f"{name}.save.json").write_bytes(encode(contents))
        if name == "market":
            recorder = Recorder(copy := game.fork())
            play(copy, bot_for(copy), 5000)
            recorder.mark()
            (folder / "replay.json").write_bytes(recorder.encode())


def freeze_settings(folder):
    """Every switch is thrown, so that one that is lost cannot hide behind its default."""
    thrown = {name: not on for name, on in msgspec.structs.asdict(Settings()).items() if isinstance(on, bool)}
    chosen = {"graphics": "low", "music_volume": 3, "best_solo": 1250, "lessons": list(BASICS), "look": _LOOK}
    chosen |= {"difficulty": "gentle", "other_bests": {"gentle_coop": 2400}}
    (folder / SETTINGS_FILE).write_bytes(encode_settings(Settings(**thrown | chosen)))


def freeze_balance(folder):
    printed = balance_as_toml(load_balance(settings=["market.slice_price=5"]))
    values = [line for line in printed.splitlines() if line and not line.startswith("#")]
    (folder / "balance.toml").write_text("\n".join(values) + "\n", "utf-8")


def freeze_cloud(folder, scratch):
    """A device that has synced and reported, and has one more report waiting since its server stopped."""
    server, report = serve(scratch / "log", "--database", scratch / "db"), Report("bug", "Mer fisk, takk")
    try:
        device = Device(scratch / "device", address := server.address)
        device.cloud.sign_in("Zoë").result()
        device.play(5)
        device.cloud.offer_score(123_456, 2)
        device.sync()
        device.cloud.report(msgspec.structs.replace(report, picture=a_picture(), save=b"{}")).result()
        device.cloud.link_code().result()
    finally:
        server.kill()
    assert device.cloud.report(report).result().is_waiting
    shutil.copytree(device.folder, folder / "device")
    (folder / "address.txt").write_text(address + "\n", "utf-8")
    with contextlib.closing(sqlite3.connect(scratch / "db")) as database:
        (folder / "server.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")


def main():
    if (release := FIXTURES / __version__).exists():
        sys.exit(f"{release} is frozen already. Raise the version, or remove it if it was never released.")
    with tempfile.TemporaryDirectory() as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        freeze_cloud(draft, Path(scratch))
        freeze_settings(draft)
        freeze_balance(draft)
        freeze_saves(draft)
        shutil.copytree(draft, release)


if __name__ == "__main__":
    main()
