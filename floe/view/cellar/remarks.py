"""What Mr. Fugu has to say across his desk: one subject after another, each by how things stand."""

from collections.abc import Callable, Collection

from floe.content.text import Words
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Phase, bout_at, ring_at
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game
from floe.view.cellar.patter import Patter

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
        self._game, self._words, self._patter = game, words, Patter(words, "remarks")
        self._subject, self._rounds = -1, 0
        self._explained: set[str] = set()

    def next(self, met: Collection[str] = ()) -> str:
        """`met` is those of the Family who have introduced themselves."""
        game, words, ring = self._game, self._words, ring_at(self._game.site)
        cellar = game.rules.balance.cellar
        return self._patter.next(
            self._topic(met),
            share=round(cellar.cut * 100),
            chips=words.chips(game.world.books.cut, cellar.chip),
            seats=ring.seats,
            crowd=f"{ring.challenger.crowd if ring.challenger else 0:,}",
            boss=words(f"names.{ring.challenger.name}") if ring.challenger else "",
        )

    def _topic(self, met: Collection[str]) -> str:
        game = self._game
        if game.world.upgrades.has(BUYOUT):
            return "deed"
        bout = bout_at(game.site)
        if bout.called or (not bout.is_local and bout.phase in (Phase.ENTRY, Phase.SOUP)):
            return "rush"
        # He brings up a new acquaintance at once, and afterwards one of them among his other subjects.
        if news := sorted(set(met) - self._explained):
            self._explained.add(news[0])
            return f"pays_{news[0]}"
        if met and self._subject == len(_SUBJECTS) - 1:
            self._subject, self._rounds = -1, self._rounds + 1
            return f"pays_{sorted(met)[self._rounds % len(met)]}"
        topic = ""
        while not topic:
            self._subject = (self._subject + 1) % len(_SUBJECTS)
            topic = _SUBJECTS[self._subject](game)
        return topic
