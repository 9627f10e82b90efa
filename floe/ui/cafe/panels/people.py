"""How an employee or a candidate is shown: their portrait, and their three stats."""

from floe.content.text import Words
from floe.sim.cafe.balance import MOST_STAT, by_stat
from floe.sim.cafe.house import House
from floe.sim.cafe.world import Employee
from floe.ui import widgets
from floe.ui.cafe.parts import FINE
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.view.cafe.portraits import Portraits

STATS = ("pace", "skill", "loyalty")
_COLORS = {"pace": "3fa3d9", "skill": "f5a623", "loyalty": "e8688a"}
_BACKDROPS = {"waiter": "bfe5df", "chef": "ffd9a8"}


def portrait(ui: Ui, portraits: Portraits, employee: Employee, x: float, y: float, size: float) -> None:
    ui.canvas.panel(x, y, size, size, _BACKDROPS[employee.role], size * 0.24)
    if name := portraits.of(employee):
        ui.canvas.snapshot(portraits, name, x, y, size * 1.13)


def stat_bar(ui: Ui, rect: Rect, employee: Employee, stat: str, size: float = FINE) -> None:
    """Its name and figure, over a bar."""
    value = getattr(employee, stat)
    name = ui.words(f"cafe.staff.stats.{stat}")
    used = label(ui, name, rect.left, rect.y - 5, size, ui.skin.faint, room=rect.width - 22)
    label(ui, str(value), rect.left + used + 5, rect.y - 5, size + 2)
    track = Rect(rect.left, rect.y + 6, rect.width, 7)
    widgets.plate(ui, track, ui.skin.paper, lift=0)
    widgets.plate(ui, track._replace(width=max(7, rect.width * value / MOST_STAT)), _COLORS[stat], lift=0)


def what_it_does(words: Words, house: House, employee: Employee, stat: str, *, in_full: bool = False) -> str:
    rules, benefit, skill = house.rules.staff, house.benefit, employee.skill
    if stat == "loyalty" and employee.raises >= rules.most_raises:
        return words("cafe.staff.content")
    tips = by_stat(rules.tips, skill) * benefit.tips
    line: str = employee.role if stat == "skill" else stat
    if line == "waiter" and not tips:
        line = "untipped"
    return words(
        f"cafe.staff.{'about' if in_full else 'does'}.{line}",
        tiles=by_stat(rules.tiles_per_s, employee.pace) * benefit.pace,
        handling=by_stat(rules.handling_s, skill),
        tips=tips,
        time=words.percent(by_stat(rules.cooking, skill) * benefit.cooking),
        ideas=by_stat(house.rules.kitchen.idea_odds, skill),
        odds=by_stat(rules.raise_odds, employee.loyalty),
        share=rules.raise_share,
    )
