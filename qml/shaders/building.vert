VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;
VARYING vec2 vBay;
VARYING vec4 vWindow;
VARYING vec2 vLights;

// For each Facade of building_mesh.cpp: a window's half width and half height as shares of a bay and a
// storey, the height of its middle, and how well its glass mirrors the sky.
const vec4 kWindows[5] = vec4[5](vec4(0.0, 0.0, 0.5, 0.0), vec4(0.2, 0.22, 0.54, 0.14), vec4(0.36, 0.27, 0.52, 0.22),
                                 vec4(0.45, 0.37, 0.55, 0.42), vec4(0.41, 0.3, 0.48, 0.16));

void MAIN() {
    int building = int(UV1.x + 0.5);
    vPosition = VERTEX;
    vNormal = NORMAL;
    vColour = COLOR;
    vBay = UV0;
    vWindow = kWindows[int(UV1.y + 0.5)];
    vLights = vec2(texelFetch(windowMap, ivec2(building % 256, building / 256), 0).r, float(building % 61));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
