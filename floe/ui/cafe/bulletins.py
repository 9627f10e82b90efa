"""Turns the café's events into toasts, and fewer of them the faster it runs."""

from collections.abc import Sequence

from floe.content.text import Words
from floe.sim.cafe.events import ChannelOpened, GotARaise, HadAnIdea, Mastered, PerkEarned, TrialEnded
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import payroll
from floe.sim.core.events import Event
from floe.ui.cafe.wording import benefits, dish_name, dkk, given_name
from floe.ui.hud.news import News, Toast

# Small news is dropped once this many toasts are waiting, divided by the speed. The log still has it.
_BACKLOG = 4


class Bulletins:
    def __init__(self, cafe: Cafe, words: Words, news: News) -> None:
        self._cafe, self._words, self._news = cafe, words, news
        self._has_told_of_debt = False

    def hear(self, events: Sequence[Event], speed: int) -> None:
        small: list[Toast] = []
        for event in events:
            if toast := self._headline(event):
                self._news.post(toast)
            elif toast := self._aside(event):
                small.append(toast)
        small += self._raises([event for event in events if isinstance(event, GotARaise)])
        for toast in small:
            if len(self._news.toasts) * max(speed, 1) < _BACKLOG:
                self._news.post(toast)
        # Once is enough: a till near empty crosses the line every hour.
        if self._cafe.world.till < 0 and not self._has_told_of_debt:
            self._has_told_of_debt = True
            self._news.post(self._toast("krone", "debt"))

    def _headline(self, event: Event) -> Toast | None:
        words = self._words
        match event:
            case TrialEnded(chef, dish, succeeded):
                return self._of_a_dish("discovered" if succeeded else "failed", chef, dish)
            case PerkEarned(perk):
                title = words("cafe.news.perk", perk=words(f"cafe.perks.{perk}.name"))
                return Toast(f"perk_{perk}", title, benefits(words, self._cafe.house.rules.perks[perk]))
            case ChannelOpened(channel):
                return self._toast(channel, "channel", channel=words(f"cafe.channels.{channel}.name"))
        return None

    def _aside(self, event: Event) -> Toast | None:
        match event:
            case HadAnIdea(chef, dish):
                return self._of_a_dish("idea", chef, dish, icon="idea")
            case Mastered(chef, dish):
                return self._of_a_dish("mastered", chef, dish)
        return None

    def _raises(self, raises: list[GotARaise]) -> list[Toast]:
        """They all come at closing time, and are told as one."""
        words, house = self._words, self._cafe.house
        if len(raises) > 1:
            return [self._toast("krone", "raises", count=len(raises), wage=dkk(words, payroll(house)))]
        return [
            self._toast(who.role, "raise", name=given_name(words, who.name), wage=dkk(words, event.wage))
            for event in raises
            if (who := house.world.staff.get(event.employee))
        ]

    def _of_a_dish(self, key: str, chef: int, dish: str, icon: str = "") -> Toast | None:
        words, house = self._words, self._cafe.house
        if (who := house.world.staff.get(chef)) is None:
            return None
        name, saving = given_name(words, who.name), house.rules.kitchen.most_saving
        return self._toast(icon or f"dish_{dish}", key, name=name, dish=dish_name(words, dish), saving=saving)

    def _toast(self, icon: str, key: str, /, **values: object) -> Toast:
        title, text = (self._words(f"cafe.news.{key}.{part}", **values) for part in ("title", "text"))
        return Toast(icon, title, text)
