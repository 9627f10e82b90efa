"""The Harbour Café."""

from collections.abc import Iterator

from floe.app.ears.cafe import CafeEars
from floe.app.host import Host
from floe.app.modes.mode import Mode
from floe.app.runner import Runner
from floe.app.start import Start, fresh_seed
from floe.lab.rebalance import rebalance_cafe
from floe.save.cafe.format import CafeContents
from floe.save.slot import CafeSlot
from floe.save.snapshot import capture
from floe.sim.cafe.events import Did, Edited, Fired, Hired, Searched, Smiled, Took
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import PresentDeed
from floe.sim.game import Rulebook
from floe.ui.cafe.dock import dock_extent
from floe.ui.cafe.hud import CafeDoors, CafeHud
from floe.ui.cafe.onlooker import Onlooker
from floe.ui.skins import SKINS
from floe.view.cafe.scene import CafeScene
from floe.view.cafe.scenery import CafeScenery

_WORTH_SAVING = (Edited, Searched, Hired, Fired)
# For a watcher who goes any faster, the routine of service is neither animated nor heard.
_ALL_SEEN_UP_TO, _ROUTINE = 4, (Did, Smiled, Took)


class CafeMode(Mode[Cafe]):
    def __init__(self, host: Host, game: Cafe, slot: CafeSlot, start: Start) -> None:
        super().__init__(host, game)
        self._slot = slot
        self._runner, self._scenery = Runner(start), host.sceneries[CafeScenery]
        self.scene = CafeScene(game, host.renderer, self._scenery, host.words)
        self.hud = self._make_hud(start.lessons)
        self._ears = CafeEars(host.sound)

    @classmethod
    def prepare(cls, host: Host, game: Cafe) -> Iterator[float]:
        most_side = max(game.house.rules.room.most_side, *game.world.room.bounds.size)
        return host.sceneries.build(CafeScenery, lambda: CafeScenery(host.renderer, host.words, most_side))

    @classmethod
    def loading_line(cls, game: Cafe) -> str:
        return "cafe"

    @property
    def is_watched(self) -> bool:
        return self._runner.is_watched

    @property
    def is_engrossing(self) -> bool:
        return self.hud.builder.is_open

    @property
    def kept_in(self) -> CafeSlot:
        return self._slot

    def simulate(self, dt: float) -> None:
        self.events = self._runner.run(self.game, dt, self.hud.speed)
        if self._runner.speed > _ALL_SEEN_UP_TO:
            self.events = [event for event in self.events if not isinstance(event, _ROUTINE)]

    def draw(self, dt: float) -> None:
        for event in self.events:
            self.scene.hear(event)
        self.scene.draw(self._runner.shown(self.game.now), dt)

    def draw_interface(self, live: bool) -> None:
        self.host.ui.skin = SKINS["cafe"]
        self.hud.hear(self.events)
        self.hud.draw(live)
        if live and not self.hud.tab:
            self._runner.draw_badge(self.host.ui, dock_extent(self.host.ui).height)

    def draw_news(self) -> None:
        self.host.news.draw(self.host.ui, self.hud.clear_of, self.is_held)

    def sound(self, dt: float) -> None:
        self._ears.listen(self.scene, self.events, self.hud.speed > 0, dt)

    def rebalance(self, rules: Rulebook) -> None:
        rebalance_cafe(self.game, rules)
        self.set_afresh()

    def set_afresh(self) -> None:
        camera, speed = self.scene.camera, self.hud.speed
        self.scene = CafeScene(self.game, self.host.renderer, self._scenery, self.host.words)
        self.scene.camera = camera
        self.hud = self._make_hud(self.hud.lessons)
        self.hud.speed = speed

    @property
    def is_worth_saving(self) -> bool:
        return not self._runner.bot and any(isinstance(event, _WORTH_SAVING) for event in self.events)

    def stored(self) -> tuple[CafeSlot, CafeContents]:
        contents = capture(self.game)
        contents.lessons = None if self.hud.lessons is None else list(self.hud.lessons)
        return self._slot, contents

    def leave(self) -> None:
        self._scenery.leave()

    def _make_hud(self, lessons: list[str] | None) -> CafeHud:
        host, is_watched = self.host, self._runner.is_watched
        doors = CafeDoors(host.pause, None if is_watched else self._start_over)
        cafe = Onlooker(self.game) if is_watched else self.game
        return CafeHud(host.ui, cafe, self.scene, host.news, doors, lessons)

    def _start_over(self) -> None:
        """The deed and what the tutorial has taught are kept."""
        host, game = self.host, Cafe.new(self.host.rules, fresh_seed()).at(self.game.difficulty)
        if self.game.world.has_deed:
            game.send(PresentDeed())
        host.start_over(self._slot)
        host.enter(lambda: CafeMode(host, game, self._slot, Start(game, self.hud.lessons)))
