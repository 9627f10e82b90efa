"""The sizes that the café's props and its view agree on, in metres."""

TILE_M = 1.1
TABLE_TOP_M, CHAIR_SEAT_M, COUNTER_TOP_M = 0.66, 0.4, 0.78
# Outside the floor's edge: first the wall, then the pavement, then cobbles as far as the water.
WALL_M, PAVEMENT_M, QUAY_M = 0.2, 1.4, 3.7
TALL_WALL_M, LOW_WALL_M = 2.5, 0.5
