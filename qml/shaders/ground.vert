VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColour;
VARYING vec2 vPattern;
VARYING vec2 vTag;

void MAIN() {
    // The land is laid out as a square, and trimmed here to the circle at which it has faded away.
    float reach = sqrt(1.06 * horizonRadius * horizonRadius - VERTEX.x * VERTEX.x);
    vPosition = vec3(VERTEX.xy, clamp(VERTEX.z, -reach, reach));
    vNormal = NORMAL;
    vColour = COLOR.rgb;
    vPattern = UV0;
    vTag = UV1;
    // A lower Layer of map/layers.h is further along the line of sight, and so at the same pixel.
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(mix(vPosition, CAMERA_POSITION, -0.0006 * COLOR.a), 1.0);
}
