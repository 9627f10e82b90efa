"""Reviews, the rating that they make, and how it draws customers."""

from floe.sim.core.balance import RatingRules
from floe.sim.core.events import Reviewed
from floe.sim.core.site import Site

RATING_SIGNAL = "rating"
WORST_REVIEW = 1


def rating(reviews: list[int], rules: RatingRules) -> float:
    """The mean of the latest reviews, rounded half up to a tenth."""
    counted = reviews if len(reviews) <= rules.reviews_counted else reviews[-rules.reviews_counted :]
    stars = sum(counted) + rules.missing_review_stars * (rules.reviews_counted - len(counted))
    return (stars * 20 + rules.reviews_counted) // (2 * rules.reviews_counted) / 10


def pull(reviews: list[int], rules: RatingRules) -> float:
    """How many times as fast customers come."""
    return rules.pull_base + rules.pull_per_star * rating(reviews, rules)


def stars_for(patience_left: float, rules: RatingRules) -> int:
    """The review of a customer who got their whole order with this share of their patience left."""
    if patience_left >= rules.five_stars_from:
        return 5
    if patience_left >= rules.four_stars_from:
        return 4
    return 3 if patience_left > rules.three_stars_over else 2


def leave_review(site: Site, visitor: int, stars: int, rules: RatingRules) -> None:
    if site.is_unattended or visitor < site.place.first_reviewer:
        return
    reviews = site.world.reviews
    reviews.append(stars)
    del reviews[: -rules.reviews_counted]
    site.signal(RATING_SIGNAL)
    site.emit(Reviewed(visitor, stars))
