import pytest

from floe.app.plot import INTRODUCTIONS
from floe.app.poses.regulars import POSES
from floe.content.files import BadInputError
from floe.input.intent import Action
from floe.kit.creatures.club import CLUB
from floe.sim.casino.drinks import tipsy_for
from floe.sim.core.commands import WalkTo
from floe.sim.core.units import dollars
from floe.view.cellar.undertow.rumours import rumours
from tests.evening import in_the_club

STEP_S = 0.1


def visit(booth, pad):
    """Nobody has watched this game, so every scene but the introductions counts as seen."""
    return booth.begin(in_the_club(pad), lessons=None)


def walk(booth, spot):
    game = booth.game
    game.send(WalkTo(*(game.area.pads[spot].at if isinstance(spot, str) else spot)))
    booth.run_until(lambda: booth.app.playing.director or game.player.is_still(game.now), dt=0.25)
    booth.run(0.3, dt=STEP_S)


def said_by(booth, who):
    line = booth.scene.show.prompter.lines.get(who)
    return line and line.text


def test_each_of_the_family_introduces_himself_once_and_then_his_table_opens(booth):
    visit(booth, "al_pad")
    for scene, does in INTRODUCTIONS.items():
        who = scene.removeprefix("meet_")
        walk(booth, f"{who}_pad")
        director, now, time, lines = booth.app.playing.director, booth.game.now, booth.scene.show.time, set()
        while who != "tommy" and not director.is_over:
            assert (booth.game.now, booth.scene.tables.open) == (now, None)
            booth.run(0.4, dt=STEP_S)
            lines.add(director.line)
            booth.frame(pressed={Action.MAIN})
        if who == "tommy":
            booth.run_until(lambda: "skip" in booth.ui.widgets, dt=STEP_S)
            booth.press(Action.FOLD)
        else:
            assert (len(lines - {""}), f"voice_{who}" in booth.sounds) == (5, True)
        booth.run(0.3, dt=STEP_S)
        assert booth.scene.show.time > time
        assert booth.scene.tables.open.does == does
        # Only someone whose introduction was skipped has still to say who he is.
        assert (booth.words(f"names.{who}") in said_by(booth, who)) == (who == "tommy")
    saved = booth.saved()
    assert {f"scene/{scene}" for scene in INTRODUCTIONS} <= set(saved.lessons)
    booth.start(booth.game, lessons=saved.lessons)
    booth.run(0.3, dt=STEP_S)
    assert not booth.app.playing.director
    assert booth.words("names.tommy") in said_by(booth, "tommy")
    booth.run_until(lambda: said_by(booth, "tommy") == booth.words("regulars.tommy_does.1"), 8, dt=0.25)


def test_al_serves_the_special_and_then_the_tonic_that_undoes_it(booth):
    visit(booth, "al_pad")
    wallet = booth.game.world.wallet
    for drink, chips, is_tipsy in (("special", 10, True), ("tonic", 2, False)):
        cash = wallet.cash
        booth.click(drink)
        assert cash - wallet.cash == dollars(chips * 1000)
        booth.run(3.6, dt=STEP_S)
        assert bool(tipsy_for(booth.game.site)) == is_tipsy
        assert said_by(booth, "al") == booth.words(f"regulars.al_{drink}.1")
    assert {"shaker", "pour", "sip", "voice_al"} <= booth.sounds


@pytest.mark.parametrize("is_open", [True, False])
def test_gus_waits_to_be_spoken_to_and_tells_what_he_has_heard_for_a_drink(booth, is_open):
    visit(booth, "gus_pad")
    booth.settings.gambling_and_drinking = is_open
    booth.run(0.5, dt=STEP_S)
    assert (said_by(booth, "gus"), booth.scene.tables.open) == (None, None)
    booth.press(Action.MAIN)
    assert said_by(booth, "gus") == booth.words("regulars.gus.1")
    assert ("for_gus" in booth.ui.widgets, booth.game.world.evening.glass) == (is_open, None)
    if is_open:
        booth.press(Action.MAIN)
        booth.run(3.6, dt=STEP_S)
        assert said_by(booth, "gus") == rumours(booth.game, booth.words)[0]


def test_the_regulars_have_a_word_in_passing_but_doc_needs_the_talk_button(booth):
    visit(booth, "al_pad")
    booth.app.playing.story.plot.see("meet_harry")
    walk(booth, (-21.9, -22.6))
    assert not said_by(booth, "doc")
    booth.click("talk")
    assert said_by(booth, "doc") == booth.words("regulars.doc.1")
    for who, spot in (("inky", (-30.4, -18.3)), ("guard", (-14.8, -32.6)), ("sardines", (-8.6, -26.9))):
        walk(booth, spot)
        assert said_by(booth, who) == booth.words(f"regulars.{who}.1")
    assert "talk" not in booth.ui.widgets


def test_everyone_has_a_place_the_waiter_keeps_to_the_floor_and_none_is_drawn_from_the_arena(booth):
    visit(booth, "al_pad")
    troupe, walls = booth.scene.company.troupe, booth.game.site.walls
    assert {member.name for member in troupe.members} == set(CLUB)
    spots = set()
    for _ in range(1200):
        troupe.waiter.move()
        spots.add(troupe.waiter.place.at[:2])
    assert len(spots) > 300
    assert all(map(walls.is_free, spots))
    booth.begin(in_the_club(), lessons=None)
    assert booth.scene.company.troupe.seen == []


def test_a_picture_of_the_club_needs_a_game_that_has_been_let_in(booth):
    booth.begin()
    for pose in POSES.values():
        with pytest.raises(BadInputError, match="--start undertow"):
            pose(booth.app)
