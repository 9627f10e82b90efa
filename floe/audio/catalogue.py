"""Every cue, by name."""

from collections.abc import Mapping

from floe.audio.cue import Cue
from floe.audio.effects import carrying, farm, fishing, interface, restaurant, street, trade, weather

# The mixer renders them in this order, so what is heard first comes first.
CUES: Mapping[str, Cue] = {
    cue.name: cue
    for module in (interface, carrying, fishing, trade, street, farm, restaurant, weather)
    for cue in vars(module).values()
    if isinstance(cue, Cue)
}
