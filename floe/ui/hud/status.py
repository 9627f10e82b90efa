"""The top left of the HUD: cash, rating, the stage chip and its list of modifiers."""

import math
from fractions import Fraction
from typing import get_args

from floe.input.intent import Action, Device
from floe.render.canvas import RIGHT
from floe.save.settings import Settings
from floe.sim.core.balance import Boost
from floe.sim.core.player import body_at
from floe.sim.core.rating import pull
from floe.sim.core.world import ARMS
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.dealings import IOU_WIDTH, draw_iou, draw_notes
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.widgets import GAP, LARGE, MARGIN, PILL_HEIGHT, SECOND_ROW, SMALL

CHIP_WIDTH, _CHIP_HEIGHT, _NOTE_HEIGHT, _LINE = 232, 40, 54, 25
IOU_AT = Rect(MARGIN + CHIP_WIDTH + GAP - 2, SECOND_ROW, IOU_WIDTH, _CHIP_HEIGHT)
_WIDEST_DIGITS = str.maketrans("123456789", "000000000")
# A designer's gains can compound beyond what a float holds.
_MOST_SHOWN = Fraction(10**15)


class Status:
    # The height of a row under the stage's name that does not fold away.
    inset = 0

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game, self._settings = game, settings
        self._boosts: dict[str, float] = {}
        self.refit()
        # Where the screen has little room or a show is on, the list starts folded, whatever the setting is.
        self._is_peeking = False
        # The pills along the top, and the corner that it takes up: on a cramped screen, only its column.
        self.row = self.extent = Rect(0, 0, 0, 0)
        # Those of a fix and a scandal, in that order.
        self.notes: list[Rect] = []

    def refit(self) -> None:
        terms = self._game.terms()
        self._boosts = {what: float(min(terms.boost(what), _MOST_SHOWN)) for what in get_args(Boost)}

    def modifiers(self) -> list[tuple[str, str, float]]:
        """Name, icon and factor. The rating counts towards customers."""
        game, balance = self._game, self._game.rules.balance
        is_market = game.world.stage == 1
        always = [
            ("prices", "fillet_star" if is_market else "specials", self._boosts["price"]),
            ("customers", "customers", self._boosts["customers"] * pull(game.world.reviews, balance.rating)),
        ]
        once_bought = [
            ("crew", "headband" if is_market else "chef", self._boosts["crew"]),
            ("growth", "sprout", self._boosts["growth"]),
            ("arms", "backpack", game.site.stocks[ARMS].cap / balance.player.arms),
            ("walking", "boots", body_at(game.site).metres_per_s / balance.player.walk_m_per_s),
        ]
        return always + [modifier for modifier in once_bought if modifier[2] != 1]

    def stand_aside(self) -> None:
        self.notes = []
        self.row = self.extent = Rect(0, 0, 0, 0)

    def draw_cash(self, ui: Ui) -> float:
        """All that stays at a table. Gives its right edge."""
        currency = Currency.of(self._game, ui.words)
        cash = currency.cash(self._game.world.wallet.cash)
        right = self._pill(ui, "cash", MARGIN, currency.icon, cash, ui.ease("cash bump", 0, 10))
        self.row = self.extent = Rect(0, 0, right, MARGIN + PILL_HEIGHT)
        self.notes = []
        return right

    def draw_pills(self, ui: Ui, star_pulses: bool) -> float:
        """Gives their right edge."""
        right = self.draw_cash(ui)
        pulse = abs(math.sin(ui.time * 4)) * 1.6 if star_pulses else ui.ease("rating bump", 0, 6)
        right = self._pill(ui, "rating", right + GAP, *self._score(), pulse)
        self.row = self.row._replace(width=right)
        return right

    def draw(self, ui: Ui, star_pulses: bool, floor: float) -> None:
        """Notes that would reach below the `floor` wait until there is room."""
        right, bottom = self.draw_pills(ui, star_pulses), self._stage_chip(ui)

        def below(height: float) -> Rect:
            return Rect(MARGIN, bottom + GAP - 2, CHIP_WIDTH, height)

        if not ui.is_cramped:
            right = max(right, IOU_AT.right * draw_iou(ui, self._game, IOU_AT))
        elif (iou := below(_CHIP_HEIGHT)).bottom <= floor and draw_iou(ui, self._game, iou):
            bottom = iou.bottom
        if below(_NOTE_HEIGHT).bottom <= floor and (noted := self._note(ui, below(0))):
            bottom += GAP - 2 + noted
        if self._game.is_below:
            self.notes = draw_notes(ui, self._game, below(floor - bottom - GAP))
            bottom = self.notes[-1].bottom if self.notes else bottom
        self.extent = Rect(0, 0, max(right * (not ui.is_cramped), MARGIN + CHIP_WIDTH), bottom)

    def _score(self) -> tuple[str, str]:
        """The icon and the figure beside the cash."""
        return "star", f"{self._game.rating:.1f}"

    def _progress(self) -> tuple[int, int, int]:
        """The stage, and how much of it is done out of how much. The shore stays a restaurant."""
        stage, upgrades = min(self._game.world.stage, 2), self._game.world.upgrades
        tiles = self._game.rules.balance.stages[stage - 1].tiles
        return stage, sum(map(upgrades.has, tiles)), len(tiles)

    def _fill_inset(self, ui: Ui, rect: Rect) -> None:
        """The shore has nothing to put there."""

    def _note(self, ui: Ui, rect: Rect) -> float:
        """A card under the stage chip, if there is anything to say. Gives its height."""
        game, words = self._game, ui.words
        if not game.world.upgrades.owes_fugu:
            return 0
        rect, kept = rect._replace(height=_NOTE_HEIGHT), game.rules.balance.cellar.trickle
        widgets.card(ui, rect, radius=20)
        ui.canvas.icon("fugu", rect.left + 27, rect.y - 2, 40)
        name = words("hud.rent.share", share=1 - kept) if kept else words("hud.rent.name")
        label(ui, name, rect.left + 52, rect.top + 17, SMALL + 2, ui.skin.danger, room=rect.width - 64)
        paid = words("hud.rent.paid", amount=words.cash(game.world.books.rent), name=words("names.fugu"))
        label(ui, paid, rect.left + 52, rect.top + 37, SMALL, ui.skin.faint, room=rect.width - 64)
        return rect.height

    def _pill(self, ui: Ui, name: str, left: float, icon: str, text: str, bump: float) -> float:
        """Its width goes by the number of characters, so that it does not shiver as digits change."""
        width = ui.ease(f"{name} width", 70 + ui.canvas.width(text.translate(_WIDEST_DIGITS), LARGE))
        ui.cover(rect := Rect(left, MARGIN - 1, round(width, 1), PILL_HEIGHT))
        ui.canvas.again(self._paint_pill, ui, rect, icon, text, round(bump, 2))
        return rect.right

    @property
    def _would_hide_a_show(self) -> bool:
        return False

    def _is_unfolded(self, ui: Ui, is_pressed: bool) -> bool:
        if ui.is_cramped or ui.is_upright or self._would_hide_a_show:
            self._is_peeking ^= is_pressed
            return self._is_peeking
        self._is_peeking = False
        self._settings.modifiers_folded ^= is_pressed
        return not self._settings.modifiers_folded

    def _stage_chip(self, ui: Ui) -> float:
        chip = Rect(MARGIN, SECOND_ROW, CHIP_WIDTH, _CHIP_HEIGHT)
        touch = ui.touch("stage chip", chip, focusable=False)
        touch.used |= ui.take(Action.FOLD)
        unfolded = round(ui.ease("modifiers", self._is_unfolded(ui, widgets.answer(ui, touch)), 14), 3)
        modifiers = tuple(self.modifiers()) if unfolded > 0.01 else ()
        inset = self.inset * (unfolded if ui.is_low else 1)
        whole = chip._replace(height=_CHIP_HEIGHT + inset + unfolded * (len(modifiers) * _LINE + 8))
        ui.cover(whole)
        ui.canvas.again(self._paint_chip, ui, whole, self._progress(), unfolded, touch.hovered, modifiers)
        if ui.intent.device is not Device.MOUSE:
            widgets.keycap(ui, ui.button("fold"), chip.right - 4, chip.top + 2, widgets.KEY_HINT)
        if whole.height >= _CHIP_HEIGHT + self.inset:
            self._fill_inset(ui, chip._replace(top=chip.bottom, height=self.inset))
        return whole.bottom

    def _paint_chip(
        self,
        ui: Ui,
        whole: Rect,
        progress: tuple[int, int, int],
        unfolded: float,
        is_hovered: bool,
        modifiers: tuple[tuple[str, str, float], ...],
    ) -> None:
        words, (stage, done, total), chip = ui.words, progress, whole._replace(height=_CHIP_HEIGHT)
        widgets.plate(ui, whole, radius=20)
        ui.canvas.icon(words(f"stages.{stage}.icon"), chip.left + 24, chip.y - 2, 30)
        built = words("hud.built", built=done, of=total)
        used = label(ui, built, chip.right - 32, chip.y - 1, SMALL + 1, ui.skin.faint, RIGHT)
        label(ui, words(f"stages.{stage}.name"), chip.left + 45, chip.y - 1, 18, room=chip.width - 84 - used)
        ui.canvas.icon(
            "chevron", chip.right - 19, chip.y - 1, 15 + 3 * is_hovered, turn=unfolded * math.pi / 2
        )
        for index, (name, icon, factor) in enumerate(modifiers):
            y = chip.bottom + self.inset + (index + 0.4) * _LINE
            if y + _LINE / 2 < whole.bottom:
                ui.canvas.icon(icon, chip.left + 24, y, 22)
                label(ui, words(f"modifiers.{name}"), chip.left + 45, y, SMALL, ui.skin.faint)
                color = (
                    ui.skin.main if factor > 1.001 else ui.skin.danger if factor < 0.999 else ui.skin.faint
                )
                label(ui, words.percent(factor), chip.right - 16, y, SMALL, color, RIGHT, room=76)

    def _paint_pill(self, ui: Ui, rect: Rect, icon: str, text: str, bump: float) -> None:
        widgets.plate(ui, rect)
        ui.canvas.icon(icon, rect.left + 27, rect.y - 2, 40 + 9 * bump)
        label(ui, text, rect.left + 53, rect.y - 1, LARGE, room=rect.width - 62)
