"""Each thing that a key does, by name. The key sheet lists them in this order, and buttons run them too."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from floe.sim.core.seasons import Season
from floe.viewer.desk import FRAME_S, Desk, after
from floe.viewer.framing import View
from floe.viewer.setting import Context, Graphics, Guide, Light
from floe.viewer.shelf import EVERYWHERE


class Command(NamedTuple):
    # As `Intent.typed` has them. The first is the one that is shown.
    keys: tuple[str, ...]
    run: Callable[[Desk], None]


def _flip(flag: str) -> Callable[[Desk], None]:
    return lambda desk: setattr(desk, flag, not getattr(desk, flag))


def _look(view: View, desk: Desk) -> None:
    desk.orbit.look(view)


def _search(desk: Desk) -> None:
    desk.has_panels = desk.is_typing = True
    desk.viewing.shelf.narrow(desk.viewing.shelf.place, "")


def _next_season(desk: Desk) -> None:
    if desk.setting.light is Light.CELLAR:
        desk.tell(desk.words("viewer.why_not.season"))
    else:
        desk.wanted = replace(desk.wanted, season=after(desk.wanted.season, list(Season)))


def _next_light(desk: Desk) -> None:
    if desk.viewing.subject.is_always_below:
        desk.tell(desk.words("viewer.why_not.light"))
    else:
        desk.wanted = replace(desk.wanted, light=after(desk.wanted.light, list(Light)))


def _next_graphics(desk: Desk) -> None:
    desk.graphics = after(desk.graphics, list(Graphics))


def _toggle_ground(desk: Desk) -> None:
    desk.wanted = replace(desk.wanted, ground=not desk.wanted.ground)


_GUIDE_KEYS = dict(zip(Guide, "gobkhwnx", strict=True))
COMMANDS: dict[str, Command] = {
    "previous": Command(("arrow_left", "arrow_up"), lambda desk: desk.viewing.step(-1)),
    "next": Command(("arrow_right", "arrow_down"), lambda desk: desk.viewing.step(1)),
    "search": Command(("/",), _search),
    **{view: Command((str(number),), partial(_look, view)) for number, view in enumerate(View, 1)},
    "frame": Command(("f",), lambda desk: desk.orbit.frame()),
    "spin": Command(("t",), lambda desk: desk.orbit.spin()),
    "nearer": Command(("+", "="), lambda desk: desk.orbit.zoom(-2)),
    "further": Command(("-",), lambda desk: desk.orbit.zoom(2)),
    "season": Command(("s",), _next_season),
    "light": Command(("l",), _next_light),
    "graphics": Command(("q",), _next_graphics),
    "context": Command(("c",), lambda desk: desk.put_in(after(desk.setting.context, list(Context)))),
    **{guide: Command((key,), partial(Desk.toggle, guide=guide)) for guide, key in _GUIDE_KEYS.items()},
    "ground": Command(("d",), _toggle_ground),
    "pose": Command(
        ("a",), lambda desk: desk.strike(after(desk.setting.pose, list(desk.viewing.subject.poses)))
    ),
    "play": Command((" ",), Desk.play_or_pause),
    "earlier": Command((",",), lambda desk: desk.scrub_to(desk.time - FRAME_S)),
    "later": Command((".",), lambda desk: desk.scrub_to(desk.time + FRAME_S)),
    "export": Command(("e",), Desk.export),
    "picture": Command(("p",), _flip("wants_picture")),
    "panels": Command(("tab",), _flip("has_panels")),
    "keys": Command(("?", "f1"), _flip("has_sheet")),
}
_BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
_LONGEST_SEARCH = 60


def press(desk: Desk, key: str) -> None:
    shelf = desk.viewing.shelf
    if key == "escape":
        _back_out(desk)
    elif desk.is_typing and key == "enter":
        desk.is_typing = False
        if not shelf.entries:
            shelf.narrow(EVERYWHERE, shelf.query)
        if shelf.entries and desk.viewing.chosen not in shelf.entries[:1]:
            desk.viewing.choose(shelf.entries[0])
    elif desk.is_typing and (key == "backspace" or len(key) == 1) and key != "/":
        shelf.narrow(
            shelf.place, shelf.query[:-1] if key == "backspace" else (shelf.query + key)[:_LONGEST_SEARCH]
        )
    elif command := _BY_KEY.get(key.lower()):
        desk.is_typing = False
        command.run(desk)


def _back_out(desk: Desk) -> None:
    if desk.has_sheet:
        desk.has_sheet = False
    else:
        desk.is_typing, desk.notice = False, None
        desk.viewing.shelf.narrow(desk.viewing.shelf.place, "")
