import panda3d.core as p3
import pytest

from floe.render.canvas import Canvas
from floe.render.glyphs import Glyphs


@pytest.fixture(scope="module")
def glyphs():
    return Glyphs()


def test_painting_again_gives_the_same_marks_and_is_only_done_afresh_after_a_change(glyphs):
    kept, fresh, painted = Canvas(p3.NodePath("kept"), glyphs), Canvas(p3.NodePath("fresh"), glyphs), []

    def paint(canvas, words):
        painted.append(canvas)
        canvas.panel(0, 0, 40, 20, "ffffff")
        canvas.text(words, 0, 0, 12, "000000")

    # Words, where the layer is, how faded, and whether it must be painted afresh.
    for words, x, opacity, is_new in [
        ("12", 0, 1, True),
        ("12", 0, 1, False),
        ("13", 0, 1, True),
        ("13", 5, 1, True),
        ("13", 5, 0.5, True),
        ("13", 5, 0.5, False),
        ("12", 0, 1, True),
    ]:
        painted.clear()
        with kept.layer(x, opacity=opacity), fresh.layer(x, opacity=opacity):
            kept.again(paint, kept, words)
            paint(fresh, words)
        kept.flush()
        fresh.flush()
        assert kept.last_painted == fresh.last_painted
        assert (kept in painted) == is_new
