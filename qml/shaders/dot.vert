VARYING vec2 vOffset;
VARYING vec4 vColour;
VARYING float vRadius;

// A dot of constant size on the screen over each far person. dotStyle is CrowdLayer's.
void MAIN() {
    vec3 head = (INSTANCE_MODEL_MATRIX * vec4(0.0, 1.3, 0.0, 1.0)).xyz;
    float distance = length(head - CAMERA_POSITION);
    float sleeps = max(-INSTANCE_DATA.z, 0.0);
    bool hasNoFigure = dot(INSTANCE_DATA.xy, INSTANCE_DATA.xy) < 0.01;
    float presence = (hasNoFigure ? 1.0 : smoothstep(dotStyle.y, 2.0 * dotStyle.y, distance)) * step(0.01, INSTANCE_MODEL_MATRIX[0].x);

    vRadius = dotStyle.x * clamp(viewSize.y / 600.0, 0.95, 1.6) * (1.0 - 0.2 * sleeps) * clamp(1200.0 / distance, 0.7, 1.0);
    vOffset = VERTEX.xy * (vRadius + 1.0);
    vColour = vec4(INSTANCE_COLOR.rgb, presence * (1.0 - 0.8 * muting) * (1.0 - 0.3 * sleeps * night));
    float through = dotStyle.z * (hasNoFigure ? smoothstep(0.5 * dotStyle.y, dotStyle.y, distance) : 1.0);
    vec3 brought = head + (CAMERA_POSITION - head) * min(0.5, through / distance);
    POSITION = VIEWPROJECTION_MATRIX * vec4(brought, 1.0);
    POSITION.xy += vOffset * 2.0 / viewSize * POSITION.w * step(0.001, presence);
}
