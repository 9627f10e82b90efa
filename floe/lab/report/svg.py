"""Turns a matplotlib drawing into markup for the page, once for a wide screen and once for a narrow one."""

import io
import re
from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup, escape
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from floe.lab.report.pens import INK, MUTED, RULE

# In points, which the page shows at about a pixel each.
_WIDTHS = {"wide": 940, "narrow": 350}
_STYLE: dict[str, Any] = {
    # Text stays text: it can be selected and searched, and a dollar sign is not mathematics.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 12,
    "text.color": INK,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.left": False,
    "legend.frameon": False,
}
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
# Names that nothing refers to, and that would repeat from chart to chart; and the font, which is the page's.
_NEEDLESS = re.compile(r'(?<=<g) id="[^"]*"|font-family: [^;"]*;?')
_LONG_DECIMAL = re.compile(r"(\d\.\d\d)\d{4}\b")


def tip_id(index: int) -> str:
    """For the artist that shows this one of a chart's tips when it is pointed at."""
    return f"tip-{index}"


def chart(
    name: str, says: str, height: float, draw: Callable[[Axes, bool], None], tips: Sequence[str] = ()
) -> Markup:
    """`name` is unique in the page, `says` is for a screen reader, and `draw` is told if it is narrow."""
    versions = []
    for size, width in _WIDTHS.items():
        narrow = size == "narrow"
        with style.context(
            ["default", _STYLE, {"svg.hashsalt": name + size, "font.size": 12 - 1.5 * narrow}]
        ):
            figure, text = Figure((width / 72, height / 72), layout="constrained"), io.StringIO()
            draw(figure.add_subplot(), narrow)
            figure.savefig(text, format="svg", transparent=True, metadata=_NO_METADATA)
        inside = text.getvalue().partition("<svg")[2].partition(">")[2]
        for index, tip in enumerate(tips):
            inside = inside.replace(f'<g id="{tip_id(index)}">', f"<g><title>{escape(tip)}</title>")
        opening = Markup('<svg class="chart {}" viewBox="0 0 {} {}" role="img" aria-label="{}">')
        compact = _LONG_DECIMAL.sub(r"\1", _NEEDLESS.sub("", " ".join(inside.split())))
        # matplotlib has escaped the text.
        versions.append(opening.format(size, width, height, says) + Markup(compact))
    return Markup("").join(versions)
