"""The way from mode to mode, and the menus that all of them share."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from floe.app.difficulty import DifficultySwitch
from floe.app.heap import Heap
from floe.app.host import Host, Tipper
from floe.app.loading import UNNOTICED_S, Loading
from floe.app.modes.ashore import Ashore
from floe.app.modes.campaign import Campaign
from floe.app.modes.mode import Mode
from floe.app.modes.title import TitleMode, backdrop
from floe.app.online.online import Online
from floe.app.playing import Playing
from floe.app.sitting import Sitting
from floe.app.slices import work_for
from floe.app.start import Start, fresh_seed
from floe.cloud.client.copies import name_of
from floe.save.slot import CafeSlot, Found, Slot, Store, look_at_slots
from floe.save.snapshot import restore
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.office import PresentDeed
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game
from floe.sim.shift.game import Shift
from floe.ui.screens.difficulty import DifficultyPanel
from floe.ui.screens.notice import Notice, notice_of_damage, notice_of_refusal
from floe.ui.screens.pause import Pause
from floe.ui.screens.reading import the_messages
from floe.ui.screens.settings import Extras, SettingsPanel
from floe.ui.screens.sound import SoundPanel


class Switchboard(Host):
    online: Online

    def __init__(self) -> None:
        self.mode: Mode[Any] | None = None
        # Held as it was, while a shift that began there is worked, or its scenery is finished.
        self.waiting: Mode[Any] | None = None
        self.loading, self.heap, self.is_running = Loading(), Heap(), True
        self._warned_unsaved = False

    @property
    def sitting(self) -> Sitting | None:
        return self.mode.sitting if isinstance(self.mode, Ashore) else None

    @property
    def playing(self) -> Playing | None:
        return self.mode.sitting if isinstance(self.mode, Campaign) else None

    def start(self, start: Start, slot: Slot | None = None) -> None:
        """A campaign goes in the first slot, unless it is given another."""
        match game := start.game:
            case Game():
                kept_in = slot or Slot(self.keeper.folder, 1)
                self._load(Campaign, game, lambda: Campaign(self, game, kept_in, start))
            case Cafe():
                self._load_cafe(game, CafeSlot(self.keeper.folder), start)
            case Shift():
                self._load_shift(game, start)

    def show_title(self) -> None:
        game, self.waiting = backdrop(self.rules), None
        self._load(TitleMode, game, lambda: TitleMode(self, game))

    def open_slot(self, number: int) -> None:
        slot = Slot(self.keeper.folder, number)
        if (found := slot.open()).is_refused:
            return self.show_title()
        saved = found.contents
        level = self.settings.difficulty
        game = restore(saved, self.rules) if saved else Game.new(self.rules, fresh_seed()).at(level)
        start = Start(game, saved.lessons, saved.look) if saved else Start(game, [])

        def catch_up() -> None:
            self.absence.resume_from(saved.saved_at if saved else 0)
            if self.mode and (away_s := self.absence.take()):
                self.mode.come_back(away_s)
            self._tell_of(found)

        return self._load(Campaign, game, lambda: Campaign(self, game, slot, start), catch_up)

    def open_cafe(self) -> None:
        slot = CafeSlot(self.keeper.folder)
        if (found := slot.open()).is_refused:
            return self.panels.open(notice_of_refusal(self.words, found))
        saved = found.contents
        level = self.settings.difficulty
        cafe = restore(saved, self.rules) if saved else Cafe.new(self.rules, fresh_seed()).at(level)
        if self._has_the_deed():
            cafe.send(PresentDeed())
        start = Start(cafe, saved.lessons if saved else [])
        return self._load_cafe(cafe, slot, start, lambda: self._tell_of(found))

    def open_shift(self, tipper: Tipper | None = None) -> None:
        self.save()
        self.waiting = self.mode if isinstance(self.mode, Campaign) else None
        shift = Shift.new(self.rules, fresh_seed()).at(self.settings.difficulty)
        self._load_shift(shift, None, tipper)

    def go_back(self) -> None:
        if (waiting := self.waiting) is None:
            return self.show_title()
        self.waiting = None
        self.enter(lambda: waiting)
        # The balance may have been reloaded in the meantime.
        waiting.rebalance(self.rules)
        return waiting.set_afresh()

    def enter(self, make: Callable[[], Mode[Any]]) -> None:
        self._clear_the_stage()
        self.renderer.stage.backlog.begin_a_scene()
        self.heap.begin_a_scene()
        self.mode = make()
        self.renderer.stage.set_visible(True)
        self.absence.resume_from(0)
        self.save()

    def wait_for(self, steps: Iterator[float], doing: str) -> bool:
        keeps_time = self.renderer.stage.backlog.is_live
        if (share := work_for(UNNOTICED_S if keeps_time else math.inf, steps)) is None:
            return False

        def behind_the_screen() -> Iterator[float]:
            self.mode, self.waiting = None, self.mode
            self.renderer.stage.set_visible(False)
            yield share
            yield from steps
            self.mode, self.waiting = self.waiting, None
            self.renderer.stage.set_visible(True)

        self.loading.begin(behind_the_screen(), doing, fades_in=True)
        return True

    def save(self, *, progress_alone: bool = False) -> bool:
        """True if there was anything to save."""
        kept = [stored for mode in (self.waiting, self.mode) if mode and (stored := mode.stored())]
        for slot, contents in kept:
            if progress_alone:
                contents.moment = None
            self.keeper.save(slot, contents)
        return bool(kept)

    def pause(self) -> None:
        choices = {
            "settings": ("gear", self.open_settings),
            **(self.mode.pause_choices() if self.mode else {}),
            **({"scores": ("trophy", self.open_scoreboard)} if self.online.cloud.address else {}),
            "messages": ("talk", self.open_messages),
            **({"back": ("home", self.go_back)} if self.waiting else {}),
            "leave": ("home", lambda: self.save_then(self.show_title)),
            "quit": ("door", lambda: self.save_then(self.quit)),
        }
        self.panels.open(Pause(choices))

    def open_settings(self, unfolded: str = "") -> None:
        extras = self.mode.settings_extras() if self.mode else Extras()
        show = self.panels.open
        levels = None if self.mode and self.mode.is_watched else DifficultySwitch(self, self.mode)
        show(
            SettingsPanel(
                self.settings, self.graphics, levels, self.open_sound, show, extras, self.online, unfolded
            )
        )

    def open_difficulty(self) -> None:
        self.panels.open(DifficultyPanel(DifficultySwitch(self, self.mode)))

    def open_messages(self) -> None:
        self.panels.open(the_messages(self.words, self.news.told))

    def open_sound(self) -> None:
        self.panels.open(SoundPanel(self.settings, self.sound.mixer))

    def open_scoreboard(self) -> None:
        self.online.open_scoreboard()

    def start_over(self, slot: Store[Any]) -> None:
        self.online.cloud.start_over(name_of(slot))
        self.keeper.start_over(slot)

    def save_then(self, leave: Callable[[], None]) -> None:
        if not self.save() or self.keeper.flush() or self._warned_unsaved:
            self._warned_unsaved = False
            leave()
        else:
            self._warned_unsaved = True
            text = self.words("trouble.unsaved.text", why=self.keeper.failure)
            self.panels.open(Notice(self.words("trouble.unsaved.title"), text))

    def quit(self) -> None:
        self.is_running = False

    def _has_the_deed(self) -> bool:
        """The campaign on the screen counts too, since its save may have failed."""
        saved = [found.contents.progress for found in look_at_slots(self.keeper.folder) if found.contents]
        upgrades = [one.levels for one in saved]
        if self.playing:
            upgrades.append(self.playing.game.world.upgrades.levels)
        return any(BUYOUT in levels for levels in upgrades)

    def _tell_of(self, found: Found[Any]) -> None:
        if notice := notice_of_damage(self.words, found):
            self.panels.open(notice)

    def _load_cafe(
        self, cafe: Cafe, slot: CafeSlot, start: Start, then: Callable[[], None] = lambda: None
    ) -> None:
        # This mode and the next are imported late, so that the title need not wait for them.
        from floe.app.modes.cafe import CafeMode

        self._load(CafeMode, cafe, lambda: CafeMode(self, cafe, slot, start), then)

    def _load_shift(self, shift: Shift, start: Start | None, tipper: Tipper | None = None) -> None:
        from floe.app.modes.shift import ShiftMode

        self._load(ShiftMode, shift, lambda: ShiftMode(self, shift, start, tipper))

    def _load(
        self,
        kind: type[Mode[Any]],
        game: Any,
        make: Callable[[], Mode[Any]],
        then: Callable[[], None] = lambda: None,
    ) -> None:
        def steps() -> Iterator[float]:
            self._clear_the_stage()
            yield from kind.prepare(self, game)
            self.enter(make)
            then()

        self.loading.begin(steps(), kind.loading_line(game))

    def _clear_the_stage(self) -> None:
        if self.mode:
            self.mode.leave()
        self.mode = None
        self.renderer.stage.set_visible(False)
        self.panels.close_all()
        self.news.move_on()
