// One person's row. Its layout is in floe/render/crowd.py.
const int ROW_TEXELS = 9;
#pragma include "rows.glsl"

#define PLACE row(0).xyz
#define HEADING row(0).w
#define STEP row(1).x
#define STRIDE row(1).y
#define CARRY row(1).z
#define WAVE row(1).w
#define SIZE row(2).x
#define GLANCE row(2).y
#define SEED row(2).z
#define SIT row(2).w
#define PALETTE(slot) row(2 + slot).rgb
