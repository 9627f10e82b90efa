"""A model's numbers, and plain words on what is wrong with it."""

from floe.kit.inspection.budgets import BUDGETS, Budget, budget_for
from floe.kit.inspection.finding import Finding
from floe.kit.inspection.models import inspect_model, inspect_recipe
from floe.kit.inspection.names import misnamed, nearest_name
from floe.kit.inspection.report import Report, inspect

__all__ = [
    "BUDGETS",
    "Budget",
    "Finding",
    "Report",
    "budget_for",
    "inspect",
    "inspect_model",
    "inspect_recipe",
    "misnamed",
    "nearest_name",
]
