"""The cellar's scenery: lit rooms in dark rock, where no season reaches."""

import math
from collections.abc import Iterator, Sequence

from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box
from floe.sim.core.world import Upgrades
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW
from floe.view.cellar.bedrock import bedrock
from floe.view.cellar.hollows import hollows
from floe.view.cellar.house.hall import survey_stands
from floe.view.cellar.kerb import kerbs
from floe.view.cellar.lighting import TO_THE_LAMPS, washes, with_own_glow
from floe.view.cellar.masonry import built
from floe.view.cellar.undertow.outlook import Outlook
from floe.view.joinery import Joinery
from floe.view.pieces import placed
from floe.view.scenery import Scenery
from floe.view.yard import fingerprint_of

# Summer is the season that lays nothing on a prop.
_SUMMER = (0, 0, 1, 0)
_UNDERTOW_SHARE = 0.4


class CellarScenery(Scenery):
    """None of its meshes is made until it is prepared or entered, nor the Undertow's until the matchbook."""

    def __init__(self, renderer: Renderer, cellar: Cellar) -> None:
        library, self._cellar = renderer.library, cellar
        pieces = [with_own_glow(placed(placing, library)) for placing in cellar.props]
        pieces += [*built(cellar, library), *kerbs(cellar)]
        # Rock is never hidden: away from the rooms that are lit, it is lost in the dark.
        self._can_hide = range(len(pieces))
        pieces += bedrock(cellar)
        super().__init__(
            renderer,
            Level("cellar", is_underground=True),
            cellar,
            pieces,
            cellar.middle,
            made_from=f"cellar {fingerprint_of(cellar)}",
        )
        self._undertow = {number for number, piece in enumerate(pieces) if UNDERTOW in piece.when.needed}
        self._outlook, self._has_undertow = Outlook(), False

    @property
    def is_built(self) -> bool:
        return self._joinery is not None

    def build(self) -> Iterator[float]:
        yield from (0 for _ in survey_stands())
        joinery, with_undertow = self._new_joinery(), self._upgrades.has(UNDERTOW)
        share = 1 - _UNDERTOW_SHARE * with_undertow
        rest = [one for one in range(len(self._pieces)) if one not in self._undertow]
        yield from (done * share for done in joinery.join(rest))
        if with_undertow:
            yield from (share + done * (1 - share) for done in joinery.join(sorted(self._undertow)))
        self._put_up(joinery)
        self._has_undertow = with_undertow
        super().show(self._upgrades)

    def prepare(self, seconds: float) -> None:
        """Build a little of it, so that the way down need not wait. Once it is built, this costs nothing."""
        self._find_work()
        self._prepare(seconds)

    def lacks_any_of(self, upgrades: Upgrades) -> bool:
        return not self._joinery or (not self._has_undertow and upgrades.has(UNDERTOW))

    def finish(self, upgrades: Upgrades) -> Iterator[float]:
        """Do what showing these upgrades would have to wait for, yielding the share done."""
        self._upgrades = upgrades
        while self.lacks_any_of(upgrades):
            self._find_work()
            yield from self._preparing or ()
            self._preparing = None

    def rebuild(self) -> Iterator[float]:
        """For a new profile. If it has yet to be needed, any start that was made is thrown away."""
        self._preparing = None
        return self.build() if self.is_built else iter(())

    def enter(self) -> None:
        if not self.is_built:
            self.prepare(math.inf)
        super().enter()

    def show(self, upgrades: Upgrades, *, animated: bool = False) -> None:
        super().show(upgrades, animated=animated)
        while self.is_entered and upgrades.has(UNDERTOW) and not self._has_undertow:
            self.prepare(math.inf)

    def leave_out(self, hidden: Outlook) -> None:
        if hidden != self._outlook:
            self._outlook = hidden
            self._shut_in[self._can_hide] = [
                hidden.hides(self._pieces[one].foot[:2]) for one in self._can_hide
            ]
            self._refresh(at_once=True)

    def _find_work(self) -> None:
        if not self._joinery:
            self._preparing = self._preparing or self.build()
        elif not self._has_undertow and any(map(self._upgrades.has, (MATCHBOOK, UNDERTOW))):
            self._preparing = self._preparing or self._dig_out_the_undertow(self._joinery)

    def _dig_out_the_undertow(self, joinery: Joinery) -> Iterator[float]:
        yield from joinery.join(sorted(self._undertow))
        self._has_undertow |= joinery is self._joinery
        self._refresh(at_once=True)

    @property
    def _seasons(self) -> Sequence[float]:
        return _SUMMER

    def _set_mood(self) -> None:
        stage = self._renderer.stage
        stage.mood.blend(_SUMMER, dusk=1, rain=0)
        stage.mood.move_sun(TO_THE_LAMPS)

    def _rooms(self) -> list[Box]:
        boxes = (room.box for room in hollows(self._cellar).values() if room.stands(self._upgrades))
        return [box for box in boxes if not self._outlook.hides(box.middle)]

    def _survey(self) -> None:
        super()._survey()
        if self.is_entered:
            self._renderer.stage.lamps.set_washes(washes(self._cellar, self._upgrades))
