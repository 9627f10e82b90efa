"""The names that carry a vertex's tag through a modelling program.

A material's name starts with what it is made of, and may add a slot and snow: `gloss tinted snow60`.
An object's name says which limb it moves with.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from floe.kit.mesh import TINTED, Material
from floe.kit.palette import Color

# The material's slot and amount vary from point to point, as the U and V of this UV map.
GRADED, GRADES = "graded", "TEXCOORD_1"
# The material multiplies vertex colours by a colour or a texture of its own, on purpose.
PAINTED = "painted"
# Their slot is a quantity, and names no colour of a palette.
MEASURED = {Material.FOLIAGE, Material.LITTER, Material.FLAG, Material.BULB, Material.GROUND}
GLOWING = (Material.GLOW, Material.BULB)

_MATERIALS = {material.name.lower(): material for material in Material}
_LEAF = "6fae54"


@dataclass(frozen=True)
class Tag:
    """The bytes that every vertex of a surface has."""

    material: Material | None = None
    slot: int = 0
    limb: int = 0
    amount: int = 0
    graded: bool = False


@dataclass(frozen=True, eq=False)
class Legend:
    """The words for one kind of subject. A number with no word is written `limb3` or `slot7`."""

    limbs: Mapping[str, int] = field(default_factory=dict)
    slots: Mapping[str, int] = field(default_factory=dict)
    # A slot that is a part of a face, and not a colour, is named by its object.
    slots_are_objects: bool = False
    # What the tag's last byte measures.
    amount: str = "snow"
    # What other programs show in place of each slot's colour.
    previews: Mapping[int, Color] = field(default_factory=dict)

    def read(self, material_name: str, object_names: Sequence[str]) -> Tag:
        """`object_names` runs from the object itself up through its parents."""
        # Only as its first word, or a stranger's `Cherry Blossom` would vanish for three seasons.
        made_of = _MATERIALS.get(_words(material_name).split("_")[1])
        percent = _numbered(self.amount, [material_name])
        slot_names = [*object_names, material_name] if self.slots_are_objects else [material_name]
        return Tag(
            made_of,
            _find(self.slots, slot_names) or _numbered("slot", slot_names),
            _find(self.limbs, object_names) or _numbered("limb", object_names),
            amount_of(min(percent, 100)),
            has_word(material_name, GRADED),
        )

    def material_name(self, tag: Tag, glow: Color | None = None) -> str:
        words = [(tag.material or Material.MATTE).name.lower()]
        if tag.slot and not self.slots_are_objects:
            words.append(_word({} if tag.material in MEASURED else self.slots, tag.slot, "slot"))
        if tag.amount:
            words.append(f"{self.amount}{percent_of(tag.amount)}")
        return " ".join(filter(None, [*words, GRADED if tag.graded else None, glow]))

    def object_name(self, tag: Tag) -> str:
        """Empty where there is nothing to say."""
        words = [_word(self.limbs, tag.limb, "limb")] if tag.limb or 0 in self.limbs.values() else []
        if tag.slot and self.slots_are_objects:
            words.append(_word(self.slots, tag.slot, "slot"))
        return " ".join(words)

    def preview(self, tag: Tag) -> Color | None:
        """A stand-in for the colour that the game supplies. Such a material's base colour is not read."""
        if tag.material in (Material.FOLIAGE, Material.LITTER):
            return _LEAF
        return None if tag.material in MEASURED else self.previews.get(tag.slot)


PROPS = Legend(slots={"tinted": TINTED})


def has_word(name: str, word: str) -> bool:
    return f"_{word}_" in _words(name)


def amount_of(percent: int) -> int:
    return percent * 255 // 100


def percent_of(amount: int) -> int:
    return -(-amount * 100 // 255)


def _words(name: str) -> str:
    """`Arm.L 2` is `_arm_l_2_`."""
    return re.sub(r"[^a-z0-9]+", "_", f" {name} ".lower())


def _find(known: Mapping[str, int], names: Sequence[str]) -> int | None:
    """The first known word in the first name that has one."""
    for words in map(_words, names):
        if found := [word for word in known if f"_{word}_" in words]:
            return known[min(found, key=lambda word: (words.index(f"_{word}_"), -len(word)))]
    return None


def _numbered(word: str, names: Sequence[str]) -> int:
    found = re.search(rf"_{word}(\d{{1,3}})_", "".join(map(_words, names)))
    return min(int(found[1]), 255) if found else 0


def _word(known: Mapping[str, int], number: int, otherwise: str) -> str:
    return next((word for word, value in known.items() if value == number), f"{otherwise}{number}")
