"""Copies a running game into a save's contents, and back."""

from collections import defaultdict

import msgspec
from msgspec import Struct

from floe.save.format import Belongings, Contents, CookingGame, Holding, Moment, Progress
from floe.sim.core.books import Books
from floe.sim.core.dice import Dice
from floe.sim.core.site import Held, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Cookery, Place, Stock, Upgrades, Wallet, World
from floe.sim.game import AnyActor, Game, Rulebook


class _State(Struct):
    actors: list[AnyActor]
    in_the_way: dict[str, float]
    next_id: int
    first_reviewer: int


def capture(game: Game) -> Contents:
    """Shares nothing with the game, so another thread can write it while play goes on."""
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
    )
    states = [
        _State(list(place.actors.values()), place.in_the_way, place.next_id, place.first_reviewer)
        for place in (world.shore, world.cellar)
    ]
    return Contents(progress, Moment(game.rules.fingerprint, msgspec.to_builtins(states)))


def restore(contents: Contents, rules: Rulebook) -> Game:
    """Resume exactly if the moment fits. If not, goods and bills go home and the crew starts afresh."""
    saved, states = contents.progress, _states(contents.moment, rules)
    world = _world(saved)
    for index, (place, belongings) in enumerate(((world.shore, saved.shore), (world.cellar, saved.cellar))):
        if states:
            state = states[index]
            place.actors = {actor.id: actor for actor in state.actors}
            place.in_the_way, place.next_id = state.in_the_way, state.next_id
            place.first_reviewer = state.first_reviewer
        else:
            for holding in belongings.held:
                Held(holding.home, holding.goods, holding.cents).hand_in(place, world.books)
    return Game(world, rules)


def _belongings(site: Site, now: Ms) -> Belongings:
    place = site.place
    return Belongings(
        stocks={name: dict(stock.goods) for name, stock in place.stocks.items()},
        tills_cents={name: list(bills) for name, bills in place.tills.items()},
        held=[Holding(held.home, held.goods, held.money) for held in site.holdings()],
        crops_ripe_ms={name: list(times) for name, times in place.crops.items()},
        behind_ms=now - place.now,
    )


def _states(moment: Moment | None, rules: Rulebook) -> tuple[_State, _State] | None:
    if moment is None or moment.fingerprint != rules.fingerprint:
        return None
    try:
        states: tuple[_State, _State] = msgspec.convert(moment.state, tuple[_State, _State])
    except msgspec.ValidationError:
        return None
    return states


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
        away=saved.away_ms,
        tipped_at=saved.tipped_at_ms,
    )


def _place(saved: Belongings, now: Ms, is_deserted: bool) -> Place:
    stocks = {
        name: Stock(name, goods=dict(goods), count=sum(goods.values()))
        for name, goods in saved.stocks.items()
    }
    tills = {name: list(bills) for name, bills in saved.tills_cents.items()}
    crops = {name: list(times) for name, times in saved.crops_ripe_ms.items()}
    return Place(now - saved.behind_ms * is_deserted, stocks, tills, crops, is_deserted=is_deserted)
