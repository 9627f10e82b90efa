// Scenery joined in chunks. Each vertex names its piece, whose row is laid out in floe/render/chunks.py.
#pragma include "mesh.glsl"

uniform samplerBuffer rows;

void main() {
    int piece = LIMB + 256 * int(p3d_Color.a * 255. + .5);
    position = p3d_Vertex.xyz * texelFetch(rows, 2 * piece).xyz + texelFetch(rows, 2 * piece + 1).xyz;
    normal = NORMAL;
    albedo = to_linear(p3d_Color.rgb);
    EMIT_PICTURE(p3d_MultiTexCoord0, 0.);
    emit_prop();
}
