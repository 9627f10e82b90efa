"""A display of the test's own, and a player at its keyboard and mouse."""

import contextlib
import json
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from floe.content.text import load_words
from floe.sim.core.world import Upgrades
from floe.view.camera import on_the_ground
from scripts.bundling.display import own_display
from tests.story import rules_with

# Only a hang takes this long.
PATIENCE_S = 30
KEYS = {"w": "UP", "a": "LEFT", "s": "DOWN", "d": "RIGHT", "e": "MAIN", "Escape": "BACK", "Tab": "NEXT"}
KEYS |= {"Up": "UP", "Left": "LEFT", "Down": "DOWN", "Right": "RIGHT"}
_WAYS = {"w": (0, 1), "s": (0, -1), "a": (-1, 0), "d": (1, 0)}
_WAYS |= {"wa": (-1, 1), "wd": (1, 1), "sa": (-1, -1), "sd": (1, -1)}


@contextlib.contextmanager
def display(size="800x600"):
    """Gives the environment that reaches it."""
    with own_display(size) as name:
        yield os.environ | {"DISPLAY": name}


class Desk:
    def __init__(self, env, *arguments):
        self.env, self.down = env, set()
        command = [sys.executable, Path(__file__).with_name("lockstep.py"), "--mute", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            self.xdotool("mousemove", 0, 0)  # off every button, since hovering takes the focus
            self.step()
            self.window = self.xdotool("search", "--name", f"^{load_words()('game.title')}$").split()[-1]
            self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
            self.step(3)
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE_S)

    def step(self, frames=1, dt=0.0, drawn=False):
        print(frames, dt, drawn, file=self.process.stdin, flush=True)
        self.sees = SimpleNamespace(**json.loads(self.process.stdout.readline()))

    def wait(self, condition):
        """For the window to hear of something. No game time passes."""
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline
            self.step()

    def play_until(self, condition, within=120):
        for _ in range(within * 4):
            if condition():
                return
            self.step(1, 0.25)
        raise AssertionError(f"still waiting after {within} s of play")

    def hold(self, *keys):
        """These and no others."""
        for verb, changed in (("keyup", self.down - set(keys)), ("keydown", set(keys) - self.down)):
            if changed:
                self.xdotool(verb, *changed)
        self.down = set(keys)
        self.wait(lambda: {KEYS[key] for key in keys} == set(self.sees.held) - {"PAUSE"})

    def tap(self, key):
        self.hold(key)
        self.hold()
        self.step(2)

    def walk_to(self, goal):
        """By whichever keys point most nearly along the way."""
        walls = rules_with().shore.standing_walls(self._upgrades())
        for corner in walls.path(tuple(self.sees.at), tuple(goal))[1:]:
            for _ in range(200):
                if (far := math.dist(self.sees.at, corner)) < 0.2:
                    break
                way = [(to - at) / far for to, at in zip(corner, self.sees.at, strict=True)]
                self.hold(*min(_WAYS, key=lambda keys: math.dist(way, _on_the_ground(keys))))
                self.step(1, max(0.02, far / 8))
        self.hold()
        self.step(1, 0.05)

    def point(self, across, down):
        (width, height), near = self.sees.size, 3 / min(self.sees.size)
        self.xdotool("mousemove", "--window", self.window, round(across * width), round(down * height))
        self.wait(lambda: self.sees.pointer and math.dist(self.sees.pointer, (across, down)) < near)

    def button(self, down):
        self.xdotool("mousedown" if down else "mouseup", 1)
        self.wait(lambda: self.sees.pointer_held == down)

    def click(self, target):
        self.point(*self.sees.widgets.get(target, target))
        self.button(True)
        self.button(False)
        self.step(2)

    def _upgrades(self):
        return Upgrades(levels=self.sees.levels)


def _on_the_ground(keys):
    return on_the_ground(*(part / math.hypot(*_WAYS[keys]) for part in _WAYS[keys]))
