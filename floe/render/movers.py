"""Props that are placed afresh each frame: goods, fish, vehicles, tools."""

from collections import defaultdict
from collections.abc import Collection
from struct import Struct

from floe.kit.palette import WHITE, Color, rgb
from floe.render.library import Library
from floe.render.passes import casts_shadow, shadowed_node
from floe.render.profile import LOW
from floe.render.stage import Stage
from floe.render.table import Batch, Table

_ROW = Struct("3f4x 3f4x 3f4x 4f")
COPY_BYTES = _ROW.size
# Too small or too flat for a shadow to be worth a draw call.
_SHADOWLESS = frozenset(
    (
        "bar_stew",
        "bill",
        "bin_lid",
        "bobber",
        "caged_bulb",
        "cafe_cash",
        "cafe_empty_plate",
        "cafe_flames",
        "cafe_morsels",
        "cafe_ticket",
        "coin",
        "door_eyes",
        "door_lantern",
        "door_peephole",
        "flyer",
        "harpoon_bolt",
        "line",
        "matchbook",
        "pad_disc",
        "ring_lamp",
        "roulette_rake",
        "roulette_wheel",
        "slot_lever",
        "tank_fish",
        "tile_plate",
    )
) | {"wet_rice", "dry_rice", "fillet", "salt_fish", "mushroom", "bowl", "stew", "paddle"}

Scale = float | tuple[float, float, float]


def copy_at(
    x: float,
    y: float,
    z: float,
    h: float = 0,
    p: float = 0,
    r: float = 0,
    s: Scale = 1,
    tint: Color = WHITE,
    wash: float = 0,
) -> bytes:
    """One copy's row. `tint` colours the prop's tinted parts; `wash` fades all of it towards the tint."""
    (wide, deep, tall), (red, green, blue) = s if isinstance(s, tuple) else (s, s, s), rgb(tint)
    return _ROW.pack(x, y, z, h, p, r, wide, deep, tall, red, green, blue, wash)


class Movers:
    """One draw call a prop, however many copies there are."""

    def __init__(self, stage: Stage, library: Library) -> None:
        self._library, self._kit, self._backlog = library, stage.profile.kit, stage.backlog
        self.root = stage.scene.attach_new_node("movers")
        stage.shade(self.root, "movers")
        casts_shadow(self.root, "movers")
        self._table = Table(self.root, row_texels=4)
        self._batches: dict[tuple[str, bool], Batch] = {}
        self._copies: defaultdict[tuple[str, bool], list[bytes]] = defaultdict(list)

    def prepare(self, name: str, is_coarse: bool = False) -> Batch:
        """Build a prop's batch now rather than in the frame that first needs it."""
        if (key := (name, is_coarse)) not in self._batches:
            coarse = self._library.mesh(name, LOW.kit)
            mesh = coarse if is_coarse else self._library.mesh(name, self._kit)
            shadow = None if name in _SHADOWLESS or name.startswith("dish_") else coarse
            self._batches[key] = Batch(shadowed_node(self.root, name, mesh, shadow, "movers"))
            if not is_coarse:
                self._library.let_go_of([name])
        return self._batches[key]

    def reload(self, names: Collection[str]) -> None:
        for key in [key for key in self._batches if key[0] in names]:
            self._table.discard(self._batches.pop(key))

    def add(self, name: str, copies: bytes, *, is_coarse: bool = False) -> None:
        """Coarse copies have Low's mesh, whatever the profile."""
        self._copies[name, is_coarse and self._kit.high].append(copies)

    def flush(self) -> None:
        for key in self._copies.keys() - self._batches.keys():
            self._order(*key)
        batches = self._batches
        self._table.draw(
            {batches[key]: b"".join(rows) for key, rows in self._copies.items() if key in batches}
        )
        self._copies.clear()

    def _order(self, name: str, is_coarse: bool) -> None:
        kits = {LOW.kit} if is_coarse else {LOW.kit, self._kit}
        if all(self._library.has_made(name, kit) for kit in kits):
            self.prepare(name, is_coarse)
        else:
            self._backlog.order(
                (name, is_coarse),
                lambda: [self._library.mesh(name, kit) for kit in kits],
                lambda _: self.prepare(name, is_coarse),
            )
