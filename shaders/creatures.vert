// Poses a creature. Joints and parts match floe/kit/creatures/anatomy.py.
#pragma include "creature.glsl"
#pragma include "mesh.glsl"
#pragma include "joints.glsl"

uniform vec3 joints[6], give;
#define SHOULDER joints[0]
#define WRIST joints[1]
#define HIP joints[2]
#define ANKLE joints[3]
#define NECK joints[4]
#define BRIM joints[5]
#define SUPPLENESS give.x
#define HEAD_SWELL give.y
#define BODY_SWELL give.z
#define LOOSENESS TAKES_SNOW

const int HEAD = 1, HAT = 2, ARM = 3, CARRIED = 4, LEG = 5, FOOT = 6, BRISTLES = 16;
const int OPEN_EYES = 2, SHUT_EYES = 4, TINTED_HIDE = 14, TINTED_CLOTH = 15;
// Chin up, or the camera would see only the top of the head.
const vec3 CHIN_UP = vec3(-.16, 0, 0);

// A bow, a tilt and a turn.
mat3 turned(vec3 by) {
    vec3 c = cos(by), s = sin(by);
    return mat3(c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1) * mat3(1, 0, 0, 0, c.x, -s.x, 0, s.x, c.x)
        * mat3(c.y, 0, s.y, 0, 1, 0, -s.y, 0, c.y);
}

// Turns v by the shortest turn that takes one unit vector to another.
vec3 swung(vec3 v, vec3 from, vec3 to) {
    vec3 axis = cross(from, to);
    return v + cross(axis, v) + cross(axis, cross(axis, v)) / max(1. + dot(from, to), .001);
}

// Blown up it is rounder, and let down it is flatter.
vec3 swollen(float swell) {
    return 1. + swell * PUFFED * (PUFFED > 0. ? vec3(1, 1.05, 1) : vec3(.1, .7, 1.3));
}

vec3 on_body(vec3 point) {
    vec3 middle = vec3(0, 0, HIP.z), seat = middle * .7;
    return turned(TRUNK) * ((point - seat) * swollen(BODY_SWELL) + seat - middle) + middle + HIPS * distance(HIP, ANKLE);
}

vec3 on_head(vec3 point) {
    return NECK + turned(HEAD_TURN + CHIN_UP) * ((point - NECK) * swollen(HEAD_SWELL));
}

// A hat keeps its size, and rides up on a head that swells.
vec3 on_hat(vec3 point) {
    vec3 crown = vec3(0, 0, BRIM.z), lifted = turned(vec3(.3, -.3, 0) * HAT_LIFT) * (point - BRIM) + BRIM;
    lifted += vec3(.08, .08, .03) * HAT_LIFT + vec3(0, 0, .3 * HEAD_SWELL * max(PUFFED, 0.));
    return on_head(crown) + turned(HEAD_TURN + CHIN_UP) * (lifted - crown);
}

// Bends a straight limb, modelled from root to tip, to run from start to goal with its joint towards a pole.
void bend(vec3 root, vec3 tip, vec3 start, vec3 goal, vec3 pole, float spread) {
    float reach = distance(root, tip), gap = distance(start, goal);
    vec3 rest = (tip - root) / reach, way = (goal - start) / gap;
    vec3 joint = (start + goal + normalize(pole - way * dot(pole, way)) * sqrt(max(reach * reach - gap * gap, 0.))) / 2.;
    vec3 upper = joint - start, lower = goal - joint;
    float along = dot(position - root, rest) / reach, past = 2. * min(along, 1.) - 1.;
    float round_it = clamp((past + spread) / (2. * spread), 0., 1.);
    vec3 core = joint + upper * (min(past + spread, 0.) - spread * (1. - round_it) * (1. - round_it))
        + lower * (max(past - spread, 0.) + spread * round_it * round_it)
        + normalize(lower) * max(along - 1., 0.) * reach;
    vec3 first = normalize(upper), here = normalize(mix(upper, lower, round_it));
    position = core + swung(swung(position - root - rest * along * reach, rest, first), first, here);
    normal = swung(swung(normal, rest, first), first, here);
}

