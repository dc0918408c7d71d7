VARYING vec4 vColour;
VARYING vec2 vCorner; // from -1 to 1 across a face or a stroke
VARYING float vIsBox;

// The mesh is sketchMesh in sketch_mesh.cpp.
void MAIN() {
    bool isBox = dot(UV1, UV1) < 0.5;
    vec3 point = vec3(VERTEX.x, isBox ? max(VERTEX.y, 0.22) : 0.22, VERTEX.z);
    vCorner = UV0;
    if (!isBox) {
        // However it is foreshortened, it is a pixel or two wide, and a wider one is still wider.
        vec3 sight = point - CAMERA_POSITION;
        vec3 along = vec3(UV1.x, 0.0, UV1.y);
        vec3 left = vec3(UV1.y, 0.0, -UV1.x);
        float facing = abs(dot(left, normalize(cross(sight, along))));
        float pixel = 0.77 * length(sight) / viewHeight / max(facing, 0.15);
        float halfWidth = length(vec2(VERTEX.y, 0.75 * pixel));
        vCorner.y *= 1.0 + 0.5 * pixel / halfWidth;
        point += left * vCorner.y * halfWidth;
    }
    vIsBox = float(isBox);
    vColour = vec4(COLOR.rgb * (isBox ? 0.72 + 0.28 * NORMAL.y + 0.12 * NORMAL.x : 1.0), COLOR.a);
    // From the air it shows through the buildings, except for an overlay's boxes, which stand for them.
    float through = isBox && !isPreview ? 0.0 : 0.3 * smoothstep(30.0, 90.0, CAMERA_POSITION.y);
    POSITION = VIEWPROJECTION_MATRIX * vec4(mix(point, CAMERA_POSITION, 0.004 + through), 1.0);
}
