import pytest

from floe.sim.core.rating import pull, rating


def test_a_new_game_is_rated_3(game):
    assert game.rating == 3.0


@pytest.mark.parametrize(
    ("reviews", "expected"),
    [([5], 3.1), ([1], 2.9), ([4], 3.1), ([2], 3.0), ([5] * 5, 3.5), ([5] * 19 + [4], 5.0), ([1] * 20, 1.0)],
)
def test_missing_reviews_count_as_3_and_the_mean_is_rounded_half_up(game, reviews, expected):
    assert rating(reviews, game.rules.balance.rating) == expected


def test_only_the_last_20_reviews_count(game):
    game.rate(1)
    game.rate(5)
    assert (game.rating, len(game.world.reviews)) == (5.0, 20)


@pytest.mark.parametrize(("stars", "times"), [(1, 0.6), (3, 1.0), (5, 1.4)])
def test_the_ratings_pull(game, stars, times):
    assert pull([stars] * 20, game.rules.balance.rating) == pytest.approx(times)
