"""Every cue, by name."""

from collections.abc import Mapping

from floe.audio.cue import Cue
from floe.audio.effects import (
    bouts,
    carrying,
    cookery,
    crowd,
    farm,
    fights,
    fishing,
    interface,
    restaurant,
    rooms,
    story,
    street,
    trade,
    weather,
)

# The mixer renders them in this order, so what is heard first comes first.
_SHORE = (interface, carrying, fishing, trade, street, farm, restaurant, weather)
_CELLAR = (story, rooms, fights, crowd, bouts, cookery)
CUES: Mapping[str, Cue] = {
    cue.name: cue for module in (*_SHORE, *_CELLAR) for cue in vars(module).values() if isinstance(cue, Cue)
}
