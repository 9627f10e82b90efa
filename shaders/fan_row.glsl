// One fan's row. Its layout is in floe/render/throng.py.
const int ROW_TEXELS = 6;
#pragma include "rows.glsl"

#define PLACE row(0).xyz
#define HEADING row(0).w
#define SIZE row(1).x
#define GLANCE row(1).y
#define STEP row(1).z
#define STRIDE row(1).w
#define SIT row(2).x
#define CHEER row(2).y
#define GLOOM row(2).z
#define HAS_BOWL row(2).w
#define TEAM row(3).x
#define POP row(3).y
#define SEED row(3).z
#define SKIN row(4).x
#define HAIR row(4).y
#define CLOTHES row(4).z
#define HAIRDO int(row(4).w)
#define SUITED row(5).x
#define SHADES row(5).y
#define GIRTH row(5).z
#define HEIGHT row(5).w
