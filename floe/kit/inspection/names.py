"""Names that the game looks for and does not find."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from floe.kit.inspection.finding import Finding


def nearest_name(name: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(names), n=1, cutoff=likeness)), None)


def misnamed(name: str, names: Iterable[str]) -> Finding:
    nearest = nearest_name(name, names)
    hint = f"Did you mean {nearest!r}? " if nearest else ""
    return Finding("no_such_prop", f"No prop is named {name!r}. {hint}`floe models list` shows the names.")


def missing_spots(wanted: Iterable[str], found: Collection[str]) -> list[Finding]:
    if not (missing := [spot for spot in wanted if spot not in found]):
        return []
    text = (
        f"Spots missing: {', '.join(missing)}. They stay where the built-in prop has them. "
        "To move one, add an empty with its name."
    )
    return [Finding("spots_missing", text, is_fault=False)]


def missing_limbs(missing: Collection[str]) -> list[Finding]:
    if not missing:
        return []
    text = (
        f"Limbs missing: {', '.join(missing)}. Nothing will move with them. "
        "Keep each limb a separate object, under the name that it was exported with."
    )
    return [Finding("limbs_missing", text)]
