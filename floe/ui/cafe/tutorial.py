"""Five things to do in a first café. Each is learned by doing it, in any order."""

from floe.render.canvas import CENTRE
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import opening_room
from floe.sim.cafe.world import COOKING, PLATED, READY, TAKEN, TICKET
from floe.ui import widgets
from floe.ui.cafe.parts import FINE, HEADING, column_in, prose
from floe.ui.frame import Rect, Ui
from floe.ui.hud.news import News, Toast
from floe.ui.text import height_of, label, wrapped
from floe.ui.widgets import SMALL

# Each step, with the tab and the page on which it is done.
STEPS = {
    "watch": ("", ""),
    "pass": ("build", ""),
    "seat": ("build", ""),
    "hire": ("staff", "hire"),
    "prices": ("dishes", "card"),
}
# Of the opening room's walking.
_SHORT_WALK = 0.7
_OPENING_STAFF, _PADDING = 2, 16


class Tutorial:
    def __init__(self, cafe: Cafe, known: list[str] | None, news: News) -> None:
        """It adds to `known`. With None there is no tutorial."""
        self._cafe, self._news = cafe, news
        self._known = list(STEPS) if known is None else known
        opening = cafe.house.plan_of(opening_room())
        self._opening_walk, self._opening_seats = opening.walking or 0, len(opening.seats)

    @property
    def step(self) -> str:
        return next((step for step in STEPS if step not in self._known), "")

    @property
    def place(self) -> tuple[str, str]:
        return STEPS.get(self.step, ("", ""))

    def update(self, ui: Ui) -> None:
        if not self.step:
            return
        for step in STEPS:
            if step not in self._known and self._is_done(step):
                self._known.append(step)
                self._applaud(ui, step)

    def subject(self) -> tuple[int, str] | None:
        """A piece to point at, and the key of what to say there."""
        house, step = self._cafe.house, self.step
        if step == "pass":
            return house.plan.used_as["pass"][0].id, "cafe.tutorial.pass.here"
        if step != "watch":
            return None
        if (order := next(iter(house.world.orders.values()), None)) is None:
            return next(((guest.seat, "cafe.tutorial.watch.coming") for guest in house.guests.values()), None)
        chef = house.workers.get(order.hand)
        if order.stage is COOKING and chef:
            piece = chef.stove
        else:
            piece = order.counter if order.stage in (TAKEN, TICKET, PLATED, READY) else order.seat
        return piece or house.plan.used_as["pass"][0].id, f"cafe.tutorial.watch.{order.stage}"

    def draw(self, ui: Ui, left: float, top: float, width: float, focusable: bool, is_brief: bool) -> Rect:
        """One that `is_brief` has only its title."""
        words, skin, step = ui.words, ui.skin, self.step
        text = "" if is_brief else words(f"cafe.tutorial.{step}.text")
        if text and step == "watch":
            text += f" {ui.prompt('cafe.tutorial.watch.hurry')}"
        height = (
            80
            - 6 * is_brief
            + height_of(wrapped(ui, text, SMALL, width - 2 * _PADDING), SMALL)
            + 24 * (step == "pass")
        )
        rect = Rect(left, top, width, height)
        with ui.canvas.layer(x=-rect.right * ui.ease("cafe lesson", 0, 9, start=1)):
            widgets.card(ui, rect, radius=20)
            ui.canvas.panel(rect.x, rect.y, width, height, skin.accent, 20, border=3)
            label(
                ui, words(f"cafe.tutorial.{step}.title"), left + _PADDING, top + 24, HEADING, room=width - 32
            )
            column = column_in(rect._replace(top=top + 40), _PADDING)
            prose(ui, column, text, color=skin.ink)
            if step == "pass" and (tiles := self._cafe.house.plan.walking):
                said = words(
                    "cafe.tutorial.pass.walking", tiles=tiles, goal=int(self._opening_walk * _SHORT_WALK)
                )
                label(ui, said, column.left, column.top + 6, SMALL, skin.main, room=column.width)
            widgets.pips(
                ui, column.left, rect.bottom - 21, sum(step in self._known for step in STEPS), len(STEPS)
            )
            skip = Rect(rect.right - 76, rect.bottom - 36, 64, 28)
            touch = ui.touch("skip", skip, focusable=focusable)
            widgets.face(ui, "skip", skip, touch, skin.well, 14, lift=0)
            label(ui, words("cafe.tutorial.skip"), skip.x, skip.y, FINE, align=CENTRE, room=skip.width - 12)
        if widgets.answer(ui, touch):
            self._known += [step for step in STEPS if step not in self._known]
        return rect

    def _is_done(self, step: str) -> bool:
        world, plan = self._cafe.world, self._cafe.house.plan
        match step:
            case "watch":
                return world.books.covers > 0
            case "pass":
                return plan.walking is not None and plan.walking <= self._opening_walk * _SHORT_WALK
            case "seat":
                return len(plan.seats) > self._opening_seats
            case "hire":
                return len(world.staff) > _OPENING_STAFF
        return world.price_percent != 100

    def _applaud(self, ui: Ui, step: str) -> None:
        words = ui.words
        ui.jolt("cafe lesson")
        ui.cues.append("effect/lesson" if self.step else "effect/fanfare")
        if step == "pass":
            said = words(
                "cafe.tutorial.pass.done", was=self._opening_walk, tiles=self._cafe.house.plan.walking
            )
            self._news.post(Toast("boots", words("cafe.tutorial.pass.shorter"), said))
        if not self.step:
            self._news.post(
                Toast("cafe", words("cafe.tutorial.done.title"), words("cafe.tutorial.done.text"))
            )
