// Flakes fall through a box that wraps round the camera's focus.
#pragma include "sprite.glsl"

const vec3 BOX = vec3(32, 32, 9);

void main() {
    vec3 start = hash(vec3(gl_InstanceID * 7 + 3, gl_InstanceID * 3, 11)), own = hash(start * 917.);
    vec3 drift = vec3(.35, 0, -.6 - .5 * own.x) * TIME + vec3(.3 * sin(TIME + own.y * 9.), 0, 0);
    vec3 box_corner = FOCUS - vec3(BOX.xy / 2., 1);
    corner = p3d_Vertex.xz;
    shape = PUFF;
    tint = vec4(1, 1, 1, .95 * snow_cover);
    face_camera(box_corner + mod(start * BOX + drift - box_corner, BOX), corner * (.026 + .04 * own.z * own.z));
}
