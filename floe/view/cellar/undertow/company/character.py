"""Someone with a part of their own: a routine, over which the prompter lays lines, gestures and reaches."""

import math
from collections.abc import Callable

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance, speaking
from floe.view.cellar.undertow.company.posing import Bearing, Moment, reach_for, turn_to
from floe.view.cellar.undertow.places import Place
from floe.view.motion import approach, mix, overshoot
from floe.view.show import Show, Speech
from floe.view.story.cast import GESTURES

Routine = Callable[[Moment], Bearing]
_EASE_RATE, _REACH_RATE, _POP_S, _BLIP_S = 8, 22, 0.25, 0.085
# The room is dark, and these are the faces that it is about.
_LIT = -0.12


class Character:
    def __init__(
        self,
        show: Show,
        name: str,
        place: Place,
        routine: Routine,
        *,
        watches_m: float = 0,
        head_m: float = 2.1,
        answers_to: str | None = None,
    ) -> None:
        """They watch a player who is within `watches_m`. A bubble hangs `head_m` over their place."""
        self._show, self.name, self.place, self._routine = show, name, place, routine
        self._watches_m, self._head_m = watches_m, head_m
        self._who = name if answers_to is None else answers_to
        self._attention = 0.0
        # The gesture, or the last one as it is let go, and how far it has taken over.
        self._gesture: Stance | None = None
        self._gesturing = 0.0
        self._reaching, self._goals = [0.0, 0.0], [place.at, place.at]

    def draw(self, moment: Moment) -> None:
        show, prompter = self._show, self._show.prompter
        stance, face, luggage, spare_hands = self._routine(moment)
        if self._watches_m:
            stance = self._watch(stance)
        if self._who in prompter.acts or self._gesturing > 0.01:
            stance, face = self._act(stance, face, moment.time)
        if self._who in prompter.hands or any(self._reaching):
            stance = self._reach(stance)
        line = prompter.lines.get(self._who)
        has_shaker = self._who == "al" and prompter.acts.get("al", ("",))[0] in ("shake", "pour")
        if prompter.on_screen == self._who or (line and prompter.time < line.spoken_at):
            nod, cock, turn = stance.head
            stance = stance._replace(head=(nod + 0.035 * math.sin(moment.time * 9), cock, turn))
            face = Face.TALKING if speaking(moment.time) is Face.TALKING else face
        show.renderer.creatures.add(
            self.name,
            *self.place,
            stance,
            face,
            dark=_LIT,
            luggage=luggage or has_shaker,
            spare_hands=spare_hands,
        )

    def speak(self) -> None:
        """Seen or not."""
        show, now = self._show, self._show.prompter.time
        if (line := show.prompter.lines.get(self._who)) is None:
            return
        (x, y, z), size = self.place.at, overshoot(min(now - line.began, line.read_at - now) / _POP_S)
        head = (x, y, z + self._head_m)
        close_to = head if line.at and show.is_at_a_table else None
        show.speeches.append(Speech(line.at or head, line.text, size, close_to))
        # Velvet sings hers, a note to a word.
        blip_s = 4 * _BLIP_S if self.name == "velvet" else _BLIP_S
        if now < line.spoken_at and show.every(blip_s) and show.effects.dice.random() < 0.8:
            show.cues.append((f"effect/voice_{self.name}", self.place.at))

    def _watch(self, stance: Stance) -> Stance:
        """Unless their hands are busy."""
        show, (x, y) = self._show, self._show.watched
        is_near = math.dist((x, y), self.place.at[:2]) < self._watches_m and not any(self._reaching)
        self._attention = share = approach(self._attention, is_near, 4, show.dt)
        if share < 0.01:
            return stance
        return stance._replace(
            head=mix(stance.head, (-0.06, stance.head[1], turn_to(self.place, x, y)), share)
        )

    def _act(self, stance: Stance, face: Face, time: float) -> tuple[Stance, Face]:
        act, dt = self._show.prompter.acts.get(self._who), self._show.dt
        self._gesturing = approach(self._gesturing, act is not None, _EASE_RATE, dt)
        if act:
            gesture, face = GESTURES[act[0]]
            wanted = gesture(stance, time)
            # Some have no hat to lift.
            wanted = wanted if any(CAST[self.name].build.brim) else wanted._replace(hat=0)
            self._gesture = (self._gesture or wanted).towards(wanted, approach(0, 1, 2 * _EASE_RATE, dt))
        return stance.towards(self._gesture or stance, self._gesturing), face

    def _reach(self, stance: Stance) -> Stance:
        hands, dt = [stance.left_hand, stance.right_hand], self._show.dt
        for index, goal in enumerate(self._show.prompter.hands.get(self._who, (None, None))):
            share = approach(self._reaching[index], goal is not None, _REACH_RATE, dt)
            self._reaching[index] = share if goal or share > 0.01 else 0
            self._goals[index] = goal or self._goals[index]
            reach = reach_for(self.name, self.place, stance, 2 * index - 1, self._goals[index])
            hands[index] = mix(hands[index], reach, self._reaching[index])
        return stance._replace(left_hand=hands[0], right_hand=hands[1])
