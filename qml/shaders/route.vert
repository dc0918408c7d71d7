VARYING vec3 vColour;

// A stretch of a route, of much the same width on the screen at any distance. UV0 says which corner this is, UV1
// the way it runs, the colour's alpha its width, and its height what it is drawn over.
void MAIN() {
    vec3 point = vec3(VERTEX.x, 0.2, VERTEX.z);
    float halfWidth = COLOR.a * max(0.3, length(point - CAMERA_POSITION) * 4.0 / viewHeight);
    point.xz += (UV1 * UV0.x + vec2(-UV1.y, UV1.x) * UV0.y) * halfWidth;
    // From the air it shows through the buildings.
    float brought = throughShare * smoothstep(30.0, 90.0, CAMERA_POSITION.y) + 0.003 * VERTEX.y;
    vColour = COLOR.rgb;
    POSITION = VIEWPROJECTION_MATRIX * vec4(mix(point, CAMERA_POSITION, brought), 1.0);
}