void pose_arm(int joint, vec3 side) {
    vec3 start = on_body(SHOULDER * side), hand = (side.x > 0. ? RIGHT_HAND : LEFT_HAND) * side;
    vec3 goal = start + turned(TRUNK) * hand * distance(SHOULDER, WRIST);
    if (side.x > 0.) goal = mix(goal, on_body(on_hat(BRIM)), ease(0., .5, HAT_LIFT));
    if (joint == CARRIED) position += goal - WRIST * side;
    else bend(SHOULDER * side, WRIST * side, start, goal, turned(TRUNK) * vec3(side.x, -.8, -.5), SUPPLENESS);
}

void pose_leg(int joint, vec3 side) {
    vec3 foot = side.x > 0. ? RIGHT_FOOT : LEFT_FOOT, goal = (ANKLE + foot * distance(HIP, ANKLE)) * side;
    if (joint == LEG) {
        bend(HIP * side, ANKLE * side, on_body(HIP * side), goal, vec3(side.x * .8, 1, .3), .5);
        return;
    }
    // The toes turn out in a wide stance, and the sole comes up with a raised leg.
    mat3 ankle = turned(vec3(-.7 * max(foot.y, 0.), side.x * max(foot.z, 0.) * foot.x, -side.x * .7 * min(foot.x, .8)));
    position = goal + ankle * (position - ANKLE * side);
    normal = ankle * normal;
}

// A tint takes the place of the model's hue, and keeps its shading.
vec3 dyed(vec3 own) {
    float tint = int(SLOT) == TINTED_HIDE ? HIDE_TINT : int(SLOT) == TINTED_CLOTH ? CLOTH_TINT : 0.;
    return tint > 0. ? unpack_color(tint) * max(own.r, max(own.g, own.b)) : own;
}

void main() {
    int joint = LIMB % BRISTLES, parts = PARTS;
    float clock = TIME + GIRTH * 37. + float(gl_InstanceID) * 1.7;
    if ((parts & OPEN_EYES) > 0 && mod(clock, 3.7) < .12) parts ^= OPEN_EYES | SHUT_EYES;
    vec3 side = vec3(sign(p3d_Vertex.x), 1, 1);
    position = p3d_Vertex.xyz;
    normal = NORMAL;

    if (LIMB >= BRISTLES) position += normal * LOOSENESS * .5 * max(PUFFED, -.15);
    else position += LOOSENESS * SWAY * vec3(.2, .14, .1) * sin(clock * vec3(5.3, 4.1, 6.1) + position.yzx * 4. + position.x * 3.);

    if (joint == ARM || joint == CARRIED) pose_arm(joint, side);
    else if (joint >= LEG) pose_leg(joint, side);
    else {
        if (joint >= HEAD) {
            position = joint == HAT ? on_hat(position) : on_head(position);
            normal = turned(HEAD_TURN + CHIN_UP) * normal;
        }
        position = on_body(position);
        normal = turned(TRUNK) * normal;
    }

    vec3 middle = vec3(0, 0, HIP.z);
    position = (turned(TUMBLE) * (position - middle) + middle) * (1. + SQUASH * vec3(.6, .6, -1));
    normal = turned(vec3(0, 0, HEADING)) * turned(TUMBLE) * normal;
    position = turned(vec3(0, 0, HEADING)) * position * SIZE + PLACE;

    albedo = to_linear(mix(dyed(p3d_Color.rgb), vec3(.04, .03, .08), DARK));
    EMIT_PICTURE(p3d_MultiTexCoord0, DARK);
    material = MATERIAL == MATTE || DARK > .5 ? PERSON : MATERIAL;
    takes_snow = 0.;
    bool is_shown = ((parts | 1) >> int(SLOT) & 1) > 0;
    gl_Position = is_shown ? p3d_ViewProjectionMatrix * vec4(position, 1) : vec4(2, 2, 2, 1);
}
