"""One seed gives one game on every system, for as long as RULES_VERSION stays the same."""

from pathlib import Path

import msgspec

from floe.content.balance import load_balance
from floe.content.files import read_toml
from floe.content.rulebook import load_shore
from floe.sim.balance import Balance
from floe.sim.cellar.cookery import CookStep
from floe.sim.cellar.map import Cellar
from floe.sim.cellar.offer import DEAL, MET, Answer
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy, Steer, Toss, WalkTo, WorkAlone
from floe.sim.core.events import Event
from floe.sim.game import RULES_VERSION, Game, Rulebook
from floe.sim.restaurant.station import ClaimTip
from floe.sim.shore import Shore

FROZEN = Path(__file__).parent / "frozen"
DIGESTS = {1: "a8e74a6f33ab2bec", 2: "07d4edae0d1f9237", 3: "c69391afb395d534", 4: "c68537152f3ac2b2"}


def frozen_rules():
    """What the campaign's rules never read, such as the scenery and the café, is the real game's."""
    balance = read_toml(FROZEN / "balance.toml") | read_toml(FROZEN / "cellar_balance.toml")
    balance = msgspec.to_builtins(load_balance()) | balance
    shore = msgspec.to_builtins(load_shore()) | read_toml(FROZEN / "map.toml")
    cellar = msgspec.convert(read_toml(FROZEN / "cellar_map.toml"), Cellar)
    return Rulebook(msgspec.convert(balance, Balance), msgspec.convert(shore, Shore), cellar)


def rounds_of_the_market(rules):
    """Commands, and the milliseconds between them. A script, so that a change to the bot leaves it alone."""
    pads = {name: WalkTo(*pad.at) for name, pad in rules.shore.pads.items()}
    for tile in rules.balance.market.tiles:
        for _ in range(3):
            yield from (pads["fishing"], 3500, pads["pile_pad"], 2000, pads["stall_pad"], 3000)
        yield from (pads["stall_cash"], 2000, pads["window_cash"], 1500, *buy(rules.shore.tiles[tile]))
    yield from (pads["square"], 3000, *map(BuyLevel, rules.balance.market.tracks))
    yield from (pads["pile_pad"], 4000, pads["bin"], 1500, Toss(), Steer(-40, 100), 900)
    yield from (WalkTo(8.0, -3.0), 30_000, WalkTo(8.0, 4.0), 1500, Steer(-100, -30), 2500)


def rounds_of_the_restaurant(rules):
    pads = {name: WalkTo(*pad.at) for name, pad in rules.shore.pads.items()}
    for tile in rules.balance.restaurant.tiles:
        yield from (pads["pile_pad"], 3000, pads["stack_pad"], 1000)
        for clump in rules.shore.premises.fields["terrace"].clumps():
            yield from (WalkTo(*clump), 700)
        yield from (pads["rice_pad"], 2500, pads["fish_pad"], 1500, pads["register_cash"], 20_000)
        yield from (pads["kiosk_cash"], 1500, *buy(rules.shore.tiles[tile]))
    yield from (pads["station"], 4000, ClaimTip(1234))
    yield from (pads["square"], 3000, *map(BuyLevel, rules.balance.restaurant.tracks), WorkAlone(45_000))


def rounds_of_the_cellar(rules):
    """The first gong is rung with nothing cooked."""
    pads, lines = {name: WalkTo(*pad.at) for name, pad in rules.cellar.pads.items()}, rules.cellar.lines
    yield from (WalkTo(*rules.shore.pads["hatch"].at), 3000, Answer(deal=False), Answer(deal=True))
    yield from (*buy(rules.shore.tiles["buy_in"]), 2000, Climb(), pads["gong_pad"], 2000, RingGong(), 45_000)
    for _ in range(8):
        for line in (lines["rice"], lines["fish"]) * 2:
            yield from (WalkTo(*line.tray), 3000, WalkTo(-2.0, line.aisle_y), 2500)
        yield from (WalkTo(4.0, 4.5), 3000, pads["pot_pad"], 3000, *[CookStep((100, 500, 1200))] * 4)
        yield from (pads["bench"], 1500, *map(BuyLevel, rules.balance.cellar.tracks))
        yield from (*buy(rules.cellar.tiles["grand_hall"]), pads["pot_pad"], 2000, pads["counter_pad"], 3000)
        yield from (pads["gong_pad"], 3000, RingGong(), pads["bar_pad"], 55_000)
    yield from (
        *buy(rules.cellar.tiles["buyout"]),
        WorkAlone(45_000),
        pads["ladder_pad"],
        1500,
        Climb(),
        9000,
    )


def buy(spot):
    return WalkTo(*spot), 2500, HoldBuy(True), 1000, HoldBuy(False)


def test_the_same_commands_play_out_as_they_always_have():
    rules = frozen_rules()
    game, kinds = Game.new(rules, seed=2024), set()
    opening = (*buy(rules.shore.tiles["restaurant"]), *buy(rules.shore.moved_tiles["statue"]))
    script = [*rounds_of_the_market(rules)] * 2 + [*opening] + [*rounds_of_the_restaurant(rules)] * 2
    for step in (*script, *rounds_of_the_cellar(rules)):
        if isinstance(step, int):
            kinds |= {type(event) for event in game.advance(step)}
        else:
            game.send(step)
    assert set(game.world.upgrades.levels) == {
        *rules.tiles,
        *rules.tracks,
        *rules.balance.cellar.opponents,
        MET,
        DEAL,
    }
    campaigns = {kind for kind in Event.__subclasses__() if not kind.__subclasses__()}
    assert kinds == campaigns, "the script should set off every kind of event"
    assert game.digest()[:16] == DIGESTS.get(RULES_VERSION), (
        "The rules play out differently. If that is meant, raise RULES_VERSION and add its digest here."
    )
