VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;

// The mesh is vehicleMesh in vehicle_mesh.cpp, and the instances' data is that of VehicleLayer.
void MAIN() {
    float runs = min(INSTANCE_DATA.w, 1.0);
    float brakes = INSTANCE_DATA.w - runs;
    float lit = runs * smoothstep(0.05, 0.4, night);
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vNormal = normalize(mat3(INSTANCE_MODEL_MATRIX) * NORMAL);

    // Paint on the move shines a little, and more from afar, so that it stands out from the road.
    float distance = length(vPosition - CAMERA_POSITION);
    float far = smoothstep(150.0, 700.0, distance);
    vec4 parts[4] = vec4[4](vec4(COLOR.rgb, 0.0),
                            vec4(INSTANCE_DATA.rgb, runs * (0.08 + 0.55 * far)),
                            vec4(COLOR.rgb * mix(0.7, 1.0, lit), 3.0 * lit),
                            vec4(COLOR.rgb * mix(0.2, 1.0, brakes), max(3.0 * brakes, 1.3 * lit)));
    vColour = parts[int(UV1.x + 0.5)];
    // From the air it shows through what stands just in front, and a little further than people's dots do,
    // so that they do not hide it.
    float brought = runs * 55.0 * smoothstep(200.0, 400.0, distance) / distance;
    POSITION = VIEWPROJECTION_MATRIX * vec4(mix(vPosition, CAMERA_POSITION, brought), 1.0);
}
