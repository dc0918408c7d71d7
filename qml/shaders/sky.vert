VARYING vec3 vDirection;

// A box round the camera, pushed to the far plane.
void MAIN() {
    vDirection = VERTEX;
    POSITION = (VIEWPROJECTION_MATRIX * vec4(VERTEX, 0.0)).xyww;
    POSITION.z *= 0.999999;
}
