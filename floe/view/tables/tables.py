"""Opens and closes a place's tables as the player comes and goes, and brings the camera in over them."""

import math

from floe.render.rect import Rect
from floe.sim.core.commands import WalkTo
from floe.sim.core.events import Event
from floe.sim.core.geometry import Circle, distance
from floe.view.camera import Camera
from floe.view.crew import Crew
from floe.view.motion import ahead
from floe.view.show import Show
from floe.view.tables.framing import fitted
from floe.view.tables.registry import TABLES
from floe.view.tables.stake import Stake
from floe.view.tables.table import Table

# A table is set up and drawn within this distance of its pad, which is looked into this often.
_NEAR_M, _LOOKS_EVERY_S = 24, 0.25
_STEP_BACK_M = 0.35


class Tables:
    def __init__(self, show: Show, crew: Crew) -> None:
        self._show, self._crew = show, crew
        self._spots = [
            (kind, pad) for kind in TABLES for pad in show.game.area.pads.values() if pad.does == kind.does
        ]
        self._made: dict[type[Table], Table] = {}
        self._stakes_left: dict[type[Table], Stake] = {}
        self._near: list[Table] = []
        self._dismissed: Table | None = None
        self.open: Table | None = None
        # The share of the window that the interface leaves for the table.
        self.room = Rect(0.03, 0.03, 0.94, 0.74)
        # The tables start from the world as it is, in which these have already happened.
        self._old_news = list(show.game.site.events)
        self._look_around()

    def hear(self, event: Event) -> None:
        if not any(event is old for old in self._old_news):
            for table in self._made.values():
                table.hear(event)

    def keep_the_stakes_of(self, earlier: "Tables") -> None:
        """Chips stay down through a trip to the other level, whose scene has tables of its own."""
        for kind, table in earlier._made.items():
            earlier._stakes_left[kind] = left = Stake(tuple)
            left.take_over(table.stake)
        self._stakes_left = earlier._stakes_left
        for kind in self._made:
            self._put_back_the_stake(kind)

    def leave(self) -> None:
        table, self._dismissed = self.open, self.open
        if table and table.steps_back and (pad := table.pad) and isinstance(pad.zone, Circle):
            east, north = ahead(table.facing, pad.zone.radius + _STEP_BACK_M)
            self._show.game.send(WalkTo(pad.at[0] + east, pad.at[1] + north))

    def ask_again(self) -> bool:
        """Brings back a table that was closed without walking off. False if there is none."""
        table, self._dismissed = self._dismissed, None
        return table is not None

    def attend(self, camera: Camera, is_free: bool) -> None:
        """Before the camera moves. The player is not `is_free` in a cut-scene, or while trying on a look."""
        if self._show.every(_LOOKS_EVERY_S):
            self._look_around()
        self._switch_to(self._wanted() if is_free else None)
        table, framing = self.open, self.open.framing if self.open else None
        camera.table, self._crew.stand = None, None
        self._show.is_at_a_table = framing is not None
        self._show.is_first_person = framing is not None and framing.stand is None
        if table and framing:
            framing = framing if camera.is_steady else table.closer or framing
            width, height = self._show.renderer.stage.size
            points, heading = map(table.at, framing.points), table.placing.heading + framing.heading
            camera.table = fitted(points, heading, framing.pitch, self.room, width / height)
            if framing.stand:
                self._crew.stand = table.at((*framing.stand, 0))[:2]
                self._crew.stands_facing = math.radians(table.placing.heading + framing.stands_facing)

    def draw(self) -> None:
        for table in self._made.values():
            table.timeline.advance(self._show.dt)
        for table in self._near:
            table.tags.clear()
            table.draw()
            table.speak()

    def _look_around(self) -> None:
        game, self._near = self._show.game, []
        for kind, pad in self._spots:
            # Its `until` is left out: a table that the setting has closed still has its wheel and its shoe.
            is_built = all(map(game.world.upgrades.has, pad.needed))
            if is_built and distance(pad.at, game.position) < _NEAR_M:
                if kind not in self._made:
                    self._made[kind] = kind(self._show, self._crew)
                    self._put_back_the_stake(kind)
                if self._made[kind] not in self._near:
                    self._near.append(self._made[kind])

    def _put_back_the_stake(self, kind: type[Table]) -> None:
        if left := self._stakes_left.pop(kind, None):
            self._made[kind].stake.take_over(left)

    def _wanted(self) -> Table | None:
        game = self._show.game
        inviting = [table for table in self._near if table.pad and table.invites()]
        if self._dismissed not in inviting:
            self._dismissed = None
        # One with a prop comes before a waiter who is passing it.
        table = min(inviting, key=lambda table: not table.prop, default=None)
        # Someone who is only walking across a pad does not want its table.
        has_stopped = table is self.open or game.player.is_still(game.now)
        return table if has_stopped and table is not self._dismissed else None

    def _switch_to(self, table: Table | None) -> None:
        if table is self.open:
            return
        if self.open:
            self.open.is_open, self.open.timeline.is_hurrying = False, True
            self.open.closed()
        self.open = table
        if table:
            if table.timeline.is_hurrying:
                table.timeline.finish()
            table.is_open, table.timeline.is_hurrying = True, False
            table.opened()
