VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;

// The mesh is figureMesh in prop_mesh.cpp, and the instances' data is that of FigureTable.
void MAIN() {
    float walks = max(INSTANCE_DATA.z, 0.0);
    float own = INSTANCE_DATA.w;
    float phase = stride + own * 40.0;

    vec3 body = VERTEX;
    body.z += walks * UV1.x * (UV1.y - body.y) * 0.42 * sin(phase); // limbs swing
    body.z += walks * body.y * 0.11; // the body leans into the walk
    body.y += walks * 0.06 * abs(cos(phase)); // and bobs
    body.z += max(-INSTANCE_DATA.z, 0.0) * max(body.y - 1.46, 0.0) * 0.35; // a sleeper's head droops

    vec3 forward = vec3(INSTANCE_DATA.x, 0.0, INSTANCE_DATA.y);
    mat3 turn = mat3(vec3(forward.z, 0.0, -forward.x), vec3(0.0, 1.0, 0.0), forward);
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(turn * body * (0.93 + 0.14 * own), 1.0)).xyz;
    vNormal = turn * NORMAL;

    vec3 skin = mix(vec3(0.85, 0.58, 0.42), vec3(0.22, 0.11, 0.06), fract(own * 13.0));
    vec3 parts[4] = vec3[4](vec3(0.05, 0.03, 0.02), vec3(0.07, 0.09, 0.15), skin, INSTANCE_COLOR.rgb);
    // Clothes shine a little, so that their colour can be told in shadow and at night.
    vColour = vec4(parts[int(COLOR.a * 3.0 + 0.5)], COLOR.a * (0.25 + 0.2 * night));
    POSITION = VIEWPROJECTION_MATRIX * vec4(vPosition, 1.0);
}
