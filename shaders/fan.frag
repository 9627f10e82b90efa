// Paints a fan's face, hair and clothes on their bare shape, and shades them as any other surface.
#pragma include "fan.glsl"

in vec3 unposed;
flat in Look look;

const vec3 INK = vec3(.025, .016, .035), WHITE = vec3(1, .96, .9), MOUTH = vec3(.16, .015, .025);

// The size of a pixel in metres, which softens every edge.
float pixel;

// 1 where a distance is negative.
float within(float metres) {
    return clamp(.5 - metres / pixel, 0., 1.);
}

float oval(vec2 p, vec2 middle, vec2 radii) {
    return within((length((p - middle) / radii) - 1.) * min(radii.x, radii.y));
}

// p is metres from the nose, folded so that both sides are the same.
vec3 face(vec2 p) {
    vec3 c = mix(look.skin, look.skin * vec3(1, .55, .5), .7 * oval(p, vec2(.185, -.085), vec2(.05, .033)));
    c = mix(c, INK, oval(p, vec2(.112, -.012), vec2(.031, mix(.046, .009, look.blinking))));
    c = mix(c, WHITE, oval(p, vec2(.104, .006), vec2(.011)) * (1. - look.blinking));
    float slant = mix(.3 - .3 * look.shout, -.4, look.gloom) * (p.x - .11);
    c = mix(c, look.hair * .6, oval(p - vec2(0, slant), vec2(.115, .058), vec2(.052, .013)));
    c = mix(c, INK, look.shades * max(oval(p, vec2(.115, -.005), vec2(.098, .062)), within(abs(p.y - .022) - .013)));
    c = mix(c, vec3(.3, .35, .55), look.shades * oval(p, vec2(.13, .015), vec2(.035, .012)));
    float smile = mix(5., -6., look.gloom) * p.x * p.x * (1. - look.shout);
    vec2 mouth = mix(vec2(.058, .012), vec2(.065, .055), look.shout);
    return mix(c, MOUTH, oval(p - vec2(0, smile), vec2(0, -.128), mouth));
}

// So that a side is not told by colour alone, the champion's fans have white hats and bands, and the others black.
vec3 headgear(vec3 own) {
    return mix(own, look.side > 0. ? WHITE : vec3(.03, .025, .06), abs(look.side));
}

vec3 felt() {
    return headgear(look.top * .8);
}

vec3 head() {
    vec3 p = normalize((unposed - HEAD_AT) / HEAD_SHAPE) * .3;
    vec3 c = mix(look.skin, face(vec2(abs(p.x), p.z)), within(.06 - p.y));
    // Hats and headbands are tipped back.
    float up = p.z - .26 * p.y, nape = .4 * ease(.12, -.12, p.y);
    float peak = look.hairdo == SLICK ? .3 * max(.12 - abs(p.x), 0.) : 0.;
    float is_hairy = look.hairdo == SHAVED || look.hairdo == MOHAWK ? .22 : 1.;
    c = mix(c, look.hair, is_hairy * within(.085 - peak - .62 * nape - up));
    vec3 cap = mix(headgear(look.top), look.side == 0. ? look.trim : look.top, oval(p.xy, vec2(0, .2), vec2(.06, .035)));
    if (look.hairdo == CAP) return mix(c, cap, within(.07 - up));
    if (look.hairdo == TRILBY) return mix(c, mix(look.side != 0. ? look.top : felt() * .3, felt(), within(.18 - up)), within(.12 - up));
    return mix(c, headgear(c), within(abs(up - .115) - .06));
}

vec3 body() {
    float x = abs(unposed.x), z = unposed.z, front = step(0., unposed.y);
    float collar = x - (z - .47) * .42, tie = x - .034 + .1 * abs(z - .58);
    vec3 suit = mix(look.top, look.top * .55, front * within(collar - .04));
    suit = mix(suit, mix(WHITE, look.trim.g < .5 ? INK : vec3(.5, .03, .04), within(tie)), front * within(collar));
    float stripes = max(front * within(x - .013), within(abs(z - .6 - .3 * x * front) - .028));
    return mix(mix(look.top, look.trim, stripes), suit, look.suited);
}

// A tracksuit has a stripe down its sleeves and legs.
vec3 limb(vec3 cloth, float middle, vec3 end, float end_z) {
    float stripe = within(abs(unposed.y) - .022) * step(middle, abs(unposed.x)) * (1. - look.suited);
    return mix(mix(cloth, look.trim, stripe), end, within(unposed.z - end_z));
}

vec3 bare_paint() {
    if (look.part == HEAD) return head();
    if (look.part == BODY) return body();
    if (look.part == ARM) return limb(look.top, .24, look.skin, .43);
    if (look.part == LEG) return limb(look.trousers, .115, mix(WHITE, INK * 2., look.suited), .115);
    if (look.part == BOWL) return mix(vec3(.7, .06, .04), vec3(1, .68, .25), within(length(unposed.xy) - .12) * step(.03, unposed.z));
    if (look.hairdo == TRILBY) return felt();
    if (look.hairdo == CAP) return felt();
    return look.hairdo == MOHAWK ? look.top * .8 : look.hair;
}

vec3 painted() {
    pixel = length(fwidth(unposed)) * .6 + .0001;
    return mix(bare_paint(), vec3(1.3, 1.1, .7), .55 * look.pop);
}

#define PAINTED
#pragma include "surface.frag"
