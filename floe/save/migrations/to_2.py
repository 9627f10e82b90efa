"""Format 2 has two places. What format 1 kept beside the money is the shore's, and the cellar is bare."""

from typing import Any

_OF_THE_PLACE = ("stocks", "tills_cents", "held", "crops_ripe_ms")


def to_2(contents: dict[str, Any]) -> dict[str, Any]:
    progress = contents.get("progress")
    if not isinstance(progress, dict):
        return contents  # damaged, which whoever reads it will say
    shore = {key: progress[key] for key in _OF_THE_PLACE if key in progress}
    rest = {key: value for key, value in progress.items() if key not in _OF_THE_PLACE}
    cellar: dict[str, Any] = {"stocks": {}, "tills_cents": {}, "held": []}
    return contents | {"progress": rest | {"shore": shore, "cellar": cellar}}
