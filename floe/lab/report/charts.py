"""The report's charts. All of them have game minutes across."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import fill

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import FixedLocator, FuncFormatter, LogLocator, MaxNLocator, NullLocator

from floe.lab.report import series
from floe.lab.report.pens import ALARM, INK, MUTED, Pen
from floe.lab.report.series import Band, Buying
from floe.lab.report.svg import chart, tip_id
from floe.lab.run import Run
from floe.lab.sweep import wording
from floe.lab.worth import Worth

_PAYBACK_TICKS: dict[float, str] = {
    10: "10 s",
    60: "1 min",
    600: "10 min",
    3600: "1 hour",
    36_000: "10 hours",
}
_SOONEST_S, _SLOWEST_S, _NEVER_S = 3, 60_000, 200_000


@dataclass(frozen=True)
class Timescale:
    minutes: float
    # The baseline's, by name, in minutes.
    milestones: dict[str, float]

    def rule(self, axes: Axes, narrow: bool) -> None:
        axes.set_xlim(0, self.minutes)
        axes.set_xlabel("Minutes of play")
        axes.xaxis.set_major_locator(MaxNLocator(5 if narrow else 12, steps=[1, 2, 3, 5, 10]))
        # A name that would run into the last one goes on the line above.
        free_from, place = [-self.minutes] * len(self.milestones), axes.get_xaxis_transform()
        for name, minute in self.milestones.items():
            axes.axvline(minute, color=MUTED, linewidth=0.7, linestyle=(0, (2, 3)), zorder=1)
            room = len(name) * self.minutes / (38 if narrow else 135)
            left = min(minute - room / 2, self.minutes - room)
            line = next(line for line, free in enumerate(free_from) if free <= left)
            above = (0, 4 + 12 * line)
            axes.annotate(
                name, (left + room / 2, 1), above, place, "offset points", ha="center", size="small"
            )
            free_from[line] = left + room


def income(scale: Timescale, bands: dict[Pen, Band], money: Callable[[float], str]) -> Markup:
    """A minute with no takings lies on the floor, since a log scale has no zero."""
    shown = np.concatenate([edge for band in bands.values() for edge in (band.least, band.most)])
    floor = 10 ** np.floor(np.log10(max(1, shown[shown > 0].min(initial=shown.max()))))

    def draw(axes: Axes, narrow: bool) -> None:
        axes.set_yscale("log")
        axes.set_ylim(floor, max(floor * 10, shown.max() * 1.6))
        _label_up(axes, money)
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if shown.max() < floor * 300 else (1,)))
        _draw_bands(axes, {pen: Band(one.minutes, *np.maximum(one[1:], floor)) for pen, one in bands.items()})
        scale.rule(axes, narrow)

    return chart("income", "Takings a minute, on a log scale", 380, draw)


def lead(scale: Timescale, bands: dict[Pen, Band]) -> Markup:
    """Within a factor of three it reads best as a percentage, and beyond that as a multiple."""
    shown = np.concatenate([edge for band in bands.values() for edge in (band.least, band.most)])
    is_close = shown.min() > 1 / 3 and shown.max() < 3

    def draw(axes: Axes, narrow: bool) -> None:
        if is_close:
            axes.set_ylim(min(shown.min(), 1) - 0.02, max(shown.max(), 1) + 0.02)
            _label_up(axes, lambda ratio: wording.percent(ratio - 1))
        else:
            axes.set_yscale("log")
            _label_up(axes, lambda ratio: f"{ratio:g}\N{MULTIPLICATION SIGN}")
            axes.yaxis.set_major_locator(
                LogLocator(subs=(1, 2, 5) if shown.min() > shown.max() / 300 else (1,))
            )
        axes.axhline(1, color=INK, linewidth=1.2)
        _draw_bands(axes, bands)
        scale.rule(axes, narrow)

    return chart("lead", "Takings so far, against the baseline's", 260, draw)


def timeline(scale: Timescale, buyings: dict[Pen, list[Buying]]) -> Markup:
    """A row for each thing on sale, with a lane in it for each entrant."""
    rows = list(dict.fromkeys(one.purchase.id for found in buyings.values() for one in found))
    lanes = np.linspace(-0.42, 0.42, 2 * len(buyings) + 1)[1::2]

    def draw(axes: Axes, narrow: bool) -> None:
        _name_rows(axes, [wording.upgrade_name(name) for name in rows], narrow)
        for lane, (pen, found) in zip(lanes, buyings.items(), strict=True):
            marks = np.array(
                [
                    (one.at_s.least, one.at_s.median, one.at_s.most, rows.index(one.purchase.id))
                    for one in found
                ],
                dtype=float,
            ).reshape(-1, 4)
            (least, median, most), heights = marks.T[:3] / 60, marks.T[3] + lane
            axes.hlines(heights, least, most, color=pen.color, linewidth=1.6, alpha=0.5)
            size, is_rare = 4.5 if narrow else 7, np.isnan(median)
            axes.plot(median, heights, pen.marker, color=pen.color, ms=size, mec="white", mew=0.5)
            axes.plot(most[is_rare], heights[is_rare], pen.marker, color=pen.color, ms=size - 1, mfc="white")
        scale.rule(axes, narrow)

    return chart("timeline", "When each thing is bought", 70 + len(rows) * (12 + 4 * len(buyings)), draw)


def bottlenecks(scale: Timescale, names: Sequence[str], runs: dict[Pen, list[Run]]) -> Markup:
    """The first entrant is filled in, and the rest are lines over it."""

    def draw(axes: Axes, narrow: bool) -> None:
        _name_rows(axes, [wording.bottleneck_name(name) for name in names], narrow)
        for row, name in enumerate(names):
            for rank, (pen, played) in enumerate(runs.items()):
                minutes, shares = series.held_back(played, name)
                minutes, tops = np.append(0, minutes), row + 0.5 - 0.92 * np.append(shares[0], shares)
                if rank == 0:
                    axes.fill_between(minutes, row + 0.5, tops, color=pen.color, alpha=0.45, linewidth=0)
                else:
                    tops[np.convolve(tops < row + 0.49, [1, 1, 1], "full")[1:-1] == 0] = np.nan
                    axes.plot(minutes, tops, color=pen.color, linewidth=1.2, dashes=pen.dashes or (1, 0))
        scale.rule(axes, narrow)

    return chart("bottlenecks", "When each bottleneck holds income back", 70 + 30 * len(names), draw)


def paybacks(name: str, scale: Timescale, worths: Sequence[Worth]) -> Markup:
    kinds: dict[str, tuple[Callable[[Worth], bool], dict[str, object]]] = {
        "Pays": (lambda one: one.verdict == "pays", {"marker": "o", "color": INK, "ms": 7}),
        "Other": (
            lambda one: one.verdict not in ("pays", "trap"),
            {"marker": "o", "mec": INK, "mfc": "white"},
        ),
        "Trap": (lambda one: one.verdict == "trap", {"marker": "X", "color": ALARM, "ms": 10, "mew": 0}),
        "Wall": (lambda one: one.is_wall, {"marker": "s", "mec": ALARM, "mfc": "none", "ms": 14}),
    }

    def height(worth: Worth) -> float:
        return _NEVER_S if worth.payback_s is None else min(max(worth.payback_s, _SOONEST_S), _SLOWEST_S)

    def draw(axes: Axes, narrow: bool) -> None:
        ticks = {**_PAYBACK_TICKS, _NEVER_S: "Never"}
        axes.set_yscale("log")
        axes.set_ylim(_SOONEST_S / 1.5, _NEVER_S * 2.5)
        _label_up(axes, ticks.__getitem__)
        axes.yaxis.set_major_locator(FixedLocator(list(ticks)))
        for label, (is_one, look) in kinds.items():
            found = list(filter(is_one, worths))
            (line,) = axes.plot([one.at_s / 60 for one in found], list(map(height, found)), linestyle="none")
            line.update({"label": label, **look})
        for index, one in enumerate(worths):
            axes.plot(one.at_s / 60, height(one), "o", ms=12, alpha=0, gid=tip_id(index))
        axes.figure.legend(loc="outside lower center", ncols=4, handletextpad=0.2, columnspacing=1)
        scale.rule(axes, narrow)

    tips = [f"{wording.purchase_name(one.id, one.level, one.kind)}: {one.verdict}" for one in worths]
    return chart(name, "How soon each purchase pays for itself", 340, draw, tips)


def _label_up(axes: Axes, label: Callable[[float], str]) -> None:
    axes.grid(axis="y")
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: label(float(value))))
    axes.yaxis.set_minor_locator(NullLocator())


def _name_rows(axes: Axes, names: Sequence[str], narrow: bool) -> None:
    axes.set_yticks(range(len(names)), [fill(name, 22) if narrow else name for name in names])
    axes.tick_params(axis="y", labelcolor=INK, labelsize=9.5 if narrow else 12)
    axes.set_ylim(len(names) - 0.5, -0.5)
    for row in range(0, len(names), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f2f5fa", linewidth=0, zorder=0)


def _draw_bands(axes: Axes, bands: dict[Pen, Band]) -> None:
    for pen, band in bands.items():
        axes.fill_between(band.minutes, band.least, band.most, color=pen.color, alpha=0.15, linewidth=0)
        marker = pen.marker if len(band.minutes) == 1 else ""
        axes.plot(
            band.minutes, band.median, color=pen.color, lw=2, dashes=pen.dashes or (1, 0), marker=marker
        )
    # Each line's letter stands at its end, nudged up until it clears the one below.
    to_share, lowest_free = axes.transScale + axes.transLimits, 0.0
    axes.get_ylim()
    for pen, band in sorted(bands.items(), key=lambda item: float(item[1].median[-1])):
        height = max(lowest_free, to_share.transform((0, band.median[-1]))[1])
        axes.text(
            1.008, height, pen.tag, transform=axes.transAxes, color=pen.color, weight="bold", va="center"
        )
        lowest_free = height + 0.06
