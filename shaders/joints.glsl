// What the shaders of people share: packed colours, and turns about a joint. Include it after mesh.glsl.
vec3 unpack_color(float bytes) {
    return vec3((ivec3(bytes) >> ivec3(16, 8, 0)) & 255) / 255.;
}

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
