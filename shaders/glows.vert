// Shafts, haloes and pools of light, and smoke. Rows are laid out in floe/render/stagecraft.py.
const int ROW_TEXELS = 4;
#pragma include "rows.glsl"

in vec4 p3d_Vertex;
out vec2 corner;
out float half_width;
flat out vec4 tint;
flat out int kind;
flat out float seed;

const int SHAFT = 0, POOL = 2;

void main() {
    vec4 start = row(0), end = row(1);
    tint = row(2);
    kind = int(row(3).x);
    seed = row(3).y;
    vec4 at = p3d_Vertex.z < 0. ? start : end;
    half_width = at.w;
    // Across in metres, so that a tapering quad shows no seam.
    corner = p3d_Vertex.xz * vec2(at.w, 1);
    vec3 offset = vec3(p3d_Vertex.xz, 0);
    if (kind == SHAFT) offset = normalize(cross(end.xyz - start.xyz, EYE - at.xyz)) * p3d_Vertex.x;
    else if (kind != POOL) offset = offset * mat3(p3d_ViewMatrix);
    gl_Position = p3d_ViewProjectionMatrix * vec4(at.xyz + offset * at.w, 1);
}
