"""Tries a bundle as a player would: from its archive, in an oddly named folder, with no Python to hand."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .display import own_display
from .targets import Target

_PATIENCE_S = 600
_NO_OPENGL = "Floe needs OpenGL 3.2"


class _Player:
    def __init__(self, target: Target, home: Path) -> None:
        self.home = home
        (home / "bin").mkdir(parents=True)
        if target.system == "darwin":
            # Python's unzipping forgets which files are programs.
            subprocess.run(["ditto", "-x", "-k", target.archive, home], check=True)
        else:
            shutil.unpack_archive(target.archive, home)
        self._program = home / target.folder.name / target.programs[-1]
        self._env = {"PATH": str(home / "bin"), "HOME": str(home), "TEMP": str(home), "TMPDIR": str(home)}
        self._env |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}

    def run(self, arguments: str, **environment: str) -> tuple[int, str]:
        print(
            "\n$", *(f"{name}={value}" for name, value in environment.items()), "floe", arguments, flush=True
        )
        done = subprocess.run(
            [self._program, *arguments.split()],
            cwd=self.home,
            env=self._env | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_PATIENCE_S,
            check=False,
        )
        said = done.stdout.decode("utf-8", "backslashreplace")
        print(said[:2000], end="", flush=True)
        return done.returncode, said


def prove(target: Target) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        player = _Player(target, Path(temporary) / "Zoë 氷")
        _expect(player.run("--help"), 0, "Take a picture")
        _expect(player.run("serve --port 1"), 2, "not in this bundle")
        _expect(player.run("sim --minutes 1"), 0)
        result = player.run("--self-test", LC_ALL="C")
        if target.system != "linux" and _NO_OPENGL in result[1]:
            print("This machine has no OpenGL 3.2, so the self-test is skipped.")
            return
        _expect(result, 0, "ready for HTTPS")
        if target.system == "linux":
            _prove_on_a_desktop(player)
    print(f"\nThe {target.name} bundle works.")


def _prove_on_a_desktop(player: _Player) -> None:
    with own_display() as display:
        result = player.run("--self-test --graphics low", DISPLAY=display, LANG="C.UTF-8")
        _expect(result, 0, "opened a window")
        # As by a double click, with no arguments and no terminal, and with a driver that is too old.
        box = player.home / "bin" / "zenity"
        box.write_text('#!/bin/sh\necho "$@" > "$HOME/told"\n')
        box.chmod(0o755)
        status, _ = player.run("", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    for record in (player.home / "told", *player.home.rglob("floe.log")):
        _expect((status, record.read_text("utf-8") if record.exists() else ""), 1, _NO_OPENGL)
        print(f"{record.name} says that OpenGL 3.2 is needed")


def _expect(result: tuple[int, str], status: int, words: str = "") -> None:
    if result[0] != status or words not in result[1]:
        sys.exit(f'The proof failed: it should exit with {status} and say "{words}". It gave {result[0]}.')
