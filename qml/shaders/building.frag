VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;
VARYING vec2 vBay;    // counts windows along the wall and up it
VARYING vec4 vWindow; // see building.vert
VARYING vec2 vLights; // the share of windows that are lit, and a number of the building's own
VARYING vec3 vWall;   // the building's texel, 1 if each floor has its own, and 0 to 1 along the wall

float pane(vec2 offset, vec2 halfSize, vec2 pixel) {
    return band(offset.x, halfSize.x, pixel.x) * band(offset.y, halfSize.y, pixel.y);
}

// Each wall is a bar as long as the share of happiness lost. Roofs and trim take more of its colour with it.
vec3 withMood(vec3 grey, vec4 mood) {
    float lost = (mood.a - 0.2) / 0.8;
    float blur = fwidth(vWall.z) + 1e-4;
    float share = vWindow.x > 0.0 ? clamp((lost - vWall.z) / blur, 0.0, 1.0) : smoothstep(0.0, 0.6, lost);
    vec3 paint = mix(vec3(0.8), pow(mood.rgb, vec3(2.2)), share);
    return mood.a > 0.1 ? paint * (0.84 + 0.16 * vNormal.y + 0.1 * vNormal.x) : grey;
}

void MAIN() {
    int index = int(vWall.x + 0.5) + (vWall.y > 0.5 ? int(max(vBay.y - 1e-3, 0.0)) : 0);
    ivec2 texel = ivec2(index % 256, index / 256);
    float litShare = vLights.x;
    if (vWall.y > 0.5)
        litShare = texelFetch(windowMap, texel, 0).r;

    vec2 pixel = fwidth(vBay) + 1e-4;
    vec2 offset = abs(fract(vBay) - vec2(0.5, vWindow.z));
    // Windows smaller than a pixel or two merge into their mean, or they would shimmer.
    float merged = smoothstep(0.45, 0.95, max(pixel.x, pixel.y));
    float glass = mix(pane(offset, vWindow.xy, pixel), 4.0 * vWindow.x * vWindow.y, merged);
    float frame = pane(offset, vWindow.xy * 1.16, pixel) * float(vWindow.x < 0.3) * (1.0 - merged);
    glass *= 1.0 - band(offset.x, 0.012, pixel.x) * float(vWindow.w < 0.2);

    float luck = roll(floor(vBay) + vec2(7.0, 3.0) * floor(vLights.y + 0.5));
    float isLit = mix(float(luck < litShare), litShare, merged);

    vec3 light = lightAt(vPosition, vNormal);
    // With the lights on, some spills over the walls, and awnings glow. What shines fully always does.
    float isOn = float(vLights.x > 0.0 || vColour.a > 0.99) * night;
    vec3 spill = vColour.a + kLampColour * 0.3 * (1.0 - abs(vNormal.y)) / (1.0 + 0.15 * vPosition.y);
    vec3 wall = mix(vColour.rgb, vec3(0.85), frame) * (light + spill * isOn);
    vec3 sky = mix(horizon, zenith, 0.55 + 0.3 * luck) * (0.6 + 0.5 * min(1.0, vPosition.y / 70.0));
    vec3 dark = (vec3(0.02, 0.035, 0.05) + vColour.rgb * vWindow.w * 0.4) * light + sky * vWindow.w * 0.7;
    vec3 lamp = mix(vec3(1.0, 0.55, 0.16), vec3(1.0, 0.82, 0.46), fract(luck * 31.0));
    vec3 colour = mix(wall, mix(dark, lamp, isLit * (0.03 + 0.97 * night)), glass);
    colour = withHeat(colour, vColour.rgb, vPosition, vNormal);
    if (showsMoods)
        colour = withMood(colour, texelFetch(moodMap, texel, 0));

    if (halo.w > 0.0)
        colour = mix(colour, kSelectionColour, band(abs(length(vPosition - halo.xyz) - halo.w), 0.1 * halo.w, 0.08 * halo.w));
    if (abs(vWall.x - chosenBuilding) < 0.5 ||
        (isWithin(vPosition.xz, highlight) && vPosition.y > highlightHeights.x && vPosition.y < highlightHeights.y))
        colour = mix(colour, kSelectionColour * (0.75 + 0.3 * dot(vNormal, toLight)) * (1.0 - 0.6 * glass), 0.8);
    FRAGCOLOR = throughAir(colour, vPosition, CAMERA_POSITION);
}
