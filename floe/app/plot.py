"""Which cut-scene is due. It only watches the game."""

from collections.abc import Callable, Iterable
from itertools import compress

from floe.sim.cellar.offer import MET, Answer
from floe.sim.cellar.ring import Phase, bout_at
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game
from floe.sim.undertow.way_in import ShowMatchbook, TakeMatchbook, is_invited
from floe.view.cellar.undertow.outlook import CLUB, is_at_the_club

# Among a save's lessons, this marks a scene that has been seen.
_SEEN = "scene/"


def is_between_bosses(game: Game) -> bool:
    bout = bout_at(game.cellar)
    return bout.is_local or bout.phase is not Phase.RESULT


# Each is played once a game, in the cellar, from the moment that this holds.
_ONCE: dict[str, Callable[[Game], bool]] = {
    "tour": lambda game: game.world.upgrades.owes_fugu,
    "grow_room": lambda game: game.world.upgrades.owes_fugu and game.bosses_beaten > 0,
    "farewell": lambda game: game.world.upgrades.has(BUYOUT),
    "turned_away": lambda game: is_invited(game.world.upgrades) and bool(pads_underfoot(game.site, "knock")),
    "smoke": lambda game: game.is_below and is_at_the_club(game.position),
}
# Each is played once too, on first stepping onto the pad that does this.
INTRODUCTIONS = {"meet_eddie": "fix", "meet_harry": "loan", "meet_tommy": "monte"}


def _way_in(game: Game) -> str | None:
    """These end by giving the command that they wait on, so the rules remember them."""
    if not game.check(TakeMatchbook()):
        return "left_behind" if game.world.upgrades.has(BUYOUT) else "word"
    return None if game.check(ShowMatchbook()) else "doorman"


def without_scenes(lessons: Iterable[str]) -> list[str]:
    """What the tutorial teaches stays on the device, but every new game has its story to come."""
    return [lesson for lesson in lessons if not lesson.startswith(_SEEN)]


class Plot:
    def __init__(self, game: Game, lessons: list[str] | None) -> None:
        """With no lessons nobody has watched this game, and whatever is behind it counts as seen."""
        self._game, self._is_at_the_hatch = game, False
        self.seen = [lesson for lesson in lessons or () if lesson.startswith(_SEEN)]
        if lessons is None:
            self.pass_over()
            evening = game.world.evening
            dealings = (evening.fix or evening.scandal, evening.loan, evening.monte_rounds)
            for scene in compress(INTRODUCTIONS, dealings):
                self.see(scene)
            if any(dealings):
                self.see("smoke")

    @property
    def met(self) -> frozenset[str]:
        """Those of the Family who have introduced themselves."""
        return frozenset(scene.removeprefix("meet_") for scene in INTRODUCTIONS if _SEEN + scene in self.seen)

    def see(self, scene: str) -> None:
        if (scene in _ONCE or scene in INTRODUCTIONS) and _SEEN + scene not in self.seen:
            self.seen.append(_SEEN + scene)

    def has_seen(self, scene: str) -> bool:
        return _SEEN + scene in self.seen

    def pass_over(self) -> None:
        for scene in (*self._unseen(), *self._strangers()):
            self.see(scene)

    def due(self) -> str | None:
        """Mr. Fugu comes out once a visit to his hatch."""
        game = self._game
        unseen = self._unseen() if game.is_below else []
        if "smoke" in unseen and not CLUB.holds(game.position):
            return "smoke"
        if "smoke" in unseen:
            # Time away can walk a player straight through the doors.
            self.see("smoke")
            return None
        if strangers := self._strangers():
            return strangers[0]
        if game.is_below and is_between_bosses(game) and (scene := next(iter(unseen), _way_in(game))):
            return scene
        was_at_the_hatch, self._is_at_the_hatch = self._is_at_the_hatch, not game.check(Answer(deal=False))
        if self._is_at_the_hatch and not was_at_the_hatch:
            return "again" if game.world.upgrades.has(MET) else "whisper"
        return None

    def _strangers(self) -> list[str]:
        site = self._game.site
        return [
            scene
            for scene, does in INTRODUCTIONS.items()
            if _SEEN + scene not in self.seen and pads_underfoot(site, does)
        ]

    def _unseen(self) -> list[str]:
        return [
            name for name, is_due in _ONCE.items() if _SEEN + name not in self.seen and is_due(self._game)
        ]
