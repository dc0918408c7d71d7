VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;
VARYING vec2 vBay;
VARYING vec4 vWindow;
VARYING vec2 vLights;
VARYING vec3 vWall;

// For each Facade of building_mesh.cpp: a window's half width and half height as shares of a bay and a
// storey, the height of its middle, and how well its glass mirrors the sky.
const vec4 kWindows[6] = vec4[6](vec4(0.0, 0.0, 0.5, 0.0), vec4(0.2, 0.22, 0.54, 0.14), vec4(0.36, 0.27, 0.52, 0.22),
                                 vec4(0.45, 0.37, 0.55, 0.42), vec4(0.41, 0.3, 0.48, 0.16), vec4(0.43, 0.34, 0.54, 0.42));
const float kFloors = 5.0;

void MAIN() {
    int building = int(UV1.x + 0.5);
    vPosition = VERTEX;
    vNormal = NORMAL;
    vColour = COLOR;
    vBay = UV0;
    vWindow = kWindows[int(UV1.y + 0.5)];
    vLights = vec2(texelFetch(windowMap, ivec2(building % 256, building / 256), 0).r, float(building % 61));
    if (UV1.y == kFloors) // see BuildingTexels
        vBay.y *= floor(255.0 * texelFetch(windowMap, ivec2(255, building / 256), 0).r + 0.5);
    vWall = vec3(UV1.x, float(UV1.y == kFloors), float(UV0.x != 50.0 * floor(UV0.x / 50.0 + 0.001)));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
