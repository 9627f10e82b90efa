"""How many triangles each class of prop may have. The more of a thing a frame holds, the fewer it gets."""

from dataclasses import dataclass

from floe.kit.inspection.finding import Finding
from floe.kit.people import PIECES


@dataclass(frozen=True)
class Budget:
    name: str
    high: int
    low: int


GOODS = Budget("goods", 300, 120)
SPAN = Budget("span", 700, 160)
SMALL = Budget("small", 1_500, 500)
FURNITURE = Budget("furniture", 3_000, 1_300)
BUILDING = Budget("building", 6_500, 2_200)
SET_PIECE = Budget("set piece", 13_000, 4_000)
SHIP = Budget("ship", 26_000, 10_000)
# A creature's count takes in all of its faces, though one shows at a time.
CREATURE = Budget("creature", 9_000, 3_200)
PERSON = Budget("person", 4_000, 900)
PIECE = Budget("piece", 900, 150)
# An icon is photographed once, so Low saves nothing on it.
ICON = Budget("icon", 5_000, 5_000)
BUDGETS = (GOODS, SPAN, SMALL, FURNITURE, BUILDING, SET_PIECE, SHIP, CREATURE, PERSON, PIECE, ICON)

OVERSPENDING = ("over_budget", "over_low_budget")

_BY_NAME = {"yacht": SHIP}
_BY_PLACE = {"goods": GOODS, "icons": ICON, "creatures": CREATURE, "people": PERSON}
# The longest side of each class, in metres.
_BY_LENGTH = ((1.0, SMALL), (3.0, FURNITURE), (7.5, BUILDING))


def budget_for(length: float, name: str = "", place: str = "") -> Budget:
    """`length` is the longest side of the recipe's mesh, so a file earns nothing by being larger."""
    if name in PIECES:
        return PIECE
    if name.endswith("_span"):
        return SPAN
    by_length = next((budget for longest, budget in _BY_LENGTH if length <= longest), SET_PIECE)
    return _BY_NAME.get(name) or _BY_PLACE.get(place, by_length)


def overspending(budget: Budget, high: int, low: int, name: str) -> list[Finding]:
    """`name` is empty for a model that replaces nothing, whose budget is only a guide."""
    findings = []
    if high > budget.high:
        text = (
            f"Over budget: {high:,} triangles, where the {budget.name} class has {budget.high:,} on High. "
            f"Simplify it, or add a Decimate modifier with a ratio of {_ratio(budget.high, high)}."
        )
        findings.append(Finding("over_budget", text, is_fault=bool(name)))
    if low > budget.low and name:
        text = (
            f"Over budget on Low: {low:,} triangles, where the {budget.name} class has {budget.low:,}. "
            f"Save a simpler copy as {name}.low.glb: a Decimate ratio of {_ratio(budget.low, low)} would do."
        )
        findings.append(Finding("over_low_budget", text))
    return findings


def _ratio(allowed: int, triangles: int) -> str:
    return f"{0.95 * allowed / triangles:.2g}"
