"""Trips that a player makes once, by the player's own commands and on foot."""

from floe.content.files import BadInputError
from floe.lab.turns import TURN_MS
from floe.sim.casino.setup import GAME_TILES
from floe.sim.core.commands import HoldBuy, WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.pads import pad_that
from floe.sim.game import Command, Game
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW, ShowMatchbook, TakeMatchbook

_PAYING_MS = 3000


def walk_to(game: Game, spot: Point) -> None:
    """It ends on one of a bot's turns."""
    game.send(WalkTo(*spot))
    game.advance((game.player.walk.ends // TURN_MS + 1) * TURN_MS - game.now)


def stand_on(game: Game, does: str) -> None:
    walk_to(game, pad_that(game.site, does).at)


def insist(game: Game, command: Command) -> None:
    if refusal := game.send(command):
        raise BadInputError(f"{type(command).__name__} was refused: {refusal.replace('_', ' ')}.")


def furnish_the_salon(game: Game) -> None:
    for name in GAME_TILES:
        walk_to(game, game.rules.shore.tile_at(name, game.world.upgrades))
        game.send(HoldBuy(True))
        game.advance(_PAYING_MS)


def get_into_the_club(game: Game) -> None:
    for mark, does, command in ((MATCHBOOK, "talk", TakeMatchbook()), (UNDERTOW, "knock", ShowMatchbook())):
        if not game.world.upgrades.has(mark):
            stand_on(game, does)
            insist(game, command)
