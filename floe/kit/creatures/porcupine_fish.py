"""The last boss: a scowling ball of spines, in a grand champion's rope."""

from dataclasses import replace

from floe.kit.creatures.anatomy import Creature, swaying
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import Egg, fin, oval, scattered, spike
from floe.kit.creatures.stances import without_a_neck
from floe.kit.creatures.sumo import HAIR, SUMO, arm, belt, legs, topknot
from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, THEIRS
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_HIDE, _SPOT, _PALE, _FIN = "3fa596", "27706f", "fff0c9", "ffc94d"
_BALL = Egg((0, 0, 1.32), (0.88, 0.82, 0.88))
_BUILD = replace(
    SUMO,
    shoulder=(0.76, 0.14, 1.22),
    wrist=(1.18, 0.2, 0.82),
    hip=(0.33, 0, 0.68),
    girth=0.82,
    body_swell=0.25,
)


def _porcupine_fish(kit: Kit) -> Mesh:
    def is_bare(around: float, up: float) -> bool:
        return -14 < up < 74 and (abs(around) > 50 or up > 46)

    spine = spike(kit, 0.065, 0.13, CREAM, grows=0.55)
    places = [_BALL.by_angle(*place) for place in scattered(110 if kit.high else 70) if is_bare(*place)]
    spots = (
        _BALL.stand(kit.lathe([(0.105, 0.002), (0, 0.02)], _SPOT, 8).at(p=-90), *place) for place in places
    )
    fan = join(*(fin(kit, [(0, 0, 0.05), (-0.36, 0, 0.13)], _FIN).at(p=turn) for turn in (-34, 0, 34)))
    twist = kit.ball(1, CREAM, 6).at(0, 0.8, 0.93, r=-35, s=(0.14, 0.07, 0.07))
    return join(
        _BALL.solid(kit, _HIDE, 30),
        _BALL.fill(oval(kit, 0, -0.24, 0.85, 0.42), _PALE),
        *kit.fine(*spots),
        *(_BALL.stand(spine, *place) for place in places),
        cheeks(kit, _BALL, 0.52, 0.04, 0.11, "ffa585"),
        Eyes(0.31, 0.3, 0.165, white="fff6d6", lid=0.3, slant=0.42, brow=HAIR).paint(kit, _BALL),
        Mouth(-0.04, 0.22, curl=-1).paint(kit, _BALL),
        topknot(kit, (0, 0, 2.19), tie=GOLD, size=1.35),
        swaying(fan, (0, 0, 0), 0.6).at(0, -0.78, 1.15),
        belt(kit, _BALL, THEIRS, 0.6, 0.88),
        *(twist.at(h=turn).at(s=(1.07, 1, 1)) for turn in range(0, 360, 15 if kit.high else 18)),
        paired(arm(kit, _BUILD, _HIDE, 0.92)),
        legs(kit, _BUILD, _HIDE, 1, _FIN),
    )


PORCUPINE_FISH = Creature(_porcupine_fish, _BUILD, 1.36, without_a_neck)
