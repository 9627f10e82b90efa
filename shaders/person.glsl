// One person's row. Its layout is in floe/render/crowd.py, and people come first in the table.
const int ROW_TEXELS = 7;
#pragma include "rows.glsl"

// Whose row is read. A shader that draws more than one instance for each person sets it.
int wearer = -1;

vec4 person(int texel) {
    return texelFetch(rows, (wearer < 0 ? gl_InstanceID : wearer) * ROW_TEXELS + texel);
}

#define PLACE person(0).xyz
#define HEADING person(0).w
#define STEP person(1).x
#define STRIDE person(1).y
#define CARRY person(1).z
#define WAVE person(1).w
#define SIZE (person(2).x * person(3).y)
#define GLANCE person(2).y
#define SIT person(2).z
#define WORK min(person(2).w, 1.)
#define STRETCH max(person(2).w - 1., 0.)
#define EAT person(3).x
#define GIRTH person(3).z
#define SEED person(3).w
#define HAND person(6).zw
#define PALETTE(slot) person(4 + (slot - 1) / 4)[(slot - 1) % 4]
