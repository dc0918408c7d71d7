VARYING vec2 vOffset; // in pixels from the dot's middle
VARYING vec4 vColour;
VARYING float vRadius;

void MAIN() {
    float fromEdge = vRadius - length(vOffset);
    float pixel = fwidth(vOffset.x);
    float rim = mix(0.7, 0.2, smoothstep(1.5, 2.3, vRadius)); // a small dot would be all rim
    vec3 colour = toScreen(vColour.rgb).rgb * mix(rim, 1.0, clamp((fromEdge - 0.22 * vRadius) / pixel + 0.5, 0.0, 1.0));
    FRAGCOLOR = vec4(colour, 1.0) * vColour.a * clamp(fromEdge / pixel + 0.5, 0.0, 1.0);
}
