VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour;
VARYING vec2 vBay;
VARYING vec4 vWindow;
VARYING vec2 vLights;
VARYING vec3 vWall;

// For each Facade of building_mesh.h: a window's half width and half height as shares of a bay and a
// storey, the height of its middle, and how well its glass mirrors the sky.
const vec4 kWindows[6] = vec4[6](vec4(0.0, 0.0, 0.5, 0.0), vec4(0.2, 0.22, 0.54, 0.14), vec4(0.36, 0.27, 0.52, 0.22),
                                 vec4(0.45, 0.37, 0.55, 0.42), vec4(0.41, 0.3, 0.48, 0.16), vec4(0.43, 0.34, 0.54, 0.42));
const float kFloors = 5.0;
// The Motion of fair/rigging.h, which takes the place of a Facade.
const int kSpins = 6, kRollsAlongX = 7, kRollsAlongZ = 8, kHangsAlongX = 9, kHangsAlongZ = 10, kDrops = 11;

mat2 turnBy(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// The stride starts again at 40 pi. By then a wheel has made half a turn, after which it looks the same.
void move(int motion, vec2 pivot, float own, inout vec3 point, inout vec3 normal) {
    if (motion == kDrops) {
        float share = fract(stride / 62.83185 + own * 0.37);
        point.y += pivot.x * (smoothstep(0.05, 0.7, share) - smoothstep(0.82, 0.94, share));
        return;
    }
    mat2 turn = turnBy(motion == kSpins ? stride / 20.0 + own : stride / 40.0);
    if (motion == kSpins) {
        point.xz = pivot + turn * (point.xz - pivot);
        normal.xz = turn * normal.xz;
    } else if (motion == kRollsAlongX) {
        point.xy = pivot + turn * (point.xy - pivot);
        normal.xy = turn * normal.xy;
    } else if (motion == kRollsAlongZ) {
        point.zy = pivot + turn * (point.zy - pivot);
        normal.zy = turn * normal.zy;
    } else if (motion == kHangsAlongX) {
        point.xy += turn * pivot - pivot;
    } else if (motion == kHangsAlongZ) {
        point.zy += turn * pivot - pivot;
    }
}

void MAIN() {
    int building = int(UV1.x + 0.5);
    int facade = int(UV1.y + 0.5);
    vec3 point = VERTEX;
    vec3 normal = NORMAL;
    if (facade >= kSpins)
        move(facade, UV0, UV1.x, point, normal);
    vPosition = point;
    vNormal = normal;
    vColour = COLOR;
    vBay = facade >= kSpins ? vec2(0.0) : UV0;
    vWindow = kWindows[facade >= kSpins ? 0 : facade];
    vLights = vec2(texelFetch(windowMap, ivec2(building % 256, building / 256), 0).r, float(building % 61));
    if (UV1.y == kFloors) // see BuildingTexels
        vBay.y *= floor(255.0 * texelFetch(windowMap, ivec2(255, building / 256), 0).r + 0.5);
    vWall = vec3(UV1.x, float(UV1.y == kFloors), float(UV0.x != 50.0 * floor(UV0.x / 50.0 + 0.001)));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(point, 1.0);
}
