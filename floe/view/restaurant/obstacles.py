"""What nobody in the restaurant is pushed into, or drawn walking through."""

from floe.sim.core.geometry import Box, Circle
from floe.sim.core.walls import Walls
from floe.sim.game import Game
from floe.view.elbow_room import Obstacles

# The hall, the garden and the path up to it.
_PREMISES = Box(-14, -34, 6, -6)
# What the map gives no box for: the player may walk through them, but nobody is pushed into them.
_RADII_M = {"stool": 0.22, "stone_lantern": 0.25}
_TORII, _POST_OUT_M, _POST_RADIUS_M = "torii_posts", 1.4, 0.22
# The bar's ends are round, and diners cut the corners of its box.
_BAR = "sushi_bar"
_ROUND_A_STOOL_M = 1.35


def walls_and_stools(game: Game) -> Walls:
    stools = (
        one for one in game.rules.shore.props if one.prop == "stool" and one.stands(game.world.upgrades)
    )
    return game.site.walls.and_also(
        [Box.around(one.at, _ROUND_A_STOOL_M, _ROUND_A_STOOL_M) for one in stools]
    )


def obstacles_in(game: Game) -> Obstacles:
    """Diners come and go over the grid, which stops only the player."""
    shore, upgrades = game.rules.shore, game.world.upgrades
    boxes = [wall.box for wall in shore.walls if wall.kind != "grid" and wall.stands(upgrades)]
    circles = []
    for prop in (prop for prop in shore.props if _PREMISES.holds(prop.at) and prop.stands(upgrades)):
        x, y = prop.at
        if prop.solid and prop.prop == _BAR:
            straight, depth = prop.solid[0] - prop.solid[1], prop.solid[1]
            boxes.append(Box.around(prop.at, straight, depth))
            circles += [Circle((x + side * straight / 2, y), depth / 2) for side in (-1, 1)]
        elif prop.solid:
            boxes.append(Box.around(prop.at, *prop.solid))
        elif prop.prop == _TORII:
            circles += [Circle((x + side * _POST_OUT_M, y), _POST_RADIUS_M) for side in (-1, 1)]
        elif prop.prop in _RADII_M:
            circles.append(Circle(prop.at, _RADII_M[prop.prop]))
    return Obstacles(_PREMISES, boxes, circles)
