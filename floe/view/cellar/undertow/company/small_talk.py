"""Who has a word for the player, and when."""

from collections.abc import Mapping

from floe.sim.core.geometry import distance
from floe.sim.undertow.setup import GUS_PAD
from floe.view.cellar.patter import Patter
from floe.view.cellar.undertow.company.posing import Moment
from floe.view.cellar.undertow.places import Place
from floe.view.prompter import Line
from floe.view.show import Show
from floe.view.tables.table import Table
from floe.view.tables.tables import Tables

FAMILY = ("eddie", "harry", "tommy")
# Each speaks up as the player comes this near, and not again until they have been this much further off.
_IN_PASSING_M, _GONE_M = {"guard": 6.5, "inky": 2.9, "sardines": 2.6, "al": 3.6}, 1.5
_DOC_HEARS_M, _GUS_HEARS_M = 2.4, 0.75
_SINGS_IN, _SINGS_AT_BAR, _SUNG_S = ("a2", "b", "a3"), 1, 5.5


class SmallTalk:
    def __init__(self, show: Show, tables: Tables, places: Mapping[str, Place]) -> None:
        self._show, self._prompter, self._tables = show, show.prompter, tables
        self._spots = {name: place.at[:2] for name, place in places.items()}
        self._patter = Patter(show.words, "regulars")
        self._passed: set[str] = set()
        self._sung_in, self._just_met = "", ""
        self._table: Table | None = None
        # The line in which one of the Family says who he is, and the one that is to follow it.
        self._greeting: tuple[Line, str] | None = None

    def listen(self, now: Moment) -> None:
        if director := self._show.director:
            self._table, self._just_met = None, director.beat.who or self._just_met
            self._prompter.lines.clear()
            return
        self._greet()
        self._pass_by()
        self._answer()
        section = now.tune.section
        if section in _SINGS_IN and section != self._sung_in and now.tune.bar == _SINGS_AT_BAR:
            self._sung_in = section
            if not self._table:
                self._prompter.say("velvet", self._patter.next("velvet"), seconds=_SUNG_S)

    def _greet(self) -> None:
        """Who he is, unless he has just said so, and then his business, in the table's words if any."""
        table, was = self._tables.open, self._table
        self._table, lines = table, self._prompter.lines
        if table is not was:
            self._greeting = None
        if not table or (who := table.speaker) not in FAMILY:
            return
        if table is not was:
            business = lines[who].text if who in lines else self._patter.next(f"{who}_does")
            is_new, self._just_met = who == self._just_met, ""
            table.say(business if is_new else self._patter.next(f"{who}_is"))
            self._prompter.act(who, "offer" if is_new else "bow", 1.2)
            self._greeting = None if is_new else (lines[who], business)
        elif self._greeting and lines.get(who) is not self._greeting[0]:
            if who not in lines and not table.is_in_play:
                table.say(self._greeting[1])
            self._greeting = None

    def _pass_by(self) -> None:
        for who, near_m in _IN_PASSING_M.items():
            away = distance(self._show.watched, self._spots[who])
            if away > near_m + _GONE_M:
                self._passed.discard(who)
            elif away < near_m and who not in self._passed and not self._table and self._shares_a_room(who):
                self._passed.add(who)
                self._prompter.say(who, self._patter.next(who))

    def _shares_a_room(self, who: str) -> bool:
        rooms, here = self._show.game.rules.cellar.rooms.values(), self._show.watched
        return any(room.box.holds(here) and room.box.holds(self._spots[who]) for room in rooms)

    def _answer(self) -> None:
        """Doc and Gus wait to be spoken to. Gus stays addressed, which is what opens his bar."""
        game, prompter = self._show.game, self._prompter
        prompter.listener = ""
        # His pad is gone while the bar is closed, but he is not.
        if GUS_PAD in game.player.pads or distance(game.position, game.area.pads[GUS_PAD].at) < _GUS_HEARS_M:
            prompter.listener = "gus"
        elif distance(game.position, self._spots["doc"]) < _DOC_HEARS_M and self._shares_a_room("doc"):
            prompter.listener = "doc"
        if (who := prompter.addressed) != prompter.listener:
            prompter.addressed = ""
        elif who and not self._table:
            prompter.say(who, self._patter.next(who), "point" if who == "doc" else "")
            prompter.addressed = ""
