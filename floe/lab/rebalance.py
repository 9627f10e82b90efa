"""Changes the numbers of a game that is under way."""

from copy import deepcopy

from floe.save.snapshot import capture, restore
from floe.sim.cafe.game import Cafe
from floe.sim.cellar.ring import Bout, Ring
from floe.sim.core.commands import HoldBuy, Steer, WalkTo
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor
from floe.sim.game import Game, Rulebook
from floe.sim.shift.game import Shift


def rebalance(game: Game, rules: Rulebook) -> None:
    """As with a save on another balance, the crew and the customers hand in what they hold and start afresh.

    But the player and the fight in the ring carry on, and whoever watches this game can go on watching it.
    """
    if rules.fingerprint == game.rules.fingerprint:
        return
    successor = restore(capture(game), rules)
    _keep_the_player(game, successor)
    _keep_the_bout(game, successor)
    vars(game).update(vars(successor))


def rebalance_cafe(cafe: Cafe, rules: Rulebook) -> None:
    """Bills that are owed are paid, the guests go and the staff clock in again. The log is kept."""
    if rules.fingerprint != cafe.rules.fingerprint:
        successor = restore(capture(cafe), rules)
        successor.world.log = cafe.world.log
        vars(cafe).update(vars(successor))


def rebalance_shift(shift: Shift, rules: Rulebook) -> None:
    vars(shift).update(vars(restore(capture(shift), rules)))


def _keep_the_player(game: Game, successor: Game) -> None:
    player = game.player
    successor.player.walk = Walk.standing(game.position, game.now)
    # Or, until time next passed, a command that is given from a pad would be refused.
    successor.player.pads = tuple(pad for pad in player.pads if pad in successor.site.jobs)
    if player.steering != (0, 0):
        successor.send(Steer(*player.steering))
    elif not player.is_still(game.now):
        successor.send(WalkTo(*player.walk.path[-1]))
    successor.send(HoldBuy(player.buying))


def _keep_the_bout(game: Game, successor: Game) -> None:
    for ring, new_ring in zip(game.cellar.jobs_of(Ring), successor.cellar.jobs_of(Ring), strict=True):
        bout, new_bout = ring.bout(game.cellar), new_ring.bout(successor.cellar)
        for field in set(Bout.__struct_fields__) - set(Actor.__struct_fields__):
            setattr(new_bout, field, deepcopy(getattr(bout, field)))
