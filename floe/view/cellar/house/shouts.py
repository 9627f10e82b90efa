"""What the fans call out, a few at a time."""

from dataclasses import dataclass

import numpy as np

from floe.sim.cellar.map import BAR
from floe.view.cellar.beats import Beat, Moment
from floe.view.cellar.house.concourse import Flags
from floe.view.cellar.house.house import House
from floe.view.motion import smooth
from floe.view.show import Show, Speech

_GAP_S, _SHOUT_S, _POP_S, _MOST = 1.1, 2.6, 0.15, 3
_TRIES, _APART_M = 8, 3.5
# Nobody shouts from so near the edge of the picture that their words would be cut.
_MARGIN = -0.14


@dataclass(slots=True)
class _Shout:
    house: House
    fan: int
    text: str
    age: float = 0


class Shouts:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._shouts: list[_Shout] = []
        self._lines: dict[str, list[str]] = {}
        for key in show.words.lines:
            if key.startswith("shouts."):
                self._lines.setdefault(key.split(".")[1], []).append(key)

    def draw(self, house: House, opponent: str, moment: Moment) -> None:
        show, lasts = self._show, _SHOUT_S * self._show.prompter.patience
        self._shouts = [
            one for one in self._shouts if one.age < lasts and one.house.where.presence[one.fan] == 1
        ]
        if show.every(_GAP_S) and len(self._shouts) < _MOST and not show.lull:
            self._pipe_up(house, opponent, moment)
        # The oldest last, so that a new one never hides what is being read.
        for shout in reversed(self._shouts):
            shout.age += show.dt
            x, y, z = shout.house.head(shout.fan)
            if size := smooth(min(shout.age, lasts - shout.age) / _POP_S):
                show.speeches.append(Speech((x, y, z + 0.55), shout.text, size))

    def _pipe_up(self, house: House, opponent: str, moment: Moment) -> None:
        show, dice = self._show, self._show.effects.dice
        topics = [
            (topic, np.flatnonzero(fans)) for topic, fans in self._topics(house, moment).items() if fans.any()
        ]
        for _ in range(_TRIES if topics else 0):
            topic, fans = dice.choice(topics)
            fan = int(fans[dice.randrange(len(fans))])
            text = show.words(
                dice.choice(self._lines[topic]),
                ours=show.words("names.champion"),
                theirs=show.words(f"names.{opponent}"),
            )
            place = house.where.places[fan]
            is_apart = all(
                abs(one.house.where.places[one.fan] - place) > _APART_M and one.text != text
                for one in self._shouts
            )
            if is_apart and show.is_in_view(*house.head(fan), margin=_MARGIN):
                self._shouts.append(_Shout(house, fan, text))
                show.cues.append(("effect/voice_fan", house.head(fan)))
                return

    def _topics(self, house: House, moment: Moment) -> dict[str, Flags]:
        """Who might say each kind of thing just now."""
        where, evening, now = house.where, house.evening, self._show.now / 1000
        is_ours, is_seated = evening.served <= now, where.settled == 1
        ours, theirs = is_ours & is_seated, ~is_ours & is_seated
        if moment.beat is Beat.WARM_UP:
            is_dry = not self._show.game.cellar.stocks[BAR].count
            return {
                "hungry": where.is_waiting & is_dry,
                "fed": is_ours & (now - evening.served < 2),
                "theirs": theirs,
            }
        if moment.beat is Beat.HUSH:
            return {"unfed": ~is_ours & ~is_seated & (where.presence == 1), "ready": ours}
        if moment.beat in (Beat.FINISH, Beat.BOW):
            return {"won": ours, "lost": theirs} if moment.lead > 0 else {"lost": ours, "gloating": theirs}
        return {"worried" if moment.lead < -0.5 else "ours": ours, "theirs": theirs}
