"""All that is on the screen while a shift runs."""

from floe.input.intent import Device
from floe.input.shift import Hands, Target
from floe.sim.core.events import Event
from floe.sim.shift import events as ev
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FIRST, SECOND
from floe.ui.frame import Ui
from floe.ui.shift.notices import Notices
from floe.ui.shift.order_card import draw_order
from floe.ui.shift.pills import HURRY_S
from floe.ui.shift.stations import Labels, boxes
from floe.ui.shift.style import Badges
from floe.view.shift.layout import Layout


class ShiftHud:
    def __init__(self, ui: Ui, shift: Shift, hands: Hands) -> None:
        self._ui, self._shift, self._hands, self._badges = ui, shift, hands, Badges(ui)
        self._labels, self.notices = Labels(ui, hands, self._badges), Notices()
        ui.jolt("shift score", shift.world.score)
        self._say("practice" if shift.world.is_practice else "go", "cook_knife")

    def pointed_at(self, layout: Layout, pointer: tuple[float, float] | None) -> tuple[str, Target] | None:
        """`pointer` is as an intent gives it."""
        point = (pointer[0] * layout.size[0], pointer[1] * layout.size[1]) if pointer else None
        under = ((name, target) for name, box, target in boxes(layout, self._shift) if box.holds(point))
        return next(under, None)

    def hear(self, event: Event) -> None:
        ui = self._ui
        match event:
            case ev.Ordered():
                ui.jolt("shift card dealt")
            case ev.Added() | ev.Removed():
                ui.jolt(f"shift {event.ingredient} bump")
            case ev.Plated():
                ui.jolt("shift score bump")
                ui.jolt("shift combo bump")
                self.notices.flash()
                self._say("plated", "star", points=event.points)
            case ev.Spoiled():
                ui.jolt("shift card shake")
                ui.jolt("shift lives bump", 2)
                is_last = event.lives == 1 and not self._shift.world.is_practice
                self._say("last_life" if is_last else "spoiled", "broken_heart")
            case ev.Ticked() if event.seconds_left <= HURRY_S:
                ui.jolt("shift clock bump")
                if event.seconds_left == HURRY_S:
                    self._say("hurry", "clock")

    def refused(self, refusal: ev.Refusal, cook: int) -> None:
        """A double tap on the board passes without a word, which would hide the first one's."""
        if refusal is not ev.Refusal.JUST_SERVED:
            other = SECOND if cook == FIRST else FIRST
            self._ui.cues.append("effect/ui_deny")
            self.notices.say(self._ui.words(f"shift.refusals.{refusal}", number=other + 1), "info")

    def draw(self, layout: Layout) -> None:
        ui = self._ui
        for name, box, _ in boxes(layout, self._shift):
            ui.touch(name, box, focusable=False)
        self._labels.draw(layout, self._shift)
        self.notices.draw(ui, layout, draw_order(ui, layout, self._shift))

    def help(self) -> str:
        if self.notices.has_the_foot:
            return ""
        words, name, (first, second) = self._ui.words, self._badges.name, self._hands.devices
        taking_back = self._hands.taking_back
        if self._shift.world.is_coop:
            return words(
                "shift.help.coop",
                first=name(taking_back(FIRST), first),
                second=name(taking_back(SECOND), second),
            )
        if first is Device.MOUSE:
            return words("shift.help.mouse")
        serve = name(self._hands.binding("board", is_coop=False), first)
        return words("shift.help.keys", serve=serve, back=name(taking_back(FIRST), first))

    def _say(self, message: str, icon: str, **values: object) -> None:
        self.notices.say(self._ui.words(f"shift.messages.{message}", **values), icon)
