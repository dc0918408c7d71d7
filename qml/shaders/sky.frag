VARYING vec3 vDirection;

float stars(vec3 direction) {
    vec2 sky = direction.xz / (1.0 + direction.y) * 130.0;
    float brightness = smoothstep(0.975, 1.0, roll(floor(sky)));
    return brightness * (1.0 - smoothstep(0.0, 1.2 * length(fwidth(sky)), length(fract(sky) - 0.5)));
}

void MAIN() {
    vec3 sight = normalize(vDirection);
    // The sky begins at the land's rim, which from the air lies well below the true horizon.
    float toMiddle = -dot(CAMERA_POSITION.xz, normalize(sight.xz));
    float halfChordSquared = horizonRadius * horizonRadius + toMiddle * toMiddle - dot(CAMERA_POSITION.xz, CAMERA_POSITION.xz);
    float toRim = max(toMiddle + sqrt(max(halfChordSquared, 0.0)), 0.3 * horizonRadius);
    vec3 direction = normalize(sight + vec3(0.0, length(sight.xz) * CAMERA_POSITION.y / toRim, 0.0));
    float height = max(direction.y, 0.0);
    vec3 colour = mix(haze(sight), zenith, 1.0 - exp(-height * height * 90.0 / (1.0 + 16.0 * height)));

    float aboveRim = smoothstep(0.0, 0.03, height);
    float toward = dot(direction, toSun);
    float sun = smoothstep(0.99935, 0.9995, toward) * 3.0 + 0.35 * pow(max(toward, 0.0), 120.0);
    float moon = smoothstep(0.99968, 0.99974, dot(direction, toSun * vec3(-1.0, -1.0, -1.0)));
    colour += aboveRim * (vec3(1.0, 0.75, 0.42) * sun + night * night * vec3(0.8, 0.85, 1.0) * (moon + stars(direction)));
    FRAGCOLOR = toScreen(colour);
}
