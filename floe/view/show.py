"""What the parts of a scene share, and what they hand on to the UI and the sound."""

from collections.abc import Callable
from dataclasses import dataclass, field

from floe.content.text import Words
from floe.kit.palette import WHITE, Color
from floe.render.crowd import Pose
from floe.render.renderer import Renderer
from floe.sim.core.geometry import Point, between, distance
from floe.sim.core.map import Placing
from floe.sim.core.seasons import Season
from floe.sim.core.units import Money
from floe.sim.game import Game
from floe.view.cellar.undertow.outlook import Outlook
from floe.view.effects import Effects
from floe.view.flights import Flights
from floe.view.motion import Vector, ahead
from floe.view.prompter import Prompter
from floe.view.scenery import Scenery
from floe.view.story.director import Director
from floe.view.story.script import Dial

# A close-up is kept clear within a circle: how far in front of the player its middle is, and its radius.
_CLEARING_AHEAD_M, _CLEARING_M = 2.0, 3.4
FLOATER_S = 1.3


@dataclass(slots=True)
class Bubble:
    """Over someone's head, for this frame. With no good, it is a face alone; with no count, one dish."""

    at: Vector
    face: str
    good: str = ""
    count: int = 0
    patience: float | None = None
    size: float = 1
    # A word beside the face, from a worker who is kept waiting.
    note: str = ""
    # Narrow enough for people who sit shoulder to shoulder.
    is_narrow: bool = False


@dataclass(slots=True)
class Speech:
    """Words over someone's head, for this frame."""

    at: Vector
    text: str
    size: float = 1
    # The speaker's head, in a close-up. There the words are larger, and may hang beside it.
    close_to: Vector | None = None


@dataclass(slots=True)
class Floater:
    """Rises from a spot and fades."""

    at: Vector
    text: str = ""
    icon: str = ""
    color: Color = WHITE
    stars: int = 0
    age: float = 0


@dataclass(kw_only=True)
class Staging:
    """What a scene has in any mode."""

    renderer: Renderer
    words: Words
    effects: Effects
    flights: Flights = field(default_factory=Flights)
    bubbles: list[Bubble] = field(default_factory=list)
    speeches: list[Speech] = field(default_factory=list)
    floaters: list[Floater] = field(default_factory=list)
    # Sounds that no event stands behind, such as footsteps.
    cues: list[tuple[str, Vector]] = field(default_factory=list)
    # The game's clock in milliseconds, between ticks; the scene's own in seconds; and this frame's length.
    now: float = 0
    time: float = 0
    dt: float = 0

    def begin_frame(self, now: float, dt: float) -> None:
        self.now, self.dt = now, dt
        self.effects.time = self.time = self.time + dt
        self.bubbles.clear()
        self.speeches.clear()
        for floater in self.floaters:
            floater.age += dt
        self.floaters = [floater for floater in self.floaters if floater.age < FLOATER_S]

    def every(self, seconds: float, offset: float = 0) -> bool:
        """True in one frame of each period."""
        return (self.time + offset) // seconds != (self.time + offset - self.dt) // seconds

    def ground(self, x: float, y: float) -> float:
        return 0

    def over(self, spot: Point, metres: float = 0) -> Vector:
        """So far above the floor."""
        return (*spot, self.ground(*spot) + metres)

    def is_in_view(self, x: float, y: float, z: float = 0, margin: float = 0.2) -> bool:
        across, down = self.renderer.stage.project(x, y, z)
        return -margin < across < 1 + margin and -margin < down < 1 + margin * 1.5


