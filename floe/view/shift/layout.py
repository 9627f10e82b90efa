"""Where everything goes on the screen. The props are fitted to these boxes, so a tap hits what it shows."""

from dataclasses import dataclass

from floe.render.rect import Rect
from floe.sim.shift.stations import FISH

RACK, KNIFE, BOARD = "rack", "knife", "board"

# The rack's front, below its three fish, as a share of its height.
_RACK_FRONT = 0.3
# The part of the board that the ingredients line up on, as shares of its width and height.
_ROW_WIDTH, _ROW_TOP, _ROW_HEIGHT, _WIDEST_PLACE = 0.86, 0.04, 0.56, 0.25


@dataclass(frozen=True)
class _Plan:
    """An arrangement, drawn for one size. It stretches to fill a window, up to `most`."""

    size: tuple[float, float]
    most: tuple[float, float]
    counter_top: float
    chef: tuple[float, float]
    boxes: dict[str, Rect]


_WIDE = _Plan(
    size=(1280, 720),
    most=(1480, 1150),
    counter_top=272,
    chef=(300, 260),
    boxes={
        "card": Rect(450, 296, 380, 150),
        "rice": Rect(50, 206, 310, 252),
        "nori": Rect(50, 474, 300, 186),
        KNIFE: Rect(842, 286, 240, 132),
        "avocado": Rect(1090, 282, 176, 136),
        RACK: Rect(912, 438, 352, 222),
        BOARD: Rect(384, 468, 512, 198),
    },
)
_TALL = _Plan(
    size=(900, 1600),
    most=(1300, 2000),
    counter_top=520,
    chef=(400, 348),
    boxes={
        "card": Rect(170, 544, 560, 216),
        "rice": Rect(40, 764, 350, 282),
        "nori": Rect(50, 1060, 330, 186),
        KNIFE: Rect(402, 796, 252, 156),
        "avocado": Rect(660, 780, 228, 172),
        RACK: Rect(436, 982, 450, 254),
        BOARD: Rect(90, 1266, 720, 252),
    },
)
# Taller than this for its width, a window takes the tall plan.
_TALL_FROM = 1.15
# Where the chef stands when an enlarged order has his place, as a share of the width, and his size there.
_ASIDE, _ASIDE_SIZE = 0.89, 0.84


class Layout:
    """For a window of this size, in whatever units it is given in."""

    def __init__(self, width: float, height: float, chef_is_aside: bool = False) -> None:
        self.size, self.chef_is_aside = (width, height), chef_is_aside
        self.is_tall = height > width * _TALL_FROM
        plan = _TALL if self.is_tall else _WIDE
        (drawn_width, drawn_height), (most_width, most_height) = plan.size, plan.most
        fitting = min(width / drawn_width, height / drawn_height)
        across = min(width, most_width * fitting) / drawn_width
        down = min(height, most_height * fitting) / drawn_height
        left, top = (width - across * drawn_width) / 2, height - down * drawn_height
        boxes = {
            name: Rect(left + box.left * across, top + box.top * down, box.width * across, box.height * down)
            for name, box in plan.boxes.items()
        }
        self.counter_top = top + plan.counter_top * down
        self.card, self.rack, self.board = boxes["card"], boxes[RACK], boxes[BOARD]
        # The chef keeps his proportions, however the window is stretched.
        wide, tall = (side * min(across, down) * (_ASIDE_SIZE if chef_is_aside else 1) for side in plan.chef)
        self.chef = Rect.centred(
            width * (_ASIDE if chef_is_aside else 0.5), self.counter_top - tall / 2, wide, tall
        )
        shelf = self.rack._replace(height=self.rack.height * (1 - _RACK_FRONT))
        # Each ingredient's source, the rack's front, the knife station and the board. None overlaps another.
        self.targets: dict[str, Rect] = {
            **{name: boxes[name] for name in ("rice", "nori", "avocado")},
            **dict(zip(FISH, shelf.columns(len(FISH), 0), strict=True)),
            RACK: self.rack._replace(top=shelf.bottom, height=self.rack.bottom - shelf.bottom),
            KNIFE: boxes[KNIFE],
            BOARD: self.board,
        }

    def on_board(self, count: int) -> list[Rect]:
        """The places of that many ingredients, first to last. They lie within the board's own box."""
        board = self.board
        width = board.width * min(_WIDEST_PLACE, _ROW_WIDTH / max(count, 1))
        top, height = board.top + board.height * _ROW_TOP, board.height * _ROW_HEIGHT
        return [Rect(board.x + (place - count / 2) * width, top, width, height) for place in range(count)]
