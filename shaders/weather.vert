// Snow, petals, leaves, rain and dust fall through a box that wraps round the camera's focus.
#pragma include "maps.glsl"
#pragma include "sprite.glsl"

uniform float roofless;  // how far the player can see into a room

const vec3 BOX = vec3(34, 34, 9);
// Shares of the instances.
const float PETALS = .3, LEAVES = .14, SPLASHES = .25, MOTES = .3;

vec3 wrapped(vec3 place) {
    vec3 low = -vec3(BOX.xy / 2., 1), offset = low + mod(place - FOCUS - low, BOX);
    return FOCUS + offset * vec3(PULLED_BACK, PULLED_BACK, 1);
}

// From where the line of sight through a place reaches a height.
float to_room_behind(vec3 place, float height) {
    return lamps_at(mix(EYE.xy, place.xy, (EYE.z - height) / (EYE.z - place.z))).a;
}

// Nothing falls in a room, nor across the view into one.
float outdoors(vec3 place) {
    // The camera looks at the player's middle, so the floor is a little under its focus.
    bool within = place.z < FOCUS.z + 2.4 && lamps_at(place.xy).a < 0.;
    float to_room = min(to_room_behind(place, FOCUS.z - .6), to_room_behind(place, FOCUS.z + 1.2));
    return within ? 0. : 1. - roofless * ease(.6, 0., to_room);
}

void main() {
    vec3 start = hash(vec3(gl_InstanceID * 7 + 3, gl_InstanceID * 3, 11)), own = hash(start * 917.);
    vec3 lot = hash(own * 631.), place = start * BOX;
    vec2 offset = corner = p3d_Vertex.xz;
    bool raining = lot.x < RAIN, splashing = raining && lot.y < SPLASHES;

    if (IS_BELOW) {
        place = wrapped(place + vec3(.08, .04, -.03) * TIME + .3 * sin(TIME * .3 * own + lot * TAU));
        vec4 lamps = lamps_at(place.xy);
        float glint = ease(.02, .3, lamps.r) * ease(0., -.5, lamps.a) * ease(3.2, 2., place.z);
        shape = PUFF;
        tint = vec4(1, .88, .65, glint * (.4 + .3 * sin(TIME * 1.3 + own.y * 9.)));
        face_camera(place, offset * (lot.y < MOTES ? .02 + .02 * own.z : 0.));
        return;
    }
    if (splashing) {
        float beat = TIME * 1.8 + own.x, age = fract(beat);
        place = vec3(wrapped(hash(own * 57. + mod(floor(beat), 64.)) * BOX).xy, .06);
        shape = RIPPLE;
        tint = vec4(.9, .95, 1, .6 * (1. - age));
        offset *= .05 + .17 * age;
    } else if (raining) {
        place = wrapped(place + vec3(1.4, 0, -11. - 4. * own.x) * TIME);
        shape = PUFF;
        tint = vec4(.84, .91, 1, .62);
        offset = turn(.12) * (offset * vec2(.017, .26 + .14 * own.z));
    } else {
        place = wrapped(place + vec3(.35, 0, -.6 - .5 * own.x) * TIME + vec3(.3 * sin(TIME + own.y * 9.), 0, 0));
        float petals_end = WINTER + SPRING * PETALS, leaves_end = petals_end + AUTUMN * LEAVES;
        vec2 tumbling = turn(TIME + own.y * 9.) * (offset * vec2(1, .45 + .2 * sin(TIME * 3. + own.z * 9.)));
        shape = lot.y < WINTER ? PUFF : LEAF;
        if (lot.y < WINTER) {
            tint = vec4(1, 1, 1, .95);
            offset *= .026 + .04 * own.z * own.z;
        } else if (lot.y < petals_end) {
            tint = vec4(mix(vec3(1, .68, .8), vec3(1, .92, .95), own.z), 1);
            offset = tumbling * .075;
        } else {
            tint = vec4(mix(vec3(.95, .38, .16), vec3(1, .75, .27), own.z), 1);
            offset = tumbling * (lot.y < leaves_end ? .115 : 0.);
        }
    }

    tint *= vec4(UNLIT, outdoors(place));
    if (splashing) lie_flat(place, offset);
    else face_camera(place, offset * sqrt(PULLED_BACK));
}
