"""Kanji for the interface. They are white, so that it can ink them."""

from floe.kit.mesh import Material, Mesh
from floe.kit.palette import WHITE
from floe.kit.props.brush import brushed
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


def _written(characters: str) -> Mesh:
    return brushed(characters, 1, WHITE, across=True, close_up=True).made_of(Material.GLOW)


@prop("icon_kanji_win", place="icons")
def kanji_win(kit: Kit) -> Mesh:
    return _written("勝")


@prop("icon_kanji_lose", place="icons")
def kanji_lose(kit: Kit) -> Mesh:
    return _written("負")


@prop("icon_kanji_entrance", place="icons")
def kanji_entrance(kit: Kit) -> Mesh:
    return _written("入場")
