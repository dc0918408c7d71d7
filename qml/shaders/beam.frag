VARYING vec2 vPattern; // from -1 to 1 across the beam, and from 0 to 1 along it

// Added to what is under it.
void MAIN() {
    float spread = 0.3 + 0.7 * vPattern.y;
    float across = 1.0 - smoothstep(0.35 * spread, spread, abs(vPattern.x));
    float along = smoothstep(0.0, 0.1, vPattern.y) * (1.0 - vPattern.y) * (1.0 - vPattern.y);
    FRAGCOLOR = vec4(vec3(1.0, 0.93, 0.72) * 0.65 * across * along * smoothstep(0.05, 0.7, night), 0.0);
}
