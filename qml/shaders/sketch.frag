VARYING vec4 vColour;
VARYING vec2 vCorner;
VARYING float vIsBox;

void MAIN() {
    vec2 inside = (1.0 - abs(vCorner)) / (fwidth(vCorner) + 1e-6); // in pixels
    float rim = isPreview ? clamp(2.0 - min(inside.x, inside.y), 0.0, 1.0) : 0.0;
    float alpha = vIsBox > 0.5 ? mix(vColour.a, 1.0, rim) : vColour.a * clamp(inside.y + 0.5, 0.0, 1.0);
    FRAGCOLOR = toScreen(vColour.rgb) * alpha;
}
