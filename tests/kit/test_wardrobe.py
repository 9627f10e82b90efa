from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from floe.kit.mesh import LIMB
from floe.kit.palette import PLAYER_BLUE
from floe.kit.people import PIECES, Slot
from floe.kit.people.anatomy import CROWN, CROWN_TILT, Limb
from floe.kit.shapes import Kit
from floe.kit.wardrobe import BELTS, CHOICES, MOODS, PLAYER, Appearance, Role, dress, mix
from floe.sim.core.seasons import Season

HIGH, LOW = Kit(high=True), Kit(high=False)
CROWD = [mix(seed) for seed in range(400)]
anyone = st.builds(Appearance, **{trait: st.sampled_from(names) for trait, names in CHOICES.items()})

# Saves hold these. Names may be added to the wardrobe, but none of these may go.
STORED_NAMES = {
    "skin": "porcelain peach honey tan bronze cocoa",
    "hair": "black dark_brown chestnut ginger blonde flaxen grey rose",
    "top": "blue red orange yellow green teal purple pink cream",
    "trousers": "navy denim plum pine brown sand grey",
    "skirt": "none red yellow mint navy lilac pink white",
    "shoes": "brown charcoal white red yellow teal pink",
    "knit": "red cream navy yellow teal orange",
    "build": "man woman",
    "cut": "short quiff curls bald long ponytail bun bob",
    "eyes": "dots round sparkly happy sleepy lashes angry wink",
    "mouth": "none smile grin tongue o flat smirk frown",
    "extra": "none moustache beard goatee earrings",
    "glasses": "none round square",
    "cheeks": "none rosy freckles",
    "height": "tiny short middling tall taller tallest",
    "winter_hat": "hood bobble_hat earmuffs trapper_hat",
    "spring_hat": "none baseball_cap hairband",
    "summer_hat": "none sunglasses straw_hat",
    "autumn_hat": "bobble_hat beret flat_cap",
    "evening_hat": "none top_hat bowler wide_hat pillbox",
    "motif": "none stripes sun_print",
    "tie": "bow_tie necktie",
}


def wears(who, role, season, **named):
    return set(dress(who, role, season, **named).pieces)


def test_every_name_ever_stored_still_opens():
    for trait, names in STORED_NAMES.items():
        for name in names.split():
            assert Appearance.from_stored({trait: name}) == replace(PLAYER, **{trait: name})


@given(anyone)
def test_an_appearance_is_stored_whole(who):
    assert Appearance.from_stored(who.stored()) == who


def test_what_is_missing_or_unknown_takes_the_default():
    stored = {"cut": "bob", "eyes": "laser", "wings": "blue", "skin": ["tan"], "top": None}
    assert Appearance.from_stored(stored) == replace(PLAYER, cut="bob")


def test_no_two_of_the_crowd_look_alike():
    looks = [dress(who, Role.CUSTOMER, Season.SPRING) for who in CROWD]
    assert len({(look.showing(), look.colors) for look in looks}) == len(CROWD)
    assert mix.__wrapped__(7) == CROWD[7]


def test_the_crowd_is_mixed_by_build():
    def seen(build, trait):
        return {getattr(who, trait) for who in CROWD if who.build == build}

    assert seen("man", "cut") == {"short", "quiff", "curls", "bald"}
    assert seen("woman", "cut") == {"long", "ponytail", "bun", "bob", "curls"}
    assert seen("woman", "eyes") - seen("man", "eyes") == {"lashes"}
    assert seen("woman", "extra") == {"none", "earrings"}
    assert seen("man", "evening_hat") == {"none", "top_hat", "bowler"}
    assert seen("woman", "evening_hat") == {"none", "wide_hat", "pillbox"}
    assert "frown" not in seen("man", "mouth") | seen("woman", "mouth")


def test_only_the_player_wears_the_players_blue():
    assert PLAYER_BLUE in dress(PLAYER, Role.CUSTOMER, Season.WINTER).colors
    for who, role in product(CROWD[:60], Role):
        assert PLAYER_BLUE not in dress(who, role, Season.SUMMER).colors


@given(
    anyone, st.sampled_from(Role), st.sampled_from(Season), st.integers(0, 12), st.sampled_from(["", *MOODS])
)
def test_anyone_can_be_dressed_for_anything(who, role, season, rank, mood):
    look = dress(who, role, season, rank=rank, gear=("back_basket", "snow_boots"))
    pieces = look.showing(mood)
    assert len(set(pieces)) == len(pieces)
    assert set(pieces) <= set(PIECES)
    assert sum(name.endswith("_mouth") for name in pieces) <= 1
    assert len(look.colors) == len(Slot)


def test_clothes_follow_the_seasons():
    who = replace(PLAYER, skirt="red")
    assert {"parka", "hood", "winter_boots"} <= wears(PLAYER, Role.CUSTOMER, Season.WINTER)
    assert {"short_sleeves", "shorts"} <= wears(PLAYER, Role.CUSTOMER, Season.SUMMER)
    assert [s for s in Season if "skirt" in wears(who, Role.CUSTOMER, s)] == [Season.SPRING, Season.SUMMER]
    for role in (Role.DINER, Role.FARMER):
        assert [s for s in Season if "scarf" in wears(who, role, s)] == [Season.WINTER]
    for role in (Role.CHEF, Role.WAITER, Role.FITTING):
        assert len({dress(who, role, season) for season in Season}) == 1


def test_training_shows_on_headbands_and_toques():
    assert not wears(PLAYER, Role.CUSTOMER, Season.SPRING) & {"headband", "headband_hooded"}
    for rank, belt in enumerate(BELTS, 1):
        look = dress(PLAYER, Role.CUSTOMER, Season.WINTER, rank=rank)
        assert ("headband_hooded" in look.pieces, look.colors[Slot.BELT - 1]) == (True, belt)

    def top(rank):
        return max(
            PIECES[name].recipe(LOW).bounds()[1][2]
            for name in wears(PLAYER, Role.CHEF, Season.WINTER, rank=rank)
        )

    assert np.diff([top(rank) for rank in range(9)]).min() > 0.03


@pytest.mark.parametrize("kit", [HIGH, LOW])
def test_no_cut_rises_through_a_hat(kit):
    for cut in CHOICES["cut"]:
        hair = PIECES[f"{cut}_hair_hatted"].recipe(kit).at(*np.negative(CROWN)).at(p=-CROWN_TILT)
        above = hair.points[hair.points[:, 2] > 0.001]
        assert (above[:, 2] < 0.02).all()
        assert (np.hypot(above[:, 0], above[:, 1]) < 0.28).all()


@pytest.mark.parametrize(("kit", "most"), [(HIGH, 3200), (LOW, 700)])
def test_a_crowd_and_its_shadows_fit_the_triangle_budget(kit, most):
    triangles = {}
    for name, piece in PIECES.items():
        mesh = piece.recipe(kit)
        assert np.isfinite(mesh.vertices).all(), name
        assert set(mesh.vertices[:, LIMB].tolist()) <= {0, *Limb}, name
        seen = len(mesh.triangles) if kit.high or not piece.high_only else 0
        triangles[name] = seen + (len(piece.recipe(LOW).triangles) if piece.casts else 0)
    roles = [Role.DINER] * 6 + [Role.CHEF, Role.WAITER, Role.FARMER, Role.CUSTOMER]
    for season in Season:
        looks = [dress(who, role, season) for who, role in zip(CROWD, roles * 6, strict=False)]
        assert np.mean([sum(triangles[name] for name in look.showing()) for look in looks]) <= most
