from dataclasses import replace

import pytest

from floe.lab.campaign_log import MILESTONES
from floe.lab.sweep import dispatch, findings, wording
from floe.lab.sweep.plan import MOST_DRAWN, MOST_SEEDS_DRAWN, Plan, Variant
from floe.lab.sweep.results import Results
from floe.lab.sweep.trial import Outcome
from floe.lab.sweep.workers import on_this_machine

OPENS = "restaurant_open_s"


def plan_of(variants, seeds):
    made = [Variant({"key": str(index)}, b"", "", False) for index in range(variants)]
    return Plan("new", None, range(seeds), ["steady"], made, {}, 1_000_000, {})


def outcome(opens_s):
    figures = {f"{name}_s": None for name in MILESTONES} | {OPENS: opens_s, "longest_wait_s": 9, "earned": 9}
    return Outcome(figures, "", {}, {}, None, None)


def opening_at(*times_by_variant):
    results = Results(plan_of(len(times_by_variant), len(times_by_variant[0])))
    for entrant, times in enumerate(times_by_variant):
        for seed, time in enumerate(times):
            results.add(entrant, seed, outcome(time))
    return results


def test_pairing_finds_a_small_change_among_seeds_that_differ_widely():
    found = findings.difference(opening_at([100, 500, 900], [108, 510, 912]), 1, OPENS)
    # A standard deviation of 2, and Student's t for two degrees of freedom.
    assert (found.mean, found.margin) == (10, pytest.approx(4.303 * 2 / 3**0.5, rel=1e-3))
    assert (wording.change(found), wording.meaning(found)) == ("+0:10 ± 0:05", "2.0% later")


@pytest.mark.parametrize(
    ("baseline", "variant", "change", "meaning"),
    [
        ([100, 100, 100], [90, 130, 110], "+0:10 ± 0:50", "could be chance"),
        ([100, 200], [100, 200], "0:00 ± 0:00", "the same"),
        ([100], [160], "+1:00", "one seed: no interval"),
        ([100, 200, 300], [160], "+1:00", "one seed: no interval"),
        ([500, 500], [400, None], "at least +3:20", "1 got there, against 2"),
        ([None, 900], [800, 700], "at most -3:20", "2 got there, against 1"),
        ([None, 900], [800, None], "", "1 got there, against 1"),
    ],
)
def test_a_change_claims_no_more_than_the_seeds_show(baseline, variant, change, meaning):
    found = findings.difference(opening_at(baseline, variant), 1, OPENS)
    assert (wording.change(found), wording.meaning(found), found.is_clear) == (change, meaning, False)


def test_an_interval_of_nothing_is_put_down_to_seeds_that_play_alike():
    found = findings.difference(opening_at([100, 100], [110, 110]), 1, OPENS)
    assert wording.meaning(found) == "10.0% later, all seeds alike"


def test_a_run_that_never_got_there_is_listed_and_counts_as_the_slowest():
    results = opening_at([100, 200, 300], [100, None, 200], [None, None, 50])
    assert findings.in_trouble(results) == [(1, 1), (2, 0), (2, 1)]
    assert [findings.spread(results, entrant, OPENS).median for entrant in range(3)] == [200, 200, None]
    assert findings.difference(results, 1, "longest_wait_s") is None


def test_a_big_sweep_keeps_the_detail_of_only_so_many_runs_and_weighs_those_asked(monkeypatch):
    drawn, weighed = [], []
    monkeypatch.setattr("floe.lab.sweep.trial.play", lambda one: drawn.append(one.is_drawn) or outcome(1))
    monkeypatch.setattr("floe.lab.sweep.trial.weigh", lambda one: weighed.append(one.seed) or [])
    with on_this_machine(1) as workers:
        assert dispatch.sweep(replace(plan_of(20, 150), weighed=22), workers).played == 3000
    assert sum(drawn) == MOST_DRAWN * MOST_SEEDS_DRAWN
    assert weighed == [0] * 20 + [1] * 2


def test_seeds_that_went_wrong_alike_are_listed_together():
    (trouble,) = wording.troubles(opening_at([None, None, None, 100, None]))
    assert trouble == ("unfinished", 0, "seeds 0-2, 4", 'Ended before "Restaurant opens".')
