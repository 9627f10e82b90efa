"""Takes a picture of the viewer's whole window, with no display, for `docs/art.md`."""

import argparse
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from floe.content.text import load_words
from floe.input.intent import Intent
from floe.kit.gltf import Model, write_model
from floe.render.library import Library
from floe.render.profile import HIGH
from floe.render.window import Window, encode_picture
from floe.sim.core.seasons import Season
from floe.viewer.desk import Desk
from floe.viewer.framing import View
from floe.viewer.setting import Graphics, Guide, Setting
from floe.viewer.viewing import Viewing
from floe.viewer.window import ViewerWindow

SIZE, MOST_FRAMES, FRAME_S = (1280, 720), 200, 0.1


def draw(name: str, out: Path, folder: Path, *, tipped_over: bool) -> None:
    viewing = Viewing(Library())
    viewing.start_with(name)
    viewing.shelf.narrow(viewing.subject.place, "")
    setting, graphics = Setting(Season.SUMMER), Graphics.BOTH
    if tipped_over:
        write_model(folder / f"{name}.glb", Model(viewing.subject.mesh(HIGH.kit).at(p=90)))
        viewing.open_file(folder / f"{name}.glb")
        setting = Setting(Season.SUMMER, guides=frozenset({Guide.GRID, Guide.PIVOT, Guide.PERSON}))
        graphics = Graphics.HIGH
    with closing(Window(SIZE, offscreen=True)) as window:
        viewer = ViewerWindow(window, Desk(viewing, load_words(), setting, graphics, View.CLOSE, folder))
        # Until the last thumbnail has been taken.
        for _ in range(MOST_FRAMES):
            if not viewer.frame(Intent(), FRAME_S):
                break
        out.write_bytes(encode_picture(window.pixels(), out.suffix))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a prop")
    parser.add_argument("--tipped-over", action="store_true", help="show it as a file that lies on its side")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        draw(arguments.name, arguments.out, Path(scratch), tipped_over=arguments.tipped_over)
