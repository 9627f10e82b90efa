"""What Mr. Fugu has to say across his desk: one subject after another, each by how things stand."""

from collections import Counter
from collections.abc import Callable

from floe.content.text import Words
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Phase, bout_at, ring_at
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game

_VENUES = ("grand_hall", "underground_arena", "back_alley")


def _his_cut(game: Game) -> str:
    return "cut" if game.world.books.cut else "no_cut"


def _next_boss(game: Game) -> str:
    challenger = ring_at(game.site).challenger
    return challenger.name if challenger else "no_boss"


def _mushrooms(game: Game) -> str:
    if not game.world.upgrades.has(BOSSES[0]):
        return ""
    return "picker" if game.world.upgrades.has("picker") else "mushrooms"


def _stands(game: Game) -> str:
    ring = ring_at(game.site)
    if ring.local_crowd < ring.seats * 0.6:
        return "empty_seats"
    return next(filter(game.world.upgrades.has, _VENUES), "first_benches")


_SUBJECTS: tuple[Callable[[Game], str], ...] = (_next_boss, _his_cut, _mushrooms, _stands)


class Remarks:
    """Each topic has numbered lines under `remarks`, which he takes in turn."""

    def __init__(self, game: Game, words: Words) -> None:
        self._game, self._words = game, words
        self._subject = -1
        self._said: Counter[str] = Counter()

    def next(self) -> str:
        game, words, topic = self._game, self._words, self._topic()
        prefix, ring = f"remarks.{topic}.", ring_at(game.site)
        lines = [key for key in words.lines if key.startswith(prefix)]
        line = lines[self._said[topic] % len(lines)]
        self._said[topic] += 1
        cellar = game.rules.balance.cellar
        return words(
            line,
            share=round(cellar.cut * 100),
            chips=words.chips(game.world.books.cut, cellar.chip),
            seats=ring.seats,
            crowd=f"{ring.challenger.crowd if ring.challenger else 0:,}",
            boss=words(f"names.{ring.challenger.name}") if ring.challenger else "",
        )

    def _topic(self) -> str:
        game = self._game
        if game.world.upgrades.has(BUYOUT):
            return "deed"
        bout = bout_at(game.site)
        if bout.called or (not bout.is_local and bout.phase in (Phase.ENTRY, Phase.SOUP)):
            return "rush"
        topic = ""
        while not topic:
            self._subject = (self._subject + 1) % len(_SUBJECTS)
            topic = _SUBJECTS[self._subject](game)
        return topic
