"""Watches the balance file while the game runs, and tells the designer what came of each save."""

import logging
import math
from collections.abc import Sequence
from pathlib import Path

from floe.content.balance import as_typed, differences
from floe.content.files import MOST_TOML_BYTES, BadInputError, read_bytes
from floe.content.rulebook import rulebook_with
from floe.content.text import load_words
from floe.sim.game import Rulebook
from floe.ui.hud.news import News, Toast

log = logging.getLogger(__name__)

# A save counts once two looks in a row have found the same bytes, so half of one is not taken for the whole.
_LOOK_EVERY_S = 0.15
# Some editors empty or remove a file on the way to saving it.
_BLANK_FOR_S = 2.0
_MOST_LISTED, _READING_S = 4, 6.0
# Stands for the bytes of a file that is missing or locked. No balance file holds them.
_UNREADABLE = b"\0"


class LiveBalance:
    def __init__(self, file: Path, settings: Sequence[str]) -> None:
        self._file, self._settings, self._words = file, settings, load_words()
        self._seen, self._seen_for_s, self._since_look_s = b"", 0.0, 0.0
        # The bytes last acted on. At first none, since the file may have been saved while the game loaded.
        self._taken: bytes | None = None
        self._toast: Toast | None = None

    def update(self, dt: float, in_force: Rulebook, news: News) -> Rulebook | None:
        """Gives the new rules, when there are some."""
        if not self._has_settled_on_something_new(dt):
            return None
        is_first, (rules, toast) = self._taken is None, self._load(in_force)
        if self._read() != self._seen:
            return None
        self._taken = self._seen
        if rules or not is_first or toast.icon == "warning":
            self._tell(toast, news)
        return rules

    def _has_settled_on_something_new(self, dt: float) -> bool:
        self._since_look_s += dt
        if self._since_look_s < _LOOK_EVERY_S:
            return False
        data = self._read()
        self._seen_for_s = self._seen_for_s + self._since_look_s if data == self._seen else 0
        self._seen, self._since_look_s = data, 0
        is_blank = data in (b"", _UNREADABLE)
        return data != self._taken and self._seen_for_s >= (_BLANK_FOR_S if is_blank else _LOOK_EVERY_S)

    def _read(self) -> bytes:
        """Its bytes rather than its date, which some drives keep only to the second."""
        try:
            return read_bytes(self._file, MOST_TOML_BYTES)
        except BadInputError:
            return _UNREADABLE

    def _load(self, in_force: Rulebook) -> tuple[Rulebook | None, Toast]:
        words, name = self._words, self._file.name
        try:
            rules = rulebook_with(self._file, self._settings)
        except BadInputError as error:
            why = words("reload.refused_why", why=str(error).removeprefix(f"{self._file}: "))
            return None, Toast("warning", words("reload.refused", file=name), why, "effect/warning", math.inf)
        lines = [
            words("reload.change", name=key, old=as_typed(old), new=as_typed(new))
            for key, (old, new) in differences(in_force.balance, rules.balance).items()
        ]
        if not lines:
            why = words("reload.set_wins") if self._settings else ""
            return None, Toast("check", words("reload.same", file=name), why)
        if len(lines) > _MOST_LISTED:
            lines[_MOST_LISTED - 1 :] = [words("reload.more", count=len(lines) - _MOST_LISTED + 1)]
        title = words("reload.changed", file=name)
        return rules, Toast("check", title, "\n".join(lines), "effect/news", _READING_S)

    def _tell(self, toast: Toast, news: News) -> None:
        """In place of the last word on this file: an error stays up until then."""
        news.interrupt(toast, instead_of=[self._toast])
        self._toast = toast
        log.warning("%s", "\n".join(filter(None, (toast.text, toast.detail))))
