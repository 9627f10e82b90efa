// Included by every shader. The loader declares HIGH, STUDIO, SEE_THROUGH and FADES above it.
uniform mat4 p3d_ModelMatrix, p3d_ViewMatrix, p3d_ViewProjectionMatrix;

// The mood, as floe/render/mood.py lays it out. Colours are linear; the rest are shares from 0 to 1.
uniform vec4 mood[14];
#define TO_SUN mood[0].xyz
#define WINTER mood[1].x
#define SPRING mood[1].y
#define AUTUMN mood[1].w
#define DUSK mood[2].x
#define RAIN mood[2].y
#define SUN mood[3].rgb
#define SKY mood[4].rgb
#define BOUNCE mood[5].rgb
#define FOG mood[6].rgb
#define GRASS mood[7].rgb
#define LEAF_DARK mood[8].rgb
#define LEAF_LIGHT mood[9].rgb
#define SEA_DEEP mood[10].rgb
#define SEA_SHALLOW mood[11].rgb
#define LAMP mood[12].rgb
#define UNLIT mood[13].rgb  // multiplies what takes no light: lettering, smoke, snowflakes

// Rewritten in place each frame.
uniform vec4 frame[5];
#define EYE frame[0].xyz
#define TIME frame[0].w
#define FOCUS frame[1].xyz
#define PULLED_BACK frame[1].w  // the camera's distance, as a multiple of the usual; at least 1
#define HERO frame[2].xyz
#define FLICKER (1. - frame[2].w)  // 0 for a player who wants no flashes, and otherwise 1
#define SCREEN frame[3].xy
#define IS_BELOW (frame[4].x > 0.)  // where the constant UNDERGROUND is not worth a second program
#define CLOSED_IN frame[4].y  // how far the dark has crept in from the edges

// The backdrop underground, as floe/render/stage.py paints it.
const vec3 CAVE_DARK = vec3(.006049, .004777, .015996);

// Materials, as in floe/kit/mesh.py. Those below zero are set by vertex shaders alone.
const int ROAD = -2, PERSON = -1, MATTE = 0, GLOSS = 1, GLOW = 2, FOLIAGE = 3, GROUND = 4, SNOWCAP = 5;
const int BULB = 6, FLAG = 7, LITTER = 8, BLOSSOM = 9, WATER = 10;

const float TAU = 6.2831853;

vec3 to_linear(vec3 c) {
    return mix(c / 12.92, pow((c + .055) / 1.055, vec3(2.4)), step(.04045, c));
}

vec3 to_srgb(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(c, vec3(1. / 2.4)) - .055, step(.0031308, c));
}

vec3 hash(vec3 p) {
    p = fract(p * vec3(.1031, .103, .0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yxx) * p.zyx);
}

// smoothstep is undefined when its edges are reversed; this is not.
float ease(float from, float to, float x) {
    return smoothstep(0., 1., (x - from) / (to - from));
}

mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// How far see-through scenery opens at a point, for standing between the camera and the player.
float hole_for_hero(vec3 at) {
    vec3 sight = normalize(EYE - HERO), offset = at - HERO;
    float in_front = dot(offset, sight), aside = length(offset - sight * in_front);
    return ease(1.15, .8, aside) * ease(.7, 1.1, in_front) * ease(1., 1.3, at.z);
}
