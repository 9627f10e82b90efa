"""Copies a running game into a save's contents, and back."""

import msgspec
from msgspec import Struct

from floe.save.format import Contents, Holding, Moment, Progress
from floe.sim.core.books import Books
from floe.sim.core.dice import Dice
from floe.sim.core.site import Held
from floe.sim.core.world import Place, Stock, Upgrades, Wallet, World
from floe.sim.game import AnyActor, Game, Rulebook


class _State(Struct):
    actors: list[AnyActor]
    in_the_way: dict[str, float]
    next_id: int
    first_reviewer: int


def capture(game: Game) -> Contents:
    """Shares nothing with the game, so another thread can write it while play goes on."""
    world, place = game.world, game.world.shore
    progress = Progress(
        seed=world.dice.seed,
        dice=dict(world.dice.streams),
        stage=world.stage,
        played_ms=place.now,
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
        stocks={name: dict(stock.goods) for name, stock in place.stocks.items()},
        tills_cents={name: list(bills) for name, bills in place.tills.items()},
        held=[Holding(held.home, held.goods, held.money) for held in game.site.holdings()],
        away_ms=world.away,
        cents_by_minute=dict(world.books.by_minute),
        crops_ripe_ms={name: list(times) for name, times in place.crops.items()},
    )
    state = _State(list(place.actors.values()), place.in_the_way, place.next_id, place.first_reviewer)
    return Contents(progress, Moment(game.rules.fingerprint, msgspec.to_builtins(state)))


def restore(contents: Contents, rules: Rulebook) -> Game:
    """Resume exactly if the moment fits. If not, goods and bills go home and the crew starts afresh."""
    world = _world(contents.progress)
    place = world.shore
    if state := _state(contents.moment, rules):
        place.actors = {actor.id: actor for actor in state.actors}
        place.in_the_way, place.next_id = state.in_the_way, state.next_id
        place.first_reviewer = state.first_reviewer
    else:
        for holding in contents.progress.held:
            Held(holding.home, holding.goods, holding.cents).hand_in(place, world.books)
    return Game(world, rules)


def _state(moment: Moment | None, rules: Rulebook) -> _State | None:
    if moment is None or moment.fingerprint != rules.fingerprint:
        return None
    try:
        return msgspec.convert(moment.state, _State)
    except msgspec.ValidationError:
        return None


def _world(saved: Progress) -> World:
    stocks = {
        name: Stock(name, goods=dict(goods), count=sum(goods.values()))
        for name, goods in saved.stocks.items()
    }
    tills = {name: list(bills) for name, bills in saved.tills_cents.items()}
    crops = {name: list(times) for name, times in saved.crops_ripe_ms.items()}
    return World(
        dice=Dice(saved.seed, dict(saved.dice)),
        wallet=Wallet(saved.cash_cents, saved.spent_cents, saved.most_held_cents),
        books=Books(
            saved.earned_cents, dict(saved.recent_cents), dict(saved.cents_by_minute), dict(saved.tally)
        ),
        upgrades=Upgrades(dict(saved.levels), dict(saved.part_paid_cents), list(saved.unlocked)),
        reviews=list(saved.reviews),
        shore=Place(saved.played_ms, stocks, tills, crops),
        away=saved.away_ms,
    )
