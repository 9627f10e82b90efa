"""The campaign's scenery, which the title screen shares: the shore, and the cellar under it."""

from collections.abc import Iterator, Set

from floe.content.rulebook import load_cellar
from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.sim.game import Game, Rulebook
from floe.view.cellar.scene import CellarScene
from floe.view.cellar.scenery import CellarScenery
from floe.view.scene import Scene
from floe.view.shore.scene import MOVING_PROPS, ShoreScene
from floe.view.shore.scenery import ShoreScenery

_SHORE_SHARE = 0.9


class Island:
    def __init__(self, renderer: Renderer, rules: Rulebook, words: Words) -> None:
        self._renderer, self._words, balance = renderer, words, rules.balance
        first_stage = [*balance.market.tiles, *balance.market.tracks, *balance.landmarks]
        self.shore = ShoreScenery(renderer, rules.shore, first_stage)
        self.cellar = CellarScenery(renderer, load_cellar())

    def build(self) -> Iterator[float]:
        """The cellar is left until it is needed."""
        yield from (0 for _ in self.cellar.rebuild())
        yield from (share * _SHORE_SHARE for share in self.shore.build())
        for index, name in enumerate(MOVING_PROPS):
            self._renderer.movers.prepare(name)
            yield _SHORE_SHARE + (1 - _SHORE_SHARE) * index / len(MOVING_PROPS)

    def work_left(self, game: Game) -> Iterator[float]:
        """On the level that the player is on, before it can be shown. Yields the share done."""
        self._mothball_the_other_level(game)
        return (self.cellar if game.is_below else self.shore).finish(game.world.upgrades)

    def reload(self, props: Set[str]) -> None:
        self.shore.reload(props)
        self.cellar.reload(props)

    def scene(self, game: Game) -> Scene:
        self._mothball_the_other_level(game)
        if game.is_below:
            return CellarScene(game, self._renderer, self.cellar, self._words)
        return ShoreScene(game, self._renderer, self.shore, self._words)

    def _mothball_the_other_level(self, game: Game) -> None:
        (self.shore if game.is_below else self.cellar).mothball()
