"""Plays the cut-scenes of one game as they fall due, and carries out what they decide."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from floe.app.plot import Plot
from floe.app.way_in import next_errand
from floe.audio.mixer import Mixer
from floe.sim.cellar.offer import MET, Answer, is_knocking
from floe.sim.core.commands import Climb, WalkTo
from floe.sim.core.units import dollars
from floe.sim.core.world import BUY_IN
from floe.sim.game import Command, Game
from floe.sim.undertow.way_in import ShowMatchbook, TakeMatchbook
from floe.ui.frame import Rect, Ui
from floe.ui.hud.news import News, Toast
from floe.ui.hud.pointers import is_in_sight, offer_the_walk, point_at
from floe.ui.story.finale import draw_career, draw_credits
from floe.ui.story.screen import Card, draw_scene
from floe.view.camera import Aim
from floe.view.cellar.patter import names_in
from floe.view.motion import Vector
from floe.view.scene import Scene
from floe.view.story.director import Director
from floe.view.story.harbour import WELL
from floe.view.story.script import load_scripts

_DEEDS: dict[str, Command] = {
    "deal": Answer(deal=True),
    "no_deal": Answer(deal=False),
    "climb": Climb(),
    "take_matchbook": TakeMatchbook(),
    "show_matchbook": ShowMatchbook(),
}
# A frame that builds a level is long, and must not swallow a beat.
_LONGEST_STEP_S = 0.1


class Story:
    def __init__(
        self, game: Game, lessons: list[str] | None, scene: Callable[[], Scene], ui: Ui, news: News
    ) -> None:
        self._game, self._scene, self._ui, self._news = game, scene, ui, news
        self.plot = Plot(game, lessons)
        self.director: Director | None = None
        self.name, self.just_ended, self._told_of_knocking = "", False, False
        self._told_of_errand = False
        self._cards: dict[str, Card] = {"career": partial(draw_career, game), "credits": draw_credits}

    def start_what_is_due(self) -> None:
        if not self.director and (name := self.plot.due()):
            self.play(name)

    def play(self, name: str) -> None:
        game = self._game
        # Or time away could walk the player off the pad that an answer must be given from.
        if not game.player.is_still(game.now):
            game.send(WalkTo(*game.position))
        self._scene().guide_to = None
        self.name, self.director = name, Director(load_scripts(), name, self)

    def advance(self, dt: float) -> None:
        self.just_ended = False
        if self.director:
            self.director.advance(min(dt, _LONGEST_STEP_S))
            if self.director.is_over:
                self.plot.see(self.name)
                self.name, self.director, self.just_ended = "", None, True

    def draw(self, director: Director, live: bool, pause: Callable[[], None]) -> None:
        draw_scene(self._ui, director, self._cards, pause, live=live)

    def point_to_the_knocking(self, taken: list[Rect]) -> None:
        """Once he has been heard out, he no longer calls from across the shore."""
        ui, show = self._ui, self._scene().show
        if not is_knocking(self._game.site):
            return
        at, is_new = self.place_of(WELL)[:2], not self._game.world.upgrades.has(MET)
        if is_new or is_in_sight(show, at):
            offer_the_walk(ui, show, point_at(ui, show, at, taken, icon="exclaim"), at)
        if is_new and not self._told_of_knocking:
            self._told_of_knocking = True
            self._news.post(Toast("exclaim", ui.words("story.knocking"), cue="effect/hatch_knock"))

    def point_the_way_in(self, taken: list[Rect]) -> None:
        """No errand calls the player away from a boss."""
        if self._game.site.needs_the_player() or not (errand := next_errand(self._game, self.plot)):
            return
        ui, show = self._ui, self._scene().show
        at = show.scenery.spot(errand.spot)[:2]
        offer_the_walk(ui, show, point_at(ui, show, at, taken, icon=errand.icon, above=errand.above_m), at)
        if errand.news and not self._told_of_errand:
            self._told_of_errand = True
            self._news.post(Toast("fugu", ui.words(errand.news, **ui.words.names)))

    def sound(self, director: Director, mixer: Mixer) -> None:
        for cue, semitones in director.cues:
            mixer.play(f"effect/{cue}", semitones=semitones)
        director.cues.clear()

    # What the director asks of the house.

    def line(self, key: str) -> str:
        words, rules = self._ui.words, self._game.rules
        return words(
            f"story.lines.{key}",
            **names_in(words),
            champion=words("names.champion"),
            cut=f"{rules.balance.cellar.cut:.0%}",
            chip=words.price(dollars(rules.balance.cellar.chip)),
            buy_in=words.price(dollars(rules.tiles[BUY_IN].price)),
        )

    def do(self, deed: str) -> None:
        self._game.send(_DEEDS[deed])

    def place_of(self, prop: str) -> Vector:
        placings = chain(self._game.rules.shore.props, self._game.rules.cellar.props)
        return (*next(placing.at for placing in placings if placing.prop == prop), 0)

    def player(self) -> Vector:
        return (*self._game.position, 0)

    def aim(self) -> Aim:
        return self._scene().camera.aim
