"""The poses of stage 3 need a game that has got that far, and are tested with the rest of their parts."""

from floe.app.poses import cooking, ringside, story
from floe.app.unattended import PANELS

_LATER = {*cooking.POSES, *ringside.POSES, *story.POSES}
ON_A_NEW_GAME = {name: pose for name, pose in PANELS.items() if name not in _LATER}
