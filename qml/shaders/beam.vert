VARYING vec2 vPattern;

// The mesh is beamMesh in vehicle_mesh.cpp.
void MAIN() {
    vPattern = UV0;
    POSITION = VIEWPROJECTION_MATRIX * INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0);
}
