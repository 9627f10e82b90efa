// Included by every shader. The loader declares HIGH, STUDIO and SEE_THROUGH above it.
uniform mat4 p3d_ModelMatrix, p3d_ViewMatrix, p3d_ViewProjectionMatrix;

// The mood. Colours are linear.
uniform vec3 to_sun, sun, sky, bounce, fog, grass, leaf_dark, leaf_light, sea_deep, sea_shallow;
uniform float snow_cover;

// Rewritten in place each frame.
uniform vec4 frame[4];
#define EYE frame[0].xyz
#define TIME frame[0].w
#define FOCUS frame[1].xyz
#define HERO frame[2].xyz
#define SCREEN frame[3].xy

// Materials, as in floe/kit/mesh.py. PERSON is set by the people shader alone.
const int PERSON = -1, GLOSS = 1, GLOW = 2, FOLIAGE = 3, GROUND = 4, SNOWCAP = 5, BULB = 6, FLAG = 7;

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
