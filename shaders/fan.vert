// Poses a fan, and hands their look to fan.frag.
#pragma include "fan_row.glsl"
#pragma include "fan.glsl"
#pragma include "mesh.glsl"
#pragma include "joints.glsl"

out vec3 unposed;
flat out Look look;

const float HIP = .34, SHOULDER = .7, NECK = .82;
const vec3 OURS = vec3(.949, .522, .184), THEIRS = vec3(.541, .31, .816), CREAM = vec3(1, .957, .878);
// The half-size and the middle of the crest, for each hairdo.
const vec3 CREST_SIZES[7] = vec3[](vec3(0), vec3(0), vec3(.17, .25, .12), vec3(.41, .41, .03),
                                   vec3(.21, .22, .03), vec3(.06, .28, .2), vec3(.12));
const vec3 CREST_PLACES[7] = vec3[](HEAD_AT, HEAD_AT, vec3(0, .16, 1.3), vec3(0, -.03, 1.17),
                                    vec3(0, .23, 1.2), vec3(0, -.02, 1.3), vec3(0, -.12, 1.37));

void dress(float clock) {
    vec3 own = unpack_color(CLOTHES), team = (TEAM > 0. ? OURS : THEIRS) * (.88 + .14 * fract(SEED * 7.));
    float sided = abs(TEAM);
    look.skin = to_linear(unpack_color(SKIN));
    look.hair = to_linear(unpack_color(HAIR));
    look.top = to_linear(mix(own, team, sided));
    look.trousers = mix(look.top * .7, look.top * .35 + .02, SUITED * sided);
    look.trim = to_linear(own.b > .8 && sided == 0. ? vec3(.8, .2, .25) : CREAM);
    look.part = LIMB;
    look.hairdo = HAIRDO;
    look.suited = SUITED;
    look.shades = SHADES;
    look.side = TEAM;
    look.blinking = step(mod(clock, 4.), .12);
    look.shout = CHEER * (.75 + .25 * sin(clock * 11.));
    look.gloom = GLOOM;
    look.pop = POP * FLICKER;
}

void pose_head(float clock, float sip) {
    if (LIMB == CREST) {
        position *= CREST_SIZES[HAIRDO];
        normal /= CREST_SIZES[HAIRDO] + .01;
        pitch(.26, 0.);
        position += CREST_PLACES[HAIRDO];
    }
    if (LIMB == HEAD && HAIRDO == TRILBY)
        position.z += .1 * ease(1.17, 1.27, position.z) - .5 * max(position.z - 1.27, 0.);
    // Chin up, or the camera would see only hair.
    pitch(.24 + .12 * CHEER + .15 * sip - .45 * GLOOM, NECK);
    roll(sin(clock * .9) * .08, vec2(0, NECK));
    yaw(GLANCE + GLOOM * .3 * sin(clock * 4.));
}

// Some cheer with both arms and some with a fist. The left hand keeps hold of a bowl.
void pose_arm(float side, float swing, float clock, float sip) {
    float holding = HAS_BOWL * (side < 0. ? 1. : 1. - CHEER);
    float raised = CHEER * (1. - holding) * (side > 0. || SEED > .3 ? 1. : 0.);
    position.z = SHOULDER + (position.z - SHOULDER) * (1. + .7 * raised);
    float outwards = mix(mix(.3 - .2 * SIT, -.3, holding), .55 + .2 * sin(clock * 9.), raised);
    roll(side * outwards, vec2(side * .24, SHOULDER));
    float forwards = mix(.6 * SIT - side * swing * .9, 1.25 + .5 * sip, holding);
    pitch(mix(forwards, 2.9 + .2 * sin(clock * 9. + side), raised), SHOULDER);
}

void main() {
    float side = sign(p3d_Vertex.x), clock = TIME + SEED * 40., swing = sin(STEP) * STRIDE;
    float sip = HAS_BOWL * (1. - CHEER) * ease(.3, .8, sin(clock * 1.9));
    unposed = position = p3d_Vertex.xyz;
    normal = NORMAL;

    if (LIMB == ARM) pose_arm(side, swing, clock, sip);
    if (LIMB == LEG) pitch(mix(side * swing * .8, 1.15, SIT), HIP);
    if (LIMB == BOWL) {
        position *= HAS_BOWL;
        pitch(.5 * sip, 0.);
        position += vec3(0, .39, .66 + .17 * sip);
    }
    if (LIMB >= HEAD) pose_head(clock, sip);
    else position.xy *= GIRTH;
    // Their height is all in the body, so that every head fits a seat's width.
    float above_hips = LIMB >= HEAD ? 1. : clamp((position.z - HIP) / (SHOULDER - HIP), 0., 1.);
    position.z += above_hips * (HEIGHT - 1. + .012 * sin(clock * 2.2));

    pitch(-.12 * STRIDE - .12 * GLOOM, 0.);
    roll(swing * .06 + .035 * sin(clock * 1.3), vec2(0));
    position.z += .07 * abs(cos(STEP)) * STRIDE + CHEER * abs(sin(clock * 5.5)) * (.2 - .15 * SIT) - .02 * SIT;
    position = position * (1. + POP * vec3(.12, .12, .22)) + vec3(0, 0, .2 * POP);
    yaw(HEADING);
    position = position * SIZE + PLACE;

    dress(clock);
    albedo = look.top;
    material = PERSON;
    takes_snow = 0.;
    gl_Position = p3d_ViewProjectionMatrix * vec4(position, 1);
}
