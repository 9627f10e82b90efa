"""What the mouse means: a pad, when it is on the pad, on the thing that the pad works, or on its arrow."""

from collections.abc import Iterator
from functools import partial
from math import dist
from typing import NamedTuple

from floe.sim.core.geometry import Box, Point, between
from floe.sim.core.pads import Pad
from floe.view.guide import ARROW_TOP_M, arrow_lift
from floe.view.show import Show

_SNAP_TO_PAD_M, _ARROW_M = 0.9, 1.1
# The waiter's pad is the whole of the salon's carpet.
_UNMARKED = "champagne"


class Worked(NamedTuple):
    """A prop that is worked from the nearest pad that `does` this."""

    does: str
    height_m: float
    # East-west and north-south, for one that is not `solid`.
    size: tuple[float, float] = (0, 0)


WORKED = {
    "rod_stand": Worked("tend", 1.2),
    "pile_tray": Worked("take", 0.9),
    "stall": Worked("put", 2.6),
    "drive_up": Worked("put", 2.4),
    "bin": Worked("toss", 1.1),
    "her_house": Worked("visit", 3.5),
    "scooter_statue": Worked("visit", 2.6),
    "kitchen_line": Worked("put", 1.2),
    "register": Worked("collect", 1.5),
    "kiosk": Worked("collect", 2.4),
    "rice_pallet": Worked("take", 0.9),
    "fertilizer_shed": Worked("menu", 2.4),
    "roulette_table": Worked("roulette", 1.0),
    "blackjack_table": Worked("blackjack", 1.0),
    "slot_machine": Worked("slots", 2.0),
    "ladder": Worked("climb", 4.0),
    "fugu_desk": Worked("talk", 2.4),
    "chanko_pot": Worked("cook", 1.5),
    "pot_ledge": Worked("cook", 1.0),
    "bowl_counter": Worked("take", 1.1),
    "soup_bar": Worked("put", 1.0, (3.6, 3.6)),
    "oil_drum": Worked("toss", 1.0),
    "craft_bench": Worked("menu", 1.6),
    "gong": Worked("gong", 2.4),
    "undertow_door": Worked("knock", 2.4, (1.8, 0.4)),
    "rice_store": Worked("scoop", 1.1),
    "fish_store": Worked("scoop", 1.1),
    "rice_rack": Worked("work", 1.5),
    "steam_basket": Worked("work", 1.5),
    "salt_barrel": Worked("work", 1.1),
    "smokehouse": Worked("work", 1.5),
    "mushroom_bed": Worked("work", 0.7),
    "grow_shelf": Worked("work", 1.4),
    "club_bar": Worked("drink", 1.2),
    "harry_desk": Worked("loan", 1.4),
    "monte_table": Worked("monte", 1.2),
    "eddie_table": Worked("fix", 1.2),
}
# No prop is further than this from its pad, which may have closed while the prop stays.
_FURTHEST_M = 9.0


class _Target(NamedTuple):
    box: Box
    floor_m: float
    top_m: float
    pads: list[Point]


class Aiming:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._pads: list[Pad] = []
        self._targets: list[_Target] = []

    def pad_under(self, across: float, down: float, guide_to: Point | None = None) -> Point | None:
        """The middle of the pad that is meant by a point of the window."""
        show, spot = self._show, self._show.floor_under(across, down)
        # The site makes a new list whenever something is bought.
        if (pads := show.game.site.jobs_of(Pad)) is not self._pads:
            self._pads, self._targets = pads, list(self._worked_props(pads))
        away, nearest = min((dist(pad.at, spot), pad.at) for pad in pads if pad.does != _UNMARKED)
        if away < _SNAP_TO_PAD_M:
            return nearest
        return self._first_hit(across, down, [*self._targets, *self._arrow(guide_to)])

    def _first_hit(self, across: float, down: float, targets: list[_Target]) -> Point | None:
        stage = self._show.renderer.stage
        (x, y, z), far = stage.camera.get_pos(), stage.ground_under(across, down)
        hits = []
        for box, floor_m, top_m, pads in targets:
            if span := box.crossing((x, y), far):
                enters, leaves = max(span[0], 1 - top_m / z), min(span[1], 1 - floor_m / z)
                if enters < leaves:
                    hits.append((enters, pads))
        if not hits:
            return None
        share, pads = min(hits)
        return min(pads, key=partial(dist, between((x, y), far, share)))

    def _worked_props(self, every_pad: list[Pad]) -> Iterator[_Target]:
        game = self._show.game
        for placing in game.area.props:
            if (worked := WORKED.get(placing.prop)) and placing.stands(game.world.upgrades):
                spots = (pad.at for pad in every_pad if pad.does == worked.does)
                if pads := [at for at in spots if dist(at, placing.at) < _FURTHEST_M]:
                    box, floor_m = (
                        Box.around(placing.at, *(placing.solid or worked.size)),
                        self._show.ground(*placing.at),
                    )
                    yield _Target(box, floor_m, floor_m + worked.height_m, pads)

    def _arrow(self, over: Point | None) -> Iterator[_Target]:
        if over:
            floor_m, box = self._show.ground(*over), Box.around(over, _ARROW_M, _ARROW_M)
            yield _Target(box, floor_m, floor_m + ARROW_TOP_M + arrow_lift(self._show, over), [over])
