from types import SimpleNamespace

import pytest

from floe.content.files import BadInputError
from floe.lab.log import Purchase
from floe.lab.targets import Reading, Target, judge, measure
from floe.lab.targets_file import load_targets

RUN = SimpleNamespace(
    bot="steady",
    game_s=600,
    milestones={"restaurant_open": 200, "boss_1": 330},
    purchases=[
        Purchase(20, "bigger_arms", "tile", 30),
        Purchase(90, "marketing", "level", 60),
        Purchase(150, "marketing", "level", 105, level=2),
        Purchase(200, "restaurant", "tile", 12_000),
        Purchase(400, "kiosk", "tile", 50_000),
    ],
    minutes=[SimpleNamespace(income=income) for income in (10, 900, 10, 10, 500, 501, 10, 10, 10, 10)],
)


@pytest.mark.parametrize(
    ("target", "reading"),
    [
        (Target(to="first_purchase"), Reading(20)),
        (Target(to="marketing"), Reading(90)),
        (Target(since="restaurant_open", to="kiosk"), Reading(200)),
        (Target(since="restaurant_open", to="marketing"), Reading(0)),
        (Target(since="restaurant_open", to_income=500), Reading(160)),
        (Target(to="restaurant_open", longest_wait="tiles"), Reading(180)),
        (Target(to="kiosk", longest_wait="steps"), Reading(130)),
        (Target(to="kiosk", longest_wait="tiles", excuse=("kiosk",)), Reading(180)),
        (Target(since="restaurant_open", to="buyout"), Reading(400, is_final=False)),
        (Target(to="buyout", longest_wait="steps"), Reading(200, is_final=False)),
        (Target(since="buy_in", to="buyout"), Reading(0, is_final=False)),
        (Target(to="kiosk", bot="none"), None),
    ],
)
def test_a_stretch_is_timed_between_its_moments(target, reading):
    assert measure(target, RUN, "start", {"start"}) == reading


def test_a_later_start_times_only_what_begins_with_it_or_after():
    def timed(since):
        return measure(Target(since=since, to="kiosk"), RUN, "market_built", {"start", "market_built"})

    assert [timed(since) for since in ("start", "market_built", "boss_1")] == [
        None,
        Reading(400),
        Reading(70),
    ]


@pytest.mark.parametrize(
    ("odd_one", "verdict"),
    [
        (Reading(60), "met"),
        (Reading(120), "met"),
        (Reading(59), "missed"),
        (Reading(121), "missed"),
        (Reading(121, is_final=False), "missed"),
        (Reading(90, is_final=False), "not reached"),
        (Reading(5, is_final=False), "not reached"),
    ],
)
def test_one_seed_decides_against_a_target(odd_one, verdict):
    judged = judge(Target(least_min=1, most_min=2), {1: Reading(90), 7: odd_one, 9: Reading(100)})
    assert (judged.verdict, judged.missed + judged.not_reached) == (verdict, [] if verdict == "met" else [7])


def test_a_target_is_not_met_while_a_seed_is_unplayed():
    assert judge(Target(most_min=2), {1: Reading(90)}, is_whole=False).verdict == "not played"


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ('to = "buyot"\nmost_min = 1', "targets.mine: there is no moment buyot. Did you mean buyout?"),
        ('to = "buyout"\nmost_mins = 1', "no key most_mins. Did you mean most_min?"),
        ('to = "buyout"\nmost_min = 1\nbot = "stedy"', "Did you mean steady?"),
        ('to = "buyout"\nmost_min = nan', "most_min"),
        ('to = "buyout"\nmost_min = -1', "most_min"),
        ('to = "buyout"\nmost_min = "1,5"', "most_min"),
        ('to = "buyout"\nmost_min = 1\nlongest_wait = "tile"', "longest_wait"),
        ('to = "buyout"\nmost_min = 1\nleast_min = 2', "could never be met"),
        ('to = "buyout"', "asks for nothing"),
        ("most_min = 1", "either `to` or `to_income`"),
    ],
)
def test_a_faulty_target_names_the_file_and_the_key(tmp_path, lines, named):
    (path := tmp_path / "mine.toml").write_text(f"[targets.mine]\n{lines}")
    with pytest.raises(BadInputError) as refusal:
        load_targets(path)
    assert str(path) in str(refusal.value) and named in str(refusal.value)
