"""Poses that need stage 3, the café, a shift or a server are tested with the rest of their parts."""

from floe.app.poses import cafe, cloud, cooking, regulars, ringside, shift, story
from floe.app.unattended import PANELS

_LATER = {
    *cloud.POSES,
    *cooking.POSES,
    *regulars.POSES,
    *ringside.POSES,
    *story.POSES,
    *cafe.POSES,
    *shift.POSES,
}
ON_A_NEW_GAME = {name: pose for name, pose in PANELS.items() if name not in _LATER}
