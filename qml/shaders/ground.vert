VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColour;
VARYING vec2 vPattern;
VARYING vec2 vTag;

void MAIN() {
    vPosition = VERTEX;
    vNormal = NORMAL;
    vColour = COLOR.rgb;
    vPattern = UV0;
    vTag = UV1;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
