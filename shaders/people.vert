// Poses a wardrobe piece on the person who wears it. Limbs and joints match floe/kit/people.py.
#pragma include "person.glsl"
#pragma include "mesh.glsl"

const int LEG = 1, ARM = 2, HEAD = 3, EYE_LIMB = 4;
const float HIP = .36, SHOULDER = .7, NECK = .85, EYE_LEVEL = 1.03;

void pitch(float angle, float height) {
    mat2 m = turn(angle);
    position.yz = m * (position.yz - vec2(0, height)) + vec2(0, height);
    normal.yz = m * normal.yz;
}

void roll(float angle, vec2 pivot) {
    mat2 m = turn(angle);
    position.xz = m * (position.xz - pivot) + pivot;
    normal.xz = m * normal.xz;
}

void yaw(float angle) {
    mat2 m = turn(angle);
    position.xy = m * position.xy;
    normal.xy = m * normal.xy;
}

void pose_head(float clock) {
    bool blinking = mod(clock, 4.) < .12;
    if (LIMB == EYE_LIMB && blinking) position.z = EYE_LEVEL + (position.z - EYE_LEVEL) * .15;
    pitch(.2, NECK);  // chin up, or the camera would see only hats
    roll(sin(clock * .9) * .07, vec2(0, NECK));
    yaw(GLANCE);
}

void pose_arm(float side, float swing, float clock) {
    float wave = side > 0. ? WAVE : 0., carry = CARRY * (1. - wave);
    position.z = SHOULDER + (position.z - SHOULDER) * (1. + .35 * max(carry, wave));
    roll(wave * (1.75 + .2 * sin(clock * 9.)) - side * .35 * carry, vec2(side * .2, SHOULDER));
    pitch(mix(-side * swing * .9, 1.3, carry), SHOULDER);
}

void pose_leg(float side, float swing) {
    pitch(mix(side * swing * .75, 1.2, SIT), HIP);
    yaw(GLANCE * CARRY * STRIDE);  // with a load swung aside, the feet still go where the eyes do
}

void main() {
    float side = sign(p3d_Vertex.x), clock = TIME + SEED * 40., swing = sin(STEP) * STRIDE;
    position = p3d_Vertex.xyz;
    normal = p3d_Normal;

    if (LIMB >= HEAD) pose_head(clock);
    if (LIMB == ARM) pose_arm(side, swing, clock);
    if (LIMB == LEG) pose_leg(side, swing);
    else position.z *= 1. + .014 * sin(clock * 2.2);  // breath

    pitch(-.08 * STRIDE, 0.);
    roll(swing * .05, vec2(0));
    position.z += (.07 * abs(cos(STEP)) - .02) * STRIDE;
    yaw(HEADING);
    position = position * SIZE + PLACE;

    albedo = to_linear(p3d_Color.rgb * (SLOT > 0. ? PALETTE(int(SLOT)) : vec3(1)));
    material = PERSON;
    takes_snow = 0.;
    gl_Position = p3d_ViewProjectionMatrix * vec4(position, 1);
}
