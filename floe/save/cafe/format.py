"""What `cafe.json` holds. Money is in øre.

These structs are the stored format, and share nothing with the live world's. To change a field, add a
step to `CAFE_STEPS` in the migrations. `limits.py` says how large what grows may be.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from floe.save.difficulty import StoredDifficulty
from floe.save.moment import Moment

Whole = Annotated[int, Meta(ge=0)]
Stat = Annotated[int, Meta(ge=1, le=10)]
Line = Annotated[int, Meta(ge=-127, le=127)]


class StoredPiece(Struct):
    id: Whole
    kind: str
    x: int
    y: int
    turn: Annotated[int, Meta(ge=0, le=3)]


class StoredRoom(Struct):
    """The outermost tiles, and what stands on them."""

    west: Line
    south: Line
    east: Line
    north: Line
    pieces: list[StoredPiece]

    def __post_init__(self) -> None:
        if not (self.west <= 0 <= self.east and self.south <= 0 <= self.north):
            raise ValueError("the room must hold the tile 0, 0")


class StoredEmployee(Struct):
    id: Whole
    role: Literal["waiter", "chef"]
    name: Whole
    look: Whole
    pace: Stat
    skill: Stat
    loyalty: Stat
    wage: Whole = field(name="wage_ore")
    signing: Whole = field(name="signing_ore")
    raises: Whole
    plates: dict[str, Whole]
    idea: str


class StoredTrial(Struct):
    chef: Whole
    dish: str
    paid: Whole = field(name="paid_ore")


class StoredRecipes(Struct):
    known: list[str]
    card: list[str]
    failed_trials: dict[str, Whole]
    trial: StoredTrial | None
    next_trial_ms: Whole


class StoredBooks(Struct):
    takings: int = field(name="takings_ore")
    wages: int = field(name="wages_ore")
    ingredients: int = field(name="ingredients_ore")
    building: int = field(name="building_ore")
    hiring: int = field(name="hiring_ore")
    trials: int = field(name="trials_ore")
    covers: Whole
    walkouts: Whole
    turned_away: Whole


class StoredStats(Struct):
    since_ms: Whole
    covers: Whole
    walkouts: Whole
    tiles_walked: Whole
    sold: dict[str, Whole]
    sold_for_ore: dict[str, Whole]
    # A tile's x and y, and how often staff have stepped on it.
    steps: list[tuple[Line, Line, Whole]]


class CafeProgress(Struct):
    seed: int
    dice: dict[str, Whole]
    played_ms: Whole
    till_ore: int
    # The bills and tips of guests who have been served, which nobody has collected yet.
    owed_ore: Whole
    reputation_hundredths: Annotated[int, Meta(ge=0, le=10_000)]
    fame: Whole
    price_percent: Whole
    has_deed: bool
    next_id: Whole
    room: StoredRoom
    staff: list[StoredEmployee]
    candidates: Annotated[list[StoredEmployee], Meta(max_length=3)]
    recipes: StoredRecipes
    books: StoredBooks
    mornings: list[StoredBooks]
    stats: StoredStats
    waits_ms: list[Whole]
    # Left out on Standard.
    difficulty: StoredDifficulty | UnsetType = UNSET


class CafeContents(Struct):
    progress: CafeProgress
    moment: Moment | None = None
    # The steps of the tutorial that are done. None in a café that no tutorial has watched.
    lessons: list[str] | None = None
    saved_at: float = 0
