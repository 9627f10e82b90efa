"""Pictures of the cooking game. It is played for show, so they can be taken in any game and change none."""

import math
from collections.abc import Callable
from functools import partial

from floe.app.app import App
from floe.input.intent import Action, Intent
from floe.sim.cellar.cookery import Step
from floe.sim.core.geometry import distance
from floe.ui.cooking.act import Act, Hands
from floe.ui.cooking.cut import Cut
from floe.ui.cooking.finale import Finale
from floe.ui.cooking.panel import Beat, CookingPanel
from floe.ui.cooking.season import Season
from floe.ui.cooking.stir import DIRECTIONS, Stir
from floe.ui.cooking.throw import HAND, Throw
from floe.ui.frame import Ui

_FRAME_S = 1 / 60
_STARS = (3, 2, 3, 3)
# How much of each step is played before the frames that lead up to its picture.
_HEAD_STARTS_S = {Step.CUT: 2.95, Step.THROW: 8.7, Step.SEASON: 1.9, Step.STIR: 2.4}


class _Demonstration(CookingPanel):
    def hands(self, ui: Ui, act: Act) -> Hands:
        return Hands(deft_keys(act), None)


def deft_keys(act: Act) -> Intent:
    """What a good cook would be doing at the keyboard."""
    match act:
        case Cut():
            is_down = act.time >= act.marks[len(act.moves)]
        case Throw() if aim := act.aim:
            is_down = distance(HAND, aim) < distance(HAND, act.pot) - 8
        case Throw():
            is_down = abs(act.heading - math.atan2(act.pot[1] - HAND[1], act.pot[0] - HAND[0])) < 0.03
        case Season():
            is_down = act.level < act.target - 0.01
        case Stir():
            quarter = int(4 * act.time * act.judge.rules.stir_turns_per_s)
            return Intent(pressed={DIRECTIONS[quarter % 4]})
    return Intent(pressed={Action.MAIN}, held={Action.MAIN}) if is_down else Intent()


def _open(app: App, steps_done: int) -> CookingPanel:
    assert app.playing
    panel = _Demonstration(app.playing.game)
    panel.stars, panel.finale = list(_STARS[:steps_done]), None
    app.panels.open(panel)
    return panel


def _title(app: App) -> None:
    _open(app, 0)


def _in_play(step: Step, app: App) -> None:
    panel = _open(app, step)
    panel.beat, panel.act = Beat.PLAY, (act := panel.next_act(app.ui))
    while act.time < _HEAD_STARTS_S[step] and not act.is_over:
        act.play(panel.hands(app.ui, act), _FRAME_S)
        act.time += _FRAME_S


def _rated(app: App) -> None:
    panel = _open(app, Step.THROW)
    panel.beat, panel.act = Beat.RATING, panel.next_act(app.ui)
    panel.stars.append(_STARS[Step.THROW])


def _done(app: App) -> None:
    panel, stars = _open(app, len(Step)), sum(_STARS)
    panel.finale = Finale(panel.judge, stars, panel.judge.bonus_percent(stars), panel.judge.rules.bonus_s)


POSES: dict[str, Callable[[App], None]] = {
    "cook": _title,
    **{f"cook-{step.name.lower()}": partial(_in_play, step) for step in Step},
    "cook-stars": _rated,
    "cook-done": _done,
}
