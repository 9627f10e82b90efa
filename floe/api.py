"""Floe for notebooks and scripts: the one public module, described in docs/python.md.

Only plain data goes in and out. Money is in dollars, or kroner in the café. Time is in game seconds, and
distance in metres.
"""

import copy
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from floe.content.balance import as_typed, load_balance, values_of
from floe.content.files import BadInputError, status
from floe.content.rulebook import load_rulebook
from floe.lab.games import kind_of
from floe.lab.presets import LISTED, PRESETS, start_game
from floe.lab.run import run
from floe.lab.scripting import SCRIPTS
from floe.save.format import encode
from floe.save.output import write_output
from floe.save.snapshot import capture
from floe.sim.core.dice import MOST_SEED
from floe.sim.core.difficulty import DIFFICULTIES
from floe.sim.core.units import TICK_MS

__all__ = ["RefusedError", "World"]

_MOST_SECONDS = 360_000

_Name = TypeVar("_Name", bound=str)


class RefusedError(Exception):
    """The game would not let a player do that now, and nothing has changed. `reason` is a short code."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class World:
    """One game, with no window. Bad input raises ValueError, and changes nothing."""

    def __init__(
        self,
        start: str | os.PathLike[str] = "new",
        *,
        seed: int = 1,
        balance: str | os.PathLike[str] | None = None,
        overrides: Mapping[str, Any] | None = None,
        difficulty: str | None = None,
    ) -> None:
        """`start` is a preset or a save. `overrides`, by dotted key, win over the `balance` file."""
        seed = _checked("seed", seed, int, MOST_SEED)
        level = None if difficulty is None else _chosen("difficulty", difficulty, DIFFICULTIES)
        if not (isinstance(start, str) and start in PRESETS):
            if status(path := _path("start", start)) is None:
                raise ValueError(f"start: there is no file or preset called {start}. The presets: {LISTED}.")
            start = str(path.absolute())
        file = None if balance is None else _path("balance", balance)
        with _as_value_errors():
            rules = load_rulebook(load_balance(file, overrides=_overrides(overrides)))
            self._game = start_game(start, rules, seed).at(level)
        self._script = SCRIPTS[type(self._game)]

    def __repr__(self) -> str:
        return f"<World at {{time_s}} s: {self._script.summary}>".format_map(self.state())

    def state(self) -> dict[str, Any]:
        """How the game stands, and what the player could act on."""
        return {
            "time_s": self._game.now / 1000,
            **self._script.state(self._game),
            "difficulty": self._game.difficulty,
            "digest": self._game.digest(),
        }

    def send(self, command: str, **arguments: Any) -> None:
        """Do as a player would. No time passes until `advance`."""
        make, kinds = self._script.commands[_chosen("command", command, self._script.commands)]
        if arguments.keys() != kinds.keys():
            raise ValueError(
                f"{command} takes {' and '.join(kinds) or 'nothing'}, not {as_typed(arguments)}."
            )
        values = [_checked(name, arguments[name], kind) for name, kind in kinds.items()]
        if command == "buy_level":
            _chosen("id", values[0], self._game.rules.tracks)
        elif command == "set_difficulty":
            _chosen("difficulty", values[0], DIFFICULTIES)
        if refusal := self._game.send(make(*values)):
            raise RefusedError(f"{command} was refused: {refusal.replace('_', ' ')}.", refusal.value)

    def advance(self, seconds: float, *, bot: str = "none") -> dict[str, Any]:
        """Let time pass, with a bot playing or nobody. Gives what `floe sim --json` would of that time."""
        ticks = round(_checked("seconds", seconds, float, _MOST_SECONDS) * 1000 / TICK_MS)
        result = run(self._game, _chosen("bot", bot, kind_of(self._game).bots), ticks * TICK_MS)
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(result))
        return plain

    def fork(self, *, overrides: Mapping[str, Any] | None = None) -> "World":
        """A copy that plays on by itself, with these numbers changed from here on."""
        twin = copy.copy(self)
        twin._game = self._game.fork()
        if changes := _overrides(overrides):
            with _as_value_errors():
                kept = {key: value for key, value in self.balance().items() if key not in changes}
                self._script.rebalance(twin._game, load_rulebook(load_balance(overrides=kept | changes)))
        return twin

    def balance(self) -> dict[str, Any]:
        """Every number in force, by dotted key."""
        return values_of(self._game.rules.balance)

    def save(self, path: str | os.PathLike[str]) -> None:
        """For `World(path)` and `floe play --start`. A file that is there is replaced."""
        with _as_value_errors():
            write_output(_path("path", path), encode(capture(self._game)))


@contextmanager
def _as_value_errors() -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise ValueError(str(error)) from None


def _plain(value: Any) -> Any:
    """A notebook's numbers are often numpy's."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


def _overrides(overrides: object) -> dict[str, Any]:
    if not isinstance(overrides, Mapping | None):
        raise ValueError(
            f"overrides cannot be {as_typed(overrides)}. Give a dict, as in {{'player.arms': 8}}."
        )
    return dict(_plain(overrides or {}))


def _checked(name: str, value: object, kind: type, most: int | None = None) -> Any:
    try:
        converted: Any = msgspec.convert(_plain(value), kind)
        if most is None or 0 <= converted <= most:
            return converted
    except msgspec.ValidationError:
        pass
    wanted = {int: "a whole number", float: "a number", bool: "True or False", str: "a name"}[kind]
    limits = "" if most is None else f" from 0 to {most}"
    raise ValueError(f"{name} cannot be {as_typed(value)}. It must be {wanted}{limits}.")


def _chosen(name: str, value: object, choices: Collection[_Name]) -> _Name:
    for choice in choices:
        if isinstance(value, str) and value == choice:
            return choice
    raise ValueError(f"{name} cannot be {as_typed(value)}. Choose from: {', '.join(choices)}.")


def _path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{name} cannot be {as_typed(value)}. It must be the name of a file.")
    return Path(value)
