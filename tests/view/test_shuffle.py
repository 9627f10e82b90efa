import math
from itertools import combinations, pairwise

from hypothesis import example, given, settings
from hypothesis import strategies as st

from floe.sim.core.evening import Shuffled
from floe.view.rackets.shuffle import FACE_DOWN, ON_SHOW, QUEEN, lies_at, x_of

SWAPS = st.lists(st.sampled_from([(0, 1), (0, 2), (1, 2)]), min_size=4, max_size=12)
ROUNDS = st.builds(Shuffled, st.just(1), SWAPS, st.just(1000), st.just(3700), st.integers(160, 550))


@given(ROUNDS)
def test_the_queen_that_is_shown_ends_where_the_rules_have_her(cards):
    shown, ended = lies_at(cards, 2500), lies_at(cards, cards.ready_at)
    assert [lie.tilt < 90 for lie in shown] == [False, True, False] and shown[QUEEN].x == x_of(1)
    assert ended[QUEEN].x == x_of(cards.queen)
    assert sorted(ended) == [lie._replace(tilt=FACE_DOWN) for lie in ON_SHOW]


@settings(max_examples=10)
@given(ROUNDS, st.permutations(ON_SHOW))
@example(Shuffled(1, [(0, 2)] * 12, 1000, 3700, 160), ON_SHOW[::-1])
def test_no_card_jumps_and_at_sixty_frames_each_is_nearest_to_where_it_was(cards, before):
    times = range(cards.dealt_at - 32, cards.ready_at + 32, 16)
    frames = [lies_at(cards, now, before) for now in times]
    assert frames[0] == list(before)
    for now, (was, lies) in zip(times, pairwise(frames), strict=False):
        for card, lie in enumerate(lies):
            steps = [math.dist(lie[:2], old[:2]) for old in was]
            assert steps[card] < 0.18 and abs(lie.tilt - was[card].tilt) < 15
            assert now < cards.swaps_from or steps[card] == min(steps)


@given(ROUNDS)
def test_two_cards_pass_on_either_side_of_the_row_and_the_third_lies_still(cards):
    for number, pair in enumerate(cards.swaps):
        lies = lies_at(cards, cards.swaps_from + (number + 0.5) * cards.each)
        front, still, back = sorted(lies, key=lambda lie: lie.y)
        assert still.x == x_of(3 - sum(pair)) and still.raised == 0 < back.raised < front.raised
        assert back.y - front.y > 0.4
        assert all(math.dist(one[:2], other[:2]) > 0.2 for one, other in combinations(lies, 2))
