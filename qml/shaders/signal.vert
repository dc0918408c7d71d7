VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;

// The mesh is signalMesh in vehicle_mesh.cpp. Its cap repeats the colour, for those who look from above or behind.
void MAIN() {
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vNormal = normalize(mat3(INSTANCE_MODEL_MATRIX) * NORMAL);
    bool isLamp = abs(UV1.x) > 0.5;
    bool isLit = UV1.x < 0.0 || abs(UV1.x - INSTANCE_DATA.w) < 0.5;
    vColour = !isLamp ? vec4(COLOR.rgb, 0.0) : isLit ? vec4(INSTANCE_DATA.rgb, 1.0) : vec4(vec3(0.05), 0.0);
    POSITION = VIEWPROJECTION_MATRIX * vec4(vPosition, 1.0);
}
