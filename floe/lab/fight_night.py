"""The steady bot in the cellar."""

from functools import partial

from floe.lab.forecast import Forecast, Verdict
from floe.lab.rounds import Rounds, rush
from floe.lab.shopping import PAYBACK_MINUTES, Buyer, Shopping
from floe.lab.turns import IDLE_TURN_MS
from floe.sim.cellar.capacity import adds_nothing
from floe.sim.cellar.map import BAR
from floe.sim.cellar.ring import Phase, RingGong, ring_at
from floe.sim.core.balance import TrackRules
from floe.sim.core.pads import pad_that
from floe.sim.core.shop import track_factor
from floe.sim.core.site import Site, until_refit
from floe.sim.core.units import MINUTE_MS, Money
from floe.sim.core.world import BUYOUT
from floe.sim.game import Command, Game

# So long before a local fight ends, it sets off to read the gong's forecast.
_TO_THE_GONG_MS = 5000


def fight_night(game: Game, shops: bool, buys: Buyer | None = None) -> Command | None:
    """Hungry fans come first, then the gong, then the bench, then stocking up."""
    site, rounds, shopping = game.site, Rounds(game.site), Shopping(game)
    if site.needs_the_player() and rounds.hungry:
        return rush(site)
    if rounds.is_busy() or shopping.is_paying():
        return None
    chore = rounds.next()
    if shops and _is_time_for_the_gong(game, rounds, has_chores=chore is not None):
        gong = pad_that(site, "gong")
        return shopping.go_to(gong.at) or _ring_if_it_wins(game, rounds)
    is_free = not (rounds.is_needed_at_the_bar() and chore)
    if not (shops and is_free):
        return rounds.command(chore)
    purchase = buys(game) if buys else shopping.buy(partial(_is_wanted, game, shopping))
    return purchase or rounds.command(chore)


def _is_time_for_the_gong(game: Game, rounds: Rounds, has_chores: bool) -> bool:
    """Every other fight, as the result begins, which leaves the longest to get back to the kitchen."""
    bout = rounds.bout
    if bout.number % 2 == 0:
        return False
    if not (bout.is_local and ring_at(game.site).challenger) or (has_chores and game.site.stocks[BAR].room):
        return False
    if bout.phase is Phase.RESULT:
        return game.now - bout.phase_began <= IDLE_TURN_MS
    return bout.phase is Phase.FIGHT and bout.phase_ends - game.now <= _TO_THE_GONG_MS


def _ring_if_it_wins(game: Game, rounds: Rounds) -> Command | None:
    looks = rounds.bout.phase is Phase.RESULT and game.now % IDLE_TURN_MS == 0
    wins = looks and Forecast(game).finish() in (Verdict.LIKELY_WIN, Verdict.WIN)
    return RingGong() if wins else None


def _is_wanted(game: Game, shopping: Shopping, price: Money, name: str) -> bool:
    """A price that soon pays for itself, or anything else that helps and costs less than the next tile."""
    site, upgrades, track = game.site, game.world.upgrades, game.rules.tracks[name]
    ring = ring_at(site)
    bout = ring.bout(site)
    all_ate = not bout.is_local or len(bout.fed) == bout.crowd
    if track.boosts != "price" and any(tile.price < price for tile in shopping.tiles):
        return False
    if track.boosts == "customers":
        return all_ate
    if track.boosts != "price":
        is_saving_up = ring.challenger is None and all_ate and not upgrades.has(BUYOUT)
        return not (is_saving_up or adds_nothing(site, name))
    if upgrades.has(BUYOUT):
        return True
    return _soon_pays(site, name, price, track)


@until_refit
def _soon_pays(site: Site, name: str, price: Money, track: TrackRules) -> bool:
    ring, upgrades = ring_at(site), site.world.upgrades
    level, a_fight = upgrades.level(name), (ring.price - ring.cut) * ring.local_crowd
    gain = (
        a_fight * (track_factor(track, level + 1) / track_factor(track, level) - 1) * MINUTE_MS / ring.cycle
    )
    return price <= gain * PAYBACK_MINUTES
