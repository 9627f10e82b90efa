"""The top left of the HUD in the cellar: chips, fans fed, the bosses and the cooking bonus."""

from floe.render.canvas import RIGHT
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Phase, bout_at, ring_at
from floe.sim.cellar.setup import MUSHROOMS
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.status import Status
from floe.ui.text import label
from floe.ui.widgets import SMALL

_FACE = 38


class CellarStatus(Status):
    inset = _FACE + 6

    def modifiers(self) -> list[tuple[str, str, float]]:
        ring, boosts = ring_at(self._game.cellar), self._boosts
        always = [("bowls", "price_tag", boosts["price"]), ("fans", "crowd", boosts["customers"])]
        has_mushrooms = self._game.rules.cellar.lines[MUSHROOMS].stands(self._game.world.upgrades)
        now_and_then = [
            (
                "mushrooms",
                "mushroom",
                self._game.rules.balance.cellar.mushroom_factor if has_mushrooms else 1,
            ),
            ("seats", "back_alley", ring.seats / self._game.rules.balance.cellar.fights.seats),
            ("crew", "cellar_crew", boosts["crew"]),
            ("cut", "fugu", 1 - ring.cut / ring.price),
        ]
        return always + [modifier for modifier in now_and_then if modifier[2] != 1]

    @property
    def _would_hide_a_show(self) -> bool:
        """From the kitchen, a boss is seen just where the list hangs."""
        bout = bout_at(self._game.cellar)
        return not bout.is_local and bout.phase is not Phase.EMPTY

    def _score(self) -> tuple[str, str]:
        cellar = self._game.cellar
        return "muscle", f"{len(bout_at(cellar).fed):,}"

    def _progress(self) -> tuple[int, int, int]:
        return self._game.world.stage, self._game.bosses_beaten, len(BOSSES)

    def _fill_inset(self, ui: Ui, rect: Rect) -> None:
        """Each boss in turn: ticked once beaten, ringed while he is next, and dim until then."""
        challenger = ring_at(self._game.cellar).challenger
        ui.canvas.again(
            self._paint_bosses, ui, rect, challenger.name if challenger else None, self._game.bosses_beaten
        )

    def _paint_bosses(self, ui: Ui, rect: Rect, challenger: str | None, beaten: int) -> None:
        row = Rect(rect.left + 13, rect.top - 2, rect.width - 26, _FACE)
        for boss, cell in zip(BOSSES, row.columns(len(BOSSES), 4), strict=True):
            is_next, is_beaten = boss == challenger, boss in BOSSES[:beaten]
            is_met = is_next or is_beaten
            widgets.plate(ui, cell, ui.skin.well, 9, lift=0)
            ui.canvas.icon(
                f"portrait_{boss}", cell.x, cell.y + 1, _FACE, grey=not is_met, opacity=1 if is_met else 0.35
            )
            if is_next:
                ui.canvas.panel(cell.x, cell.y, cell.width + 2, cell.height + 2, ui.skin.accent, 10, border=2)
            if is_beaten:
                ui.canvas.icon("check", cell.right - 7, cell.bottom - 7, 20)

    def _note(self, ui: Ui, rect: Rect) -> float:
        cookery, now = self._game.world.cookery, self._game.now
        if not (percent := cookery.bonus_at(now)):
            return 0
        rect, left_s = rect._replace(height=48), (cookery.bonus_ends - now) / 1000
        widgets.card(ui, rect, radius=20)
        ui.canvas.icon("pot", rect.left + 26, rect.y - 2, 36)
        label(ui, ui.words("hud.bonus", percent=percent), rect.left + 50, rect.top + 17, SMALL + 1, room=124)
        label(ui, ui.words.clock(left_s + 0.999), rect.right - 16, rect.top + 17, SMALL, ui.skin.faint, RIGHT)
        share = left_s / self._game.rules.balance.cellar.cookery.bonus_s
        widgets.bar(ui, Rect(rect.left + 50, rect.top + 30, rect.width - 66, 8), share)
        return rect.height
