VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColour;
VARYING vec2 vPattern;
VARYING vec2 vTag;

void MAIN() {
    vec2 point = vPosition.xz;
    float flow = stride * 0.1;
    vec2 ripple = vec2(sin(point.x * 0.9 + 2.0 * sin(point.y * 0.23 - flow)),
                       sin(point.y * 0.55 - 2.0 * flow + 1.7 * sin(point.x * 0.31 + point.y * 0.13)));
    ripple *= 0.045 / (1.0 + 0.6 * length(fwidth(point)));
    vec3 sight = normalize(vPosition - CAMERA_POSITION);
    vec3 mirrored = reflect(sight, normalize(vec3(ripple.x, 1.0, ripple.y)));

    vec3 sky = mix(haze(mirrored), zenith, smoothstep(0.0, 0.6, mirrored.y));
    float glancing = 1.0 - abs(mirrored.y);
    vec3 colour = mix(vColour * lightAt(vec3(point.x, 0.0, point.y), vNormal), sky, 0.12 + 0.6 * glancing * glancing * glancing);
    colour += lightColour * 0.7 * pow(max(dot(mirrored, toLight), 0.0), 140.0);
    FRAGCOLOR = throughAir(colour, vPosition, CAMERA_POSITION);
}
