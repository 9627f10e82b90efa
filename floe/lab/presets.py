"""Places to start from. Each is reached by playing, so none can hold a state that play could not."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.content.rulebook import load_rulebook
from floe.lab.bots import play
from floe.lab.cafe.showpiece import built_cafe
from floe.lab.campaign_log import is_at_top_level, restaurant_is_built
from floe.lab.evening.errands import furnish_the_salon, get_into_the_club
from floe.lab.games import CAFE, CAMPAIGN, SHIFT, AnyGame, Kind
from floe.lab.steady import steady
from floe.save.disk import read_save
from floe.save.format import AnyContents
from floe.save.replay import starting_save
from floe.save.snapshot import capture, restore
from floe.sim.cafe.game import Cafe
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Phase, bout_at
from floe.sim.core.commands import WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.units import dollars
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game, Rulebook
from floe.sim.shift.game import Shift
from floe.sim.undertow.fixes import offers_against

_LONGEST_MS = 10_800_000
CELLAR = "cellar"


def _to_the_middle(game: Game) -> Point:
    return game.rules.cellar.middle if game.is_below else game.rules.shore.middles[game.world.stage - 1]


def _to_the_salon(game: Game) -> Point:
    furnish_the_salon(game)
    return _middle_of(
        game.rules.shore.pads[name].at for name in ("roulette_pad", "champagne_pad", "slots_pad")
    )


def _to_the_club(game: Game) -> Point:
    get_into_the_club(game)
    return game.rules.cellar.rooms["club"].box.middle


def _middle_of(spots: Iterable[Point]) -> Point:
    xs, ys = zip(*spots, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


@dataclass(frozen=True)
class _PlayedUntil:
    is_there: Callable[[Game], bool]
    then: Callable[[Game], Point] = _to_the_middle

    def __call__(self, rules: Rulebook, seed: int) -> Game:
        return _play_up_to({self}, rules, seed)[self]

    def settle(self, game: Game, rules: Rulebook) -> Game:
        game.send(WalkTo(*self.then(game)))
        game.advance((game.player.walk.ends - game.now) // 1000 * 1000 + 1000)
        return restore(capture(game), rules)


def _play_up_to(presets: Set[_PlayedUntil], rules: Rulebook, seed: int) -> dict[_PlayedUntil, Game]:
    """In one game, on the shipped balance, since a changed one might never get there."""
    game, reached = Game.new(load_rulebook(), seed), dict[_PlayedUntil, Game]()
    while game.now <= _LONGEST_MS:
        for preset in presets:
            if preset not in reached and preset.is_there(game):
                reached[preset] = preset.settle(restore(capture(game), game.rules), rules)
        if len(reached) == len(presets):
            return reached
        play(game, steady, 1000)
    raise BadInputError(f"the bot did not get as far as that preset on seed {seed}. Try another --seed.")


def _built_cafe(rules: Rulebook, seed: int) -> AnyGame:
    return restore(capture(built_cafe(load_rulebook(), seed)), rules)


def _is_famous(game: Game) -> bool:
    """Every campaign of the stage is up."""
    return is_at_top_level(game, "customers")


def _is_in(game: Game, phase: Phase) -> bool:
    return game.is_below and bout_at(game.site).phase is phase


def _cellar_is_built(game: Game) -> bool:
    """Every tier, hire and machine upgrade, with a full house at the bar."""
    crafts = (name for name, track in game.rules.balance.cellar.tracks.items() if track.levels == 1)
    tiers = game.rules.balance.cellar.tiles.keys() - {BUYOUT}
    if not (game.world.upgrades.has(*crafts, *tiers) and _is_famous(game) and _is_in(game, Phase.SOUP)):
        return False
    return bool(bout_at(game.site).fed)


def _last_bell_is_running(game: Game) -> bool:
    return _is_in(game, Phase.SOUP) and bout_at(game.site).opponent == BOSSES[-1]


def cellar_with(bosses: int) -> str:
    return f"{CELLAR}+{bosses}" if bosses else CELLAR


def _has_beaten(bosses: int) -> Callable[[Game], bool]:
    """With the last of them gone home."""
    return lambda game: (
        game.is_below and (not bosses or (game.bosses_beaten == bosses and _is_in(game, Phase.SOUP)))
    )


def _has_money_to_burn(game: Game) -> bool:
    return game.is_built and game.world.wallet.cash >= dollars(game.rules.balance.market.stage_up_price) // 2


def _has_chips_to_burn(game: Game) -> bool:
    """Enough for the least of Eddie's fixes."""
    rules, bosses = game.rules.balance, game.bosses_beaten
    if not (2 <= bosses < len(BOSSES) and _is_in(game, Phase.SOUP) and bout_at(game.site).is_local):
        return False
    least = offers_against(rules.cellar.opponents[BOSSES[bosses]].crowd, rules.undertow.fix)[0]
    return game.world.wallet.cash >= least.price


PRESETS: dict[str, Callable[[Rulebook, int], AnyGame]] = {
    "new": Game.new,
    "market-built": _PlayedUntil(lambda game: game.is_built and _is_famous(game)),
    "restaurant": _PlayedUntil(lambda game: game.world.stage == 2),
    "restaurant-built": _PlayedUntil(lambda game: restaurant_is_built(game) and _is_famous(game)),
    CELLAR: _PlayedUntil(_has_beaten(0)),
    "cellar-built": _PlayedUntil(_cellar_is_built),
    "boss-final": _PlayedUntil(_last_bell_is_running),
    "yacht": _PlayedUntil(_has_money_to_burn, _to_the_salon),
    "undertow": _PlayedUntil(_has_chips_to_burn, _to_the_club),
    "cafe": Cafe.new,
    "cafe-built": _built_cafe,
    "shift": Shift.new,
}
_KINDS = {"cafe": CAFE, "cafe-built": CAFE, "shift": SHIFT}
# The steady bot would go straight back to work from these.
EVENINGS = ("yacht", "undertow")
# Those that need no play, and so begin on the balance in force.
FRESH = ("new", "cafe", "shift")
LISTED = ", ".join(PRESETS)
# What `--bosses` picks.
PRESETS |= {cellar_with(beaten): _PlayedUntil(_has_beaten(beaten)) for beaten in range(1, len(BOSSES) + 1)}


def start_game(start: str, rules: Rulebook, seed: int) -> AnyGame:
    """`start` is a preset, a save or a replay. A file keeps its own dice. None of them counts for a score."""
    return start_games([start], rules, seed)[start]


def start_games(starts: Sequence[str], rules: Rulebook, seed: int) -> dict[str, AnyGame]:
    """The campaign is played only once, however many of its presets are asked for."""
    played = {start: preset for start in starts if isinstance(preset := PRESETS.get(start), _PlayedUntil)}
    reached = _play_up_to(set(played.values()), rules, seed) if played else {}
    games: dict[str, AnyGame] = {}
    for start in starts:
        if start in played:
            games[start] = reached[played[start]]
        else:
            games[start] = (
                PRESETS[start](rules, seed) if start in PRESETS else restore(read_start(start), rules)
            )
        games[start].is_unranked = True
    return games


def kind_of_preset(name: str) -> Kind:
    """Without playing up to it."""
    return _KINDS.get(name, CAMPAIGN)


def read_start(start: str) -> AnyContents:
    path = Path(start)
    if status(path) is None:
        raise BadInputError(f"--start {start}: there is no such file or preset. The presets: {LISTED}.")
    return starting_save(path) or read_save(path)
