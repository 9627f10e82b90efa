"""Every cue and loop, by name."""

from collections.abc import Mapping
from types import ModuleType

from floe.audio.ambience import birds, evenings, indoors, outdoors, stands
from floe.audio.cue import Cue, Loop
from floe.audio.effects import (
    bouts,
    carrying,
    cookery,
    crowd,
    drinks,
    farm,
    fights,
    fishing,
    gaming,
    interface,
    managing,
    regulars,
    reporting,
    restaurant,
    rolling,
    rooms,
    story,
    street,
    trade,
    underworld,
    voices,
    waiting,
    weather,
)

# A tune's cue is this, and then the name of its score.
MUSIC = "music/"


def _cues_in(*modules: ModuleType) -> dict[str, Cue]:
    return {cue.name: cue for module in modules for cue in vars(module).values() if isinstance(cue, Cue)}


def _loops_in(*modules: ModuleType) -> dict[str, Loop]:
    found = (loop for module in modules for loop in vars(module).values() if isinstance(loop, Loop))
    return {loop.name: loop for loop in found}


_SHORE = _cues_in(interface, carrying, fishing, trade, street, farm, restaurant, weather)
_CELLAR = _cues_in(birds, fights, rooms, crowd, bouts, story, voices, cookery, reporting)
_CAFE, _SHIFT = _cues_in(waiting, managing), _cues_in(rolling)
_TABLES, _CLUB = _cues_in(gaming, drinks), _cues_in(underworld, regulars)
# What can be heard of the Undertow before the way in is open.
_AT_THE_DOOR = (underworld.door_knock, underworld.door_slot, underworld.matchbook, regulars.voice_doorman)
CUES: Mapping[str, Cue] = _SHORE | _CELLAR | _CAFE | _SHIFT | _TABLES | _CLUB
# In the order of their making. The later ones wait for the first frame, to take no time from loading.
FIRST_CUES, LATER_CUES = tuple(_SHORE), (*_CELLAR, *(cue.name for cue in _AT_THE_DOOR))
# These are made when their game is entered.
CAFE_CUES, SHIFT_CUES = tuple(_CAFE), (*_SHIFT, waiting.ticket.name, waiting.coins_down.name)
# And these as the player nears their place.
YACHT_CUES = (*_TABLES, underworld.applause.name, waiting.coins_down.name)
CLUB_CUES = (*_CLUB, *YACHT_CUES)
LOOPS: Mapping[str, Loop] = _loops_in(outdoors, indoors, stands, evenings)
