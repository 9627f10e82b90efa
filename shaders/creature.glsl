// A creature's row, as floe/render/creatures.py packs it. floe/kit/creatures/stances.py has the units.
const int ROW_TEXELS = 10;
#pragma include "rows.glsl"

#define PLACE row(0).xyz
#define HEADING row(0).w
#define SIZE row(1).x
#define DARK row(1).y
#define PARTS int(row(1).z)
#define GIRTH row(1).w
#define LEFT_HAND row(2).xyz
#define RIGHT_HAND vec3(row(2).w, row(3).xy)
#define LEFT_FOOT vec3(row(3).zw, row(4).x)
#define RIGHT_FOOT row(4).yzw
#define HIPS row(5).xyz
#define TRUNK vec3(row(5).w, row(6).xy)
#define HEAD_TURN vec3(row(6).zw, row(7).x)
#define TUMBLE row(7).yzw
#define PUFFED row(8).x
#define SQUASH row(8).y
#define HAT_LIFT row(8).z
#define SWAY row(8).w
#define FLOOR row(9).x
#define HIDE_TINT row(9).y
#define CLOTH_TINT row(9).z