@dataclass
class Show(Staging):
    """The campaign's."""

    game: Game
    scenery: Scenery
    season: Season
    # The top of each stock by its name, and each customer by their id, wherever they are now.
    tops: dict[str, Callable[[], Vector]] = field(default_factory=dict)
    people: dict[int, Pose] = field(default_factory=dict)
    # What the scenery must not hide: the player, except during a show.
    watched: Point = (0, 0)
    # Until then, on the scene's clock, the player counts as being in a crowd.
    crowded_until: float = 0
    # Where the player stands and which way the camera is, while it is in close.
    close_up: tuple[Point, float] | None = None
    # The camera is in close over a table, where the pads would only be in the way.
    is_at_a_table: bool = False
    # The camera is the player's own eyes, so their figure is left out, and whoever is at their elbow.
    is_first_person: bool = False
    # Whom a cut-scene is drawing itself: `chef`, `fugu`.
    cast: set[str] = field(default_factory=set)
    director: Director | None = None
    # While a cut-scene holds the rules still, the cellar winds down: whoever is walking is drawn going on
    # to where they were bound, and waits there until the rules catch up. This is how far it has come to
    # rest, from 0 to 1.
    lull: float = 0
    # Whether the club's doors have yet to open for the first time, and what is not being drawn.
    is_smoky: bool = False
    outlook: Outlook | None = None
    # How hard the ground is shaking, from 0 to 1. It dies away by itself.
    shake: float = 0
    # How far the Undertow's tune is ahead of the scene's clock. See `house_band.py`.
    band_ahead_s: float = 0
    prompter: Prompter = field(default_factory=Prompter)
    # Those of the Family who have introduced themselves.
    met: frozenset[str] = frozenset()

    @property
    def winding_s(self) -> float:
        """How much further ahead of the rules a walker gets in this frame."""
        return self.dt if self.director and self.lull else 0

    def dial(self, name: Dial) -> float:
        return self.director.dial(name) if self.director else 0

    def is_in_view(self, x: float, y: float, z: float = 0, margin: float = 0.2) -> bool:
        return Staging.is_in_view(self, x, y, z, margin) and self.is_within_sight(x, y)

    def is_within_sight(self, x: float, y: float) -> bool:
        """Not in a part of the cellar that is being left out, wherever the camera points."""
        return not (self.outlook and self.outlook.hides((x, y)))

    def price(self, money: Money) -> str:
        """In chips below the dock, where it goes beside the chip's icon."""
        if self.game.is_below:
            return self.words.chips(money, self.game.rules.balance.cellar.chip, round_up=True)
        return self.words.price(money)

    def person(self, identity: int) -> Vector | None:
        pose = self.people.get(identity)
        return (pose.x, pose.y, 0.9) if pose else None

    def ground(self, x: float, y: float) -> float:
        return self.game.area.height_at((x, y))

    def floor_under(self, across: float, down: float) -> Point:
        """The spot on the floor that is seen at a point of the window, whatever its height."""
        stage, upgrades = self.renderer.stage, self.game.world.upgrades
        (x, y, z), far = stage.camera.get_pos(), stage.ground_under(across, down)
        shares = [1.0]
        for floor in self.game.area.raised_floors:
            above, below = z - floor.height_at((x, y)), floor.height_at(far)
            share = above / (above + below) if above > 0 and below > 0 else 1
            if floor.stands(upgrades) and floor.box.holds(between((x, y), far, share)):
                shares.append(share)
        return between((x, y), far, min(shares))

    def tile(self, name: str) -> Vector:
        x, y = self.game.area.tile_at(name, self.game.world.upgrades)
        return x, y, self.ground(x, y) + 0.05

    def is_showing(self, placing: Placing) -> bool:
        """In place, and neither faded away to show the player nor shut in under a roof."""
        is_faded = placing.fades_over is not None and placing.fades_over.holds(self.watched)
        return not is_faded and self.scenery.is_in_place(placing) and not self.scenery.is_shut_in(placing)

    def is_in_shot(self, x: float, y: float, z: float = 0, margin: float = 0.2) -> bool:
        """In view, and not in the way of a close-up."""
        if self.close_up:
            player, to_camera = self.close_up
            east, north = ahead(to_camera, _CLEARING_AHEAD_M)
            if distance((x - east, y - north), player) < _CLEARING_M:
                return False
        return self.is_in_view(x, y, z, margin)
