// From 0 to 1, and unlike its neighbours': a threshold for drawing a share of the pixels.
float dither() {
    return fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584))));
}
