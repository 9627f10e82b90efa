"""Plays three sales in the real game, with every bus on, and prints when each customer paid."""

import time
from pathlib import Path

from floe.app.unattended import seat, unattended
from floe.audio import mixer
from floe.sim.core.events import Paid
from tests.story import Story

_PATIENCE_S, _SALES = 240, 3


def recorded_s():
    return Path("out.wav").stat().st_size / 4 / 44_100


def play(app, until):
    last = began = time.monotonic()
    while not until():
        assert last - began < _PATIENCE_S
        time.sleep(0.05)
        now = time.monotonic()
        app.frame(now - last)
        last = now


def hear_only(*names):
    """Making every other effect would take seconds."""
    mixer.FIRST_CUES, mixer.LATER_CUES, play = names, (), mixer.Mixer.play
    mixer.Mixer.play = lambda self, cue, **how: cue in names and play(self, cue, **how)


def main():
    hear_only("effect/serve", "effect/sale")
    story = Story()
    story.walk_to("counter_pad")
    for _ in range(_SALES):
        story.customer(wants=1)
    with unattended(story.game, "low", (320, 200), sound=True) as app:
        app.shell.window.output.active = False
        seat(app, story.game, None)
        play(app, lambda: app.sound.mixer.is_ready and app.sound.mixer.tune_heard)
        began = recorded_s()
        play(app, lambda: recorded_s() > began + 3)
        for _ in range(_SALES):
            print(sell(app, story))


def sell(app, story):
    story.stock("walk_up", slices=1)
    play(app, lambda: any(isinstance(event, Paid) for event in app.playing.events))
    paid = recorded_s()
    play(app, lambda: recorded_s() > paid + 1)
    return paid


if __name__ == "__main__":
    main()
