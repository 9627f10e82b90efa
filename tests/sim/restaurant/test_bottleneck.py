from floe.sim.core.goods import use_up


def test_without_rice_it_is_growing_then_harvesting_then_carrying(game):
    game.given_a_restaurant(owning=["bigger_arms", "rice_terrace"])
    assert game.bottleneck() == "growing"
    game.run(seconds=15)
    assert game.bottleneck() == "harvesting"
    game.stock("rice_stack", bags=7)
    assert game.bottleneck() == "carrying_rice"


def test_rice_on_its_way_in_is_not_blamed_on_the_terraces(game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer", "porter"])
    game.ripen("bottom_terrace", [])
    game.stock("rice_stack", bags=18)
    game.run_until(lambda: game.crew("porters")[0].bound_for == "line_rice")
    assert (game.count("rice_stack"), game.bottleneck()) == (0, "carrying_rice")


def test_without_fish_it_is_catching_and_then_carrying(game):
    game.given_a_restaurant()
    game.stock("line_rice", bags=5)
    assert game.bottleneck() == "catching"
    game.stock("arms", slices=6)
    assert game.bottleneck() == "carrying"
    use_up(game.site, game.site.stocks["arms"], "slice", "tossed", 6)
    game.stock("pile", slices=6)
    assert game.bottleneck() == "carrying"


def test_with_both_it_is_cooking_and_then_customers_and_then_seats(game):
    game.given_a_restaurant()
    game.stock_the_kitchen(plates=48)
    game.run(seconds=2)
    assert game.bottleneck() == "cooking"
    game.run(seconds=60)
    assert game.bottleneck() == "customers"
    dining = game.site.jobs["diners"]
    for seat in dining.seats:
        dining.admit(game.site, seat, wants=1)
    assert game.bottleneck() == "seats"


def test_the_smallest_arms_do_not_make_an_empty_stack_look_full(game):
    game.given_a_restaurant("player.arms=1")
    assert game.bottleneck() == "growing"
