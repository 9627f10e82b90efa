// Fetches a corner of a wardrobe patch (floe/render/patches.py) and poses it on the person who wears it.
// Limbs and joints match floe/kit/people/anatomy.py.
#pragma include "person.glsl"
#pragma include "mesh.glsl"
#pragma include "joints.glsl"

uniform samplerBuffer patches;
#ifdef TEXTURED
const int CORNER_TEXELS = 3;
#else
const int CORNER_TEXELS = 2;
#endif

const int SKIRT = 1, LEG = 2, ARM = 3, HEAD = 4, EYE_LIMB = 5, TEAR = 6, SLOTS_A_LIMB = 16;
const float SEAT = .27, HIP = .36, SHOULDER = .7, NECK = .85, EYE_LEVEL = 1.03;

// Turns v by the shortest turn that takes one unit vector to another.
vec3 swung(vec3 v, vec3 from, vec3 to) {
    vec3 axis = cross(from, to);
    return v + cross(axis, v) + cross(axis, cross(axis, v)) / (1. + dot(from, to));
}

// 0 with the hand at the plate, and 1 with it at the mouth.
float bite(float clock) {
    return ease(-.5, .6, sin(clock * 3.));
}

void pose_head(int limb, float clock) {
    if (limb == EYE_LIMB && mod(clock, 4.) < .12) position.yz = vec2(position.y + .008, mix(EYE_LEVEL, position.z, .15));
    if (limb == TEAR) {
        float fall = fract(clock * 1.6 + step(0., position.x) * .5);
        position += vec3(sign(position.x) * .1 * fall, .1 * fall, -.45 * fall * fall);
    }
    // Chin up, or the camera would see only hats.
    pitch(.2 - .08 * WORK - .08 * EAT * bite(clock), NECK);
    roll(sin(clock * .9) * .07, vec2(0, NECK));
    yaw(GLANCE);
}

// Arms have no elbow: they swing from the shoulder, and the sleeve stretches.
void reach(float side, vec3 goal, float share) {
    vec3 shoulder = vec3(side * .215, 0, SHOULDER), hanging = vec3(side * .164, 0, -.263);
    vec3 wanted = mix(hanging, goal - shoulder, share), from = normalize(hanging), arm = position - shoulder;
    arm += from * (length(wanted) - length(hanging)) * clamp(dot(arm, from) / .21, 0., 1.);
    position = shoulder + swung(arm, from, normalize(wanted));
    normal = swung(normal, from, normalize(wanted));
}

void pose_arm(float side, float swing, float clock) {
    if (side > 0. && HAND != vec2(0)) {
        reach(side, vec3(max(.379 - .65 * HAND.x, .04), HAND.x, .437 + HAND.y), 1.);
        return;
    }
    float wave = side > 0. ? WAVE : 0., eat = side > 0. ? EAT : 0.;
    float busy = max(WORK, eat) * (1. - wave), carry = CARRY * (1. - wave) * (1. - busy);
    vec3 working = vec3(side * .15, .38 + STRETCH, .66 + .1 * min(STRETCH, 1.) + .08 * sin(clock * 10. + side * 1.57));
    vec3 eating = mix(vec3(.2, .38, .66), vec3(.11, .36, .86), bite(clock));
    reach(side, mix(working, eating, eat / max(WORK + eat, .001)), busy);
    position.z = SHOULDER + (position.z - SHOULDER) * (1. + .35 * max(carry, wave));
    roll(wave * (1.75 + .2 * sin(clock * 9.)) - side * .35 * carry, vec2(side * .2, SHOULDER));
    pitch(mix(.5 * SIT - side * swing * .9, 1.3, carry) * (1. - busy) * (1. - wave * SIT), SHOULDER);
}

void pose_leg(float side, float swing) {
    pitch(mix(side * swing * .75, 1.12, SIT), HIP);
    position.y += .08 * SIT;
    yaw(GLANCE * CARRY * STRIDE);  // with a load swung aside, the feet still go where the eyes do
}

// Walking, the hem follows the legs. Sitting, it lies on the seat behind and over the lap in front.
void pose_skirt(float swing) {
    float low = clamp((.45 - position.z) / .26, 0., 1.), front = ease(.05, .26, position.y);
    float kick = max(0., clamp(position.x * 10., -1., 1.) * swing * position.y);
    position.yz += low * vec2(position.x * swing * .3 + SIT * front * .05, kick * .4);
    position.z = mix(position.z, max(position.z, SEAT + .005 + .1 * front), SIT);
}

void main() {
    int place = int(p3d_Vertex.x);
    vec4 pairs = row(place / 2);
    ivec2 pair = ivec2(place % 2 == 0 ? pairs.xy : pairs.zw);
    wearer = pair.y;
    int corner = CORNER_TEXELS * (pair.x + int(p3d_Vertex.y));
    vec4 point = texelFetch(patches, corner), facing = texelFetch(patches, corner + 1);
    int limb = int(facing.w) / SLOTS_A_LIMB, slot = int(facing.w) % SLOTS_A_LIMB;
    float side = sign(point.x), clock = TIME + SEED * 40., swing = sin(STEP) * STRIDE;
    position = point.xyz;
    normal = facing.xyz;

    if (limb == ARM) pose_arm(side, swing, clock);
    if (limb == SKIRT) pose_skirt(swing);
    if (limb >= HEAD) pose_head(limb, clock);
    else position.xy *= vec2(GIRTH, mix(GIRTH, 1., .5));
    if (limb == LEG) pose_leg(side, swing);
    else position.z *= 1. + .014 * sin(clock * 2.2);  // breath

    pitch(-.08 * STRIDE, 0.);
    roll(swing * .05, vec2(0));
    position.z += (.07 * abs(cos(STEP)) - .02) * STRIDE;
    yaw(HEADING);
    position = position * SIZE + PLACE;

    albedo = to_linear(unpack_color(point.w) * (slot > 0 ? unpack_color(PALETTE(slot)) : vec3(1)));
    EMIT_PICTURE(texelFetch(patches, corner + 2).xy, 0.);
    material = PERSON;
    takes_snow = 0.;
    gl_Position = p3d_ViewProjectionMatrix * vec4(position, 1);
}
