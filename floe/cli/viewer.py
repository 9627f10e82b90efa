"""`floe viewer`."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any

import click

from floe.app.folder import default_folder
from floe.cli import options
from floe.content.files import BadInputError
from floe.content.folders import model_folders
from floe.content.text import load_words
from floe.kit.inspection import Finding
from floe.render.library import Library
from floe.render.window import Window
from floe.sim.core.seasons import Season
from floe.viewer.batch.turntable import FRAMES
from floe.viewer.desk import Desk
from floe.viewer.framing import View
from floe.viewer.setting import Context, Graphics, Guide, Light, Setting
from floe.viewer.shoot import Shoot
from floe.viewer.viewing import Viewing
from floe.viewer.window import ViewerWindow


def _one_of(flag: str, kind: type[StrEnum], **more: Any) -> Callable[[options.F], options.F]:
    """The first is the default."""
    names = [member.value for member in kind]
    return click.option(flag, type=click.Choice(names), **{"default": names[0], **more})


@click.command()
@click.argument("target", metavar="[PROP|FILE|DIR]", required=False)
@click.option("--shot", type=options.FILE, help="Save a .png or .jpg picture, and open no window.")
@click.option("--turntable", type=options.FILE, help="Save a .gif, a .png, or frames such as turn-##.png.")
@click.option("--frames", type=click.IntRange(2, 360), default=FRAMES, help="In a turntable.")
@click.option("--transparent", is_flag=True, help="Leave out the ground and the backdrop.")
@options.json_option
@_one_of("--season", Season)
@_one_of("--light", Light)
@_one_of("--view", View, help="`game` is the game's own camera.")
@_one_of("--graphics", Graphics, help="`both` sets Low and High side by side.")
@_one_of("--context", Context, help="For what is small enough to hold.")
@_one_of("--show", Guide, default=(), multiple=True, help="A guide. May be repeated.")
@click.option("--pose", default="", show_default=False, help="A pose, or one of a file's animations.")
@click.option("--time", type=options.Span(0, 3600), help="Seconds into it.")
@click.option(
    "--window", type=options.WindowSize(), help="In pixels.  [default: 1280x720; a turntable, 512x512]"
)
@click.option("--data-dir", type=options.FOLDER, help="The game's data folder, whose models/ is read too.")
def viewer(
    target: str | None,
    shot: Path | None,
    turntable: Path | None,
    frames: int,
    transparent: bool,
    as_json: bool,
    season: str,
    light: str,
    view: str,
    graphics: str,
    context: str,
    show: tuple[str, ...],
    pose: str,
    time: float | None,
    window: tuple[int, int] | None,
    data_dir: Path | None,
) -> None:
    """Look at a model as the game draws it: one of its own, a glTF file, or a folder of them.

    With --shot, --turntable or --json it opens no window, and needs no display.
    """
    is_unattended = bool(shot or turntable or as_json)
    viewing = Viewing(Library(*model_folders((data_dir or default_folder()).absolute())))
    if target is not None:
        viewing.start_with(target)
        if is_unattended and not viewing.has_target:
            raise BadInputError(
                f"{target}: it has no .glb or .gltf file that can be read. Name another folder."
            )
    guides = frozenset(map(Guide, show))
    setting = Setting(Season(season), Light(light), Context(context), pose, guides, ground=not transparent)
    setting = _checked(setting, viewing)
    if is_unattended:
        shoot = Shoot(viewing, setting, Graphics(graphics), View(view), time or 0)
        shoot.save(shot, turntable, window, frames)
        _report(viewing, setting, as_json)
        return
    desk = Desk(viewing, load_words(), setting, Graphics(graphics), View(view), Path.cwd())
    if time is not None:
        desk.scrub_to(time)
    with closing(Window(window or (1280, 720), desk.words("viewer.title"))) as opened:
        ViewerWindow(opened, desk).run()


def _checked(setting: Setting, viewing: Viewing) -> Setting:
    """A pose may be named in any case."""
    subject, name = viewing.subject, viewing.shown.name
    poses = {pose.casefold(): pose for pose in ("", *subject.poses)}
    if setting.pose.casefold() not in poses:
        raise BadInputError(f"{name} has no pose {setting.pose!r}. Name one of: {', '.join(subject.poses)}.")
    if setting.context is not Context.ALONE and not subject.is_item:
        raise BadInputError(f"{name} is not an item that can be held. Leave out --context.")
    return setting if setting.pose in subject.poses else replace(setting, pose=poses[setting.pose.casefold()])


def _report(viewing: Viewing, setting: Setting, as_json: bool) -> None:
    name, report = viewing.shown.name, viewing.subject.report(setting.season)
    if trouble := viewing.trouble:
        unused = Finding("unreadable", _printable(f"{trouble.path.name} is not used: {trouble.reason}."))
        report = replace(report, findings=(unused, *report.findings))
    if as_json:
        options.print_json({"name": _printable(name), **report.as_json(), "poses": viewing.subject.poses})
    else:
        for warning in report.warnings:
            click.echo(f"{name}: {warning}", err=True)


def _printable(text: str) -> str:
    """A file's name may hold bytes that are not UTF-8."""
    return text.encode(errors="replace").decode()
