VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;

// A prop is hidden when the camera is in it, or when it stands between the camera and the selected person.
float sizeOfProp(vec2 foot) {
    vec2 sight = ring.z > 0.0 ? (ring.xy - CAMERA_POSITION.xz) * 0.85 : vec2(0.0);
    float along = clamp(dot(foot - CAMERA_POSITION.xz, sight) / (dot(sight, sight) + 1e-4), 0.0, 1.0);
    float aside = length(CAMERA_POSITION.xz + sight * along - foot);
    return float(aside > 2.0 || CAMERA_POSITION.y > 11.0);
}

void MAIN() {
    vec3 foot = vec3(UV1.x, 0.0, UV1.y);
    vPosition = foot + (VERTEX - foot) * sizeOfProp(UV1);
    vNormal = NORMAL;
    vColour = vec4(COLOR.rgb, COLOR.a * night);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(vPosition, 1.0);
}
