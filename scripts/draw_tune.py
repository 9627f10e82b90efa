"""Draws a verse of a tune: its piano roll, its spectrogram, and how loud each part is."""

import argparse
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from floe.audio.music import studio
from floe.audio.music.arranger import swung, verse_of
from floe.audio.music.notes import OCTAVE
from floe.audio.music.room import Track
from floe.audio.music.tune import Tune, load_tune, tune_names
from floe.audio.synth import RATE
from floe.content.files import BadInputError

WINDOW, HOP = 4096, 512
HERTZ = np.geomspace(35, 16_000, 420)
LABELLED_HZ = (50, 100, 200, 500, 1000, 2000, 3000, 5000, 10_000)
DRUMS_TOP = 28


def draw_roll(axes: Axes, tune: Tune, number: int, layers: int) -> None:
    """Drums have a row each at the bottom. The key says how far each part is below the whole."""
    score, parts = tune.score, tune.parts(number, layers)
    whole_db = studio.loudness(studio.mixed(score, number, parts))
    drums = [part.name for part in score.parts if part.player == "drums" and part.name in parts]
    for index, (name, notes) in enumerate(item for item in parts.items() if item[1]):
        alone_db = studio.loudness(studio.mixed(score, number, {name: notes})) - whole_db
        starts, ends = np.array([[swung(b, score.swing) for b in (n.beat, n.end)] for n in notes]).T
        rows = [DRUMS_TOP - 1.5 * drums.index(name) if name in drums else note.pitch for note in notes]
        axes.barh(
            rows,
            (0.15 if name in drums else ends - starts) * score.beat_s,
            [note.force for note in notes],
            starts * score.beat_s,
            color=colormaps["tab10" if index < 10 else "Set3"](index % 10),
            edgecolor="black",
            linewidth=0.3,
            label=f"{name} {alone_db:.0f} dB",
        )
    for change in verse_of(score, number).changes:
        axes.axvline(change.beat * score.beat_s, color="0.8", zorder=0)
        axes.text(change.beat * score.beat_s, 1.01, change.chord.name, transform=axes.get_xaxis_transform())
    axes.set_yticks([OCTAVE * (n + 1) for n in range(2, 7)], [f"C{n}" for n in range(2, 7)])
    axes.grid(axis="y", color="0.9")
    axes.legend(loc="upper right", fontsize=8)


def draw_spectrogram(axes: Axes, beside: Axes, sound: Track) -> None:
    """Beside it goes the average, in which mud and harshness stand out."""
    slices = np.lib.stride_tricks.sliding_window_view(np.pad(sound.mean(axis=1), WINDOW // 2), WINDOW)[::HOP]
    power = np.abs(np.fft.rfft(slices * np.blackman(WINDOW)) / (0.21 * WINDOW)) ** 2
    bins = np.round(HERTZ * WINDOW / RATE).astype(int)
    picture = 10 * np.log10(np.maximum.reduceat(power[:, : bins[-1] + 1], bins, axis=1).T + 1e-12)
    extent = (0, len(sound) / RATE, 0, len(HERTZ))
    axes.imshow(picture, origin="lower", aspect="auto", extent=extent, cmap="magma", vmin=-95, vmax=-15)
    axes.set_yticks(np.searchsorted(HERTZ, LABELLED_HZ), [str(hertz) for hertz in LABELLED_HZ])
    thirds = np.arange(0, len(HERTZ), 16)
    average = np.add.reduceat(power.mean(axis=0)[: bins[-1]], bins[thirds])
    beside.plot(10 * np.log10(average + 1e-12), thirds + 8)
    beside.set(xlim=(-75, -15), ylim=extent[2:], yticks=[], xlabel="dB a third-octave")
    beside.grid()


def draw(tune: Tune, number: int, layers: int) -> Figure:
    sound = tune.verse(number, layers)
    figure = Figure(figsize=(17.5, 11), dpi=80, layout="constrained")
    panes = figure.subplot_mosaic("R.;SA;W.", width_ratios=(8, 1), height_ratios=(5, 5, 1))
    draw_roll(panes["R"], tune, number, layers)
    draw_spectrogram(panes["S"], panes["A"], sound)
    peaks = np.abs(sound[: len(sound) // HOP * HOP]).reshape(-1, HOP, 2).max(axis=1)
    panes["W"].fill_between(np.arange(len(peaks)) * HOP / RATE, peaks[:, 0], -peaks[:, 1], linewidth=0)
    for name in "RSW":
        panes[name].set_xlim(0, len(sound) / RATE)
    figure.suptitle(f"{tune.name}, verse {number}, layer {layers}: peak {peaks.max():.2f}")
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tune", choices=tune_names())
    parser.add_argument("--verse", type=int, default=0, help="from 0")
    parser.add_argument("--layers", type=int, help="from 1; all of them, unless given")
    parser.add_argument("--out", type=Path, required=True, help="a PNG file")
    asked = parser.parse_args()
    try:
        tune = load_tune(asked.tune)
        draw(tune, asked.verse % tune.verses, asked.layers or tune.layers).savefig(asked.out)
    except (BadInputError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
