"""Copies a running game into a save's contents, and back."""

from collections import defaultdict
from typing import overload

from msgspec import Struct

from floe.save.cafe.format import CafeContents
from floe.save.cafe.snapshot import capture_cafe, restore_cafe
from floe.save.evening import capture_evening, restore_evening
from floe.save.format import AnyContents, Belongings, Contents, CookingGame, Holding, Progress
from floe.save.mending import mend
from floe.save.moment import moment_of, state_of
from floe.save.ranking import is_ranked
from floe.save.shift import ShiftContents, capture_shift, restore_shift
from floe.sim.cafe.game import Cafe
from floe.sim.core.books import Books
from floe.sim.core.dice import Dice
from floe.sim.core.site import Held, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Cookery, Place, Stock, Upgrades, Wallet, World
from floe.sim.game import AnyActor, Game, Rulebook
from floe.sim.shift.game import Shift


class _State(Struct):
    actors: list[AnyActor]
    in_the_way: dict[str, float]
    next_id: int
    first_reviewer: int


@overload
def capture(game: Game) -> Contents: ...
@overload
def capture(game: Cafe) -> CafeContents: ...
@overload
def capture(game: Shift) -> ShiftContents: ...
def capture(game: Game | Cafe | Shift) -> AnyContents:
    """Shares nothing with the game, so another thread can write it while play goes on."""
    if isinstance(game, Cafe):
        return capture_cafe(game)
    return capture_shift(game) if isinstance(game, Shift) else _capture_campaign(game)


@overload
def restore(contents: Contents, rules: Rulebook) -> Game: ...
@overload
def restore(contents: CafeContents, rules: Rulebook) -> Cafe: ...
@overload
def restore(contents: ShiftContents, rules: Rulebook) -> Shift: ...
def restore(contents: AnyContents, rules: Rulebook) -> Game | Cafe | Shift:
    if isinstance(contents, CafeContents):
        return restore_cafe(contents, rules)
    if isinstance(contents, ShiftContents):
        return restore_shift(contents, rules)
    return _restore_campaign(contents, rules)


def _capture_campaign(game: Game) -> Contents:
    world, cookery = game.world, game.world.cookery
    progress = Progress(
        seed=world.dice.seed,
        dice=dict(world.dice.streams),
        stage=world.stage,
        played_ms=game.now,
        cash_cents=world.wallet.cash,
        spent_cents=world.wallet.spent,
        earned_cents=world.books.earned,
        most_held_cents=world.wallet.most_held,
        recent_cents=dict(world.books.recent),
        tally=dict(world.books.tally),
        levels=dict(world.upgrades.levels),
        part_paid_cents=dict(world.upgrades.part_paid),
        unlocked=list(world.upgrades.unlocked),
        reviews=list(world.reviews),
        shore=_belongings(game.shore, game.now),
        cellar=_belongings(game.cellar, game.now),
        away_ms=world.away,
        cents_by_minute=dict(world.books.by_minute),
        is_below=game.is_below,
        rent_cents=world.books.rent,
        cut_cents=world.books.cut,
        sales_cents=dict(world.books.sales),
        fights=world.books.fights,
        cooking=CookingGame(list(cookery.stars), cookery.played, cookery.bonus_percent, cookery.bonus_ends),
        tipped_at_ms=world.tipped_at,
        evening=capture_evening(world.evening),
        difficulty=world.level,
    )
    states = [
        _State(list(place.actors.values()), place.in_the_way, place.next_id, place.first_reviewer)
        for place in (world.shore, world.cellar)
    ]
    moment = moment_of(states, game.rules.fingerprints[game.difficulty], progress)
    return Contents(progress, moment, is_unranked=not is_ranked(game))


def _restore_campaign(contents: Contents, rules: Rulebook) -> Game:
    """Resume exactly if the moment fits. If not, goods and bills go home and the crew starts afresh."""
    saved = contents.progress
    world = _world(saved)
    states = state_of(contents.moment, rules.fingerprints[world.difficulty], saved, tuple[_State, _State])
    for index, (place, belongings) in enumerate(((world.shore, saved.shore), (world.cellar, saved.cellar))):
        if states:
            state = states[index]
            place.actors = {actor.id: actor for actor in state.actors}
            place.in_the_way, place.next_id = state.in_the_way, state.next_id
            place.first_reviewer = state.first_reviewer
        else:
            for holding in belongings.held:
                Held(holding.home, holding.goods, holding.cents).hand_in(place, world.books)
    if not states:
        mend(world, rules)
    game = Game(world, rules)
    game.is_unranked = contents.is_unranked
    return game


def _belongings(site: Site, now: Ms) -> Belongings:
    place = site.place
    return Belongings(
        stocks={name: dict(stock.goods) for name, stock in place.stocks.items()},
        tills_cents={name: list(bills) for name, bills in place.tills.items()},
        held=[Holding(held.home, held.goods, held.money) for held in site.holdings()],
        crops_ripe_ms={name: list(times) for name, times in place.crops.items()},
        behind_ms=now - place.now,
    )


def _world(saved: Progress) -> World:
    books = Books(
        saved.earned_cents,
        dict(saved.recent_cents),
        dict(saved.cents_by_minute),
        defaultdict(int, saved.tally),
    )
    books.rent, books.cut, books.fights = saved.rent_cents, saved.cut_cents, saved.fights
    books.sales.update(saved.sales_cents)
    upgrades = Upgrades(dict(saved.levels), dict(saved.part_paid_cents), list(saved.unlocked))
    is_below, cooking = saved.is_below and upgrades.stage == 3, saved.cooking
    return World(
        dice=Dice(saved.seed, dict(saved.dice)),
        wallet=Wallet(saved.cash_cents, saved.spent_cents, saved.most_held_cents),
        books=books,
        upgrades=upgrades,
        reviews=list(saved.reviews),
        shore=_place(saved.shore, saved.played_ms, is_deserted=is_below),
        cellar=_place(saved.cellar, saved.played_ms, is_deserted=not is_below),
        cookery=Cookery(list(cooking.stars), cooking.played, cooking.bonus_percent, cooking.bonus_ends_ms),
        evening=restore_evening(saved.evening),
        away=saved.away_ms,
        tipped_at=saved.tipped_at_ms,
        level=saved.difficulty,
    )


def _place(saved: Belongings, now: Ms, is_deserted: bool) -> Place:
    stocks = {
        name: Stock(name, goods=dict(goods), count=sum(goods.values()))
        for name, goods in saved.stocks.items()
    }
    tills = {name: list(bills) for name, bills in saved.tills_cents.items()}
    crops = {name: list(times) for name, times in saved.crops_ripe_ms.items()}
    return Place(now - saved.behind_ms * is_deserted, stocks, tills, crops, is_deserted=is_deserted)
