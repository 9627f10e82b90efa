"""Letters a subject's signs."""

from collections import defaultdict

from floe.content.text import Words
from floe.render.canvas import CENTRE, Canvas
from floe.sim.core.units import CENTS
from floe.viewer.subject import Subject

_UNITS_A_LINE = 20
_ANY_PRICE = 12 * CENTS


def letter(decals: Canvas, words: Words, subject: Subject) -> None:
    for sign in subject.signs:
        text = words.lines[f"signs.{sign.text}"].format_map(
            defaultdict(lambda: words.price(_ANY_PRICE), words.names)
        )
        height = min(sign.size, sign.width / decals.width(text, 1))
        decals.lay_in_world(
            subject.turned(sign.at), subject.heading + sign.heading, sign.tilt, height / _UNITS_A_LINE
        )
        decals.text(text, 0, 0, _UNITS_A_LINE, sign.color, CENTRE)
