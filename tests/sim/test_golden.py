"""One seed gives one game on every system, for as long as RULES_VERSION stays the same."""

from pathlib import Path

import msgspec

from floe.content.files import read_toml
from floe.content.rulebook import load_shore
from floe.sim.balance import Balance
from floe.sim.core.commands import BuyLevel, HoldBuy, Steer, Toss, WalkTo
from floe.sim.game import RULES_VERSION, Game, Rulebook
from floe.sim.market.map import Shore

FROZEN = Path(__file__).parent / "frozen"
DIGESTS = {1: "7253806fe5641f41"}


def frozen_rules():
    """The scenery, which no rule reads, is borrowed from the real map."""
    balance = read_toml(FROZEN / "balance.toml")
    shore = msgspec.to_builtins(load_shore()) | read_toml(FROZEN / "map.toml")
    return Rulebook(msgspec.convert(balance, Balance), msgspec.convert(shore, Shore))


def rounds(rules):
    """Commands, and the milliseconds between them. A script, so that a change to the bot leaves it alone."""
    pads = {name: WalkTo(*pad.at) for name, pad in rules.shore.pads.items()}
    for tile in rules.shore.tiles.values():
        for _ in range(3):
            yield from (pads["fishing"], 3500, pads["pile_pad"], 2000, pads["stall_pad"], 3000)
        yield from (pads["stall_cash"], 2000, pads["window_cash"], 1500)
        yield from (WalkTo(*tile), 2500, HoldBuy(True), 1000, HoldBuy(False))
    yield from (pads["square"], 3000, *map(BuyLevel, rules.balance.market.tracks))
    yield from (pads["pile_pad"], 4000, pads["bin"], 1500, Toss(), Steer(-40, 100), 900)
    yield from (WalkTo(8.0, -3.0), 30_000, Steer(0, 100), 1500, Steer(-100, -30), 2500)


def test_the_same_commands_play_out_as_they_always_have():
    game, kinds = Game.new(frozen_rules(), seed=2024), set()
    for step in [*rounds(game.rules)] * 2:
        if isinstance(step, int):
            kinds |= {type(event) for event in game.advance(step)}
        else:
            game.send(step)
    assert game.is_built and all(map(game.world.upgrades.has, game.rules.balance.market.tracks))
    assert len(kinds) >= 15, "the script should set off every kind of event"
    assert game.digest()[:16] == DIGESTS.get(RULES_VERSION), (
        "The rules play out differently. If that is meant, raise RULES_VERSION and add its digest here."
    )
