VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColour;
VARYING vec2 vPattern;
VARYING vec2 vTag; // for the sea, half the side of the island in it

void MAIN() {
    vec2 point = vPosition.xz;
    float flow = stride * 0.1;
    vec2 ripple = vec2(sin(point.x * 0.9 + 2.0 * sin(point.y * 0.23 - flow)),
                       sin(point.y * 0.55 - 2.0 * flow + 1.7 * sin(point.x * 0.31 + point.y * 0.13)));
    ripple *= 0.045 / (1.0 + 0.6 * length(fwidth(point)));
    if (vTag.x > 0.0) // over so much water, ripples finer than a pixel would make a moire
        ripple *= 1.0 - smoothstep(0.6, 2.5, length(fwidth(point)));
    vec3 sight = normalize(vPosition - CAMERA_POSITION);
    vec3 mirrored = reflect(sight, normalize(vec3(ripple.x, 1.0, ripple.y)));

    // The sea is paler in the shallows, has a swell that shows from afar, and foams at the wall.
    vec3 water = vColour;
    if (vTag.x > 0.0) {
        float offshore = length(max(abs(point) - vTag.x, 0.0));
        float swell = sin(point.x * 0.045 + 2.1 * sin(point.y * 0.021 + flow)) * sin(point.y * 0.09 + 1.6 * sin(point.x * 0.017));
        water = mix(vec3(0.06, 0.34, 0.38), water, smoothstep(0.0, 85.0, offshore + 7.0 * swell)) * (1.0 + 0.07 * swell);
        float surf = 2.4 + 1.1 * sin((point.x + point.y) * 0.23 + 3.0 * flow) + swell;
        water = mix(vec3(0.75), water, smoothstep(-0.5 * surf, surf + 0.5, offshore));
    }

    vec3 sky = mix(haze(mirrored), zenith, smoothstep(0.0, 0.6, mirrored.y));
    float glancing = 1.0 - abs(mirrored.y);
    vec3 colour = mix(water * lightAt(vec3(point.x, 0.0, point.y), vNormal), sky, 0.12 + 0.6 * glancing * glancing * glancing);
    colour += lightColour * 0.7 * pow(max(dot(mirrored, toLight), 0.0), 140.0);
    FRAGCOLOR = throughAir(colour, vPosition, CAMERA_POSITION);
}
