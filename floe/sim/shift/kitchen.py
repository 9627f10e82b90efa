"""A shift's world with its numbers, and the things that can be done to it."""

from msgspec import UNSET

from floe.sim.core.difficulty import easier, same_share, unless_standard
from floe.sim.core.events import Event
from floe.sim.core.units import Ms, ms
from floe.sim.shift.balance import RecipeRules, ShiftRules
from floe.sim.shift.events import Added, Ended, Ordered, Plated, Removed, Spoiled, Ticked
from floe.sim.shift.stations import Ingredient
from floe.sim.shift.world import SECOND_MS, Ending, ShiftWorld


class Kitchen:
    def __init__(self, world: ShiftWorld, rules: ShiftRules) -> None:
        self.world, self.rules = world, rules
        self.events: list[Event] = []

    @property
    def recipe(self) -> RecipeRules:
        return self.rules.recipes[self.world.order]

    @property
    def worth(self) -> int:
        """What the order will score, if it is served right."""
        return self.recipe.reward + self.rules.combo_points * self.world.combo

    def take_an_order(self) -> None:
        names = list(self.rules.recipes)
        self.world.order = names[self.world.dice.whole("orders", 0, len(names) - 1)]
        self.events.append(Ordered(self.world.order))

    def toggle(self, ingredient: Ingredient, player: int) -> None:
        board = self.world.board
        if ingredient in board:
            self.events.append(Removed(ingredient, board.index(ingredient), player))
            board.remove(ingredient)
        else:
            self.events.append(Added(ingredient, len(board), player))
            board.append(ingredient)

    def serve(self) -> None:
        world = self.world
        board, world.board, world.served_at = tuple(world.board), [], world.now
        if board == self.recipe.sequence:
            self._plate(board)
        else:
            self._spoil(board)

    def run_until(self, time: Ms) -> None:
        world = self.world
        if world.level != world.easiest and time > world.now and not world.ending:
            world.easiest = unless_standard(easier(world.scored_as, world.difficulty))
        while world.ends is not None and world.ending is None:
            left = (world.ends - world.now - 1) // SECOND_MS
            turns_at = world.ends - left * SECOND_MS
            if turns_at > time:
                break
            world.now = turns_at
            self.events.append(Ticked(left))
            if left == 0:
                self._end(Ending.TIME)
        world.now = time

    def retime(self, rules: ShiftRules) -> None:
        """For another difficulty. The clock keeps its share, and lives that are lost stay lost."""
        world, was, self.rules = self.world, self.rules, rules
        if world.ending:
            return
        if not world.now:
            world.easiest = world.level
        if world.ends is not None:
            world.ends = world.now + same_share(world.ends - world.now, ms(was.length_s), ms(rules.length_s))
        lives = world.lives - (world.lent or 0) + rules.lives - was.lives
        world.lives, world.lent = (lives, UNSET) if lives > 0 else (1, 1 - lives)

    def _plate(self, board: tuple[Ingredient, ...]) -> None:
        world, points = self.world, self.worth
        world.score += points
        world.combo += 1
        world.best_combo = max(world.best_combo, world.combo)
        world.served[world.order] = world.served.get(world.order, 0) + 1
        self.events.append(Plated(world.order, board, points, world.combo))
        self.take_an_order()

    def _spoil(self, board: tuple[Ingredient, ...]) -> None:
        world = self.world
        world.combo = 0
        if not world.is_practice:
            world.lives -= 1
        self.events.append(Spoiled(world.order, board, world.lives))
        if world.lives == 0:
            self._end(Ending.LIVES)

    def _end(self, ending: Ending) -> None:
        self.world.ending, self.world.ended_at = ending, self.world.now
        self.events.append(Ended(ending, self.world.score))
