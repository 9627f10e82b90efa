"""What the café's people wear."""

from floe.kit.wardrobe import Look, Role, dress, mix
from floe.sim.cafe.world import Employee
from floe.sim.core.seasons import Season

# A chef's toque is one size taller for this much skill.
_SKILL_A_RANK = 3


def look_of(employee: Employee) -> Look:
    """On the floor and in their portrait."""
    if employee.role == "chef":
        return dress(mix(employee.look), Role.CHEF, Season.SUMMER, rank=employee.skill // _SKILL_A_RANK)
    return dress(mix(employee.look), Role.CAFE_WAITER, Season.SUMMER)


def guest_look(seed: int, season: Season) -> Look:
    return dress(mix(seed), Role.CUSTOMER, season)
