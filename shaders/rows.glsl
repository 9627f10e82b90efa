// Reads this instance's row from a table (floe/render/table.py). Define ROW_TEXELS first.
uniform samplerBuffer rows;
uniform int first_row;

vec4 row(int texel) {
    return texelFetch(rows, (first_row + gl_InstanceID) * ROW_TEXELS + texel);
}
