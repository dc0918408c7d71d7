VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColour;
VARYING vec2 vPattern; // for stripes: their count along, and -1 to 1 across the paint
VARYING vec2 vTag;     // the Pattern of ground_finishes.h, and how mottled it is

const float kSlabSize = 1.5;

void MAIN() {
    vec2 point = vPosition.xz;
    vec2 pixel = fwidth(point) + 1e-4;
    float mottling = sin(point.x * 0.083 + 2.3 * sin(point.y * 0.047)) * sin(point.y * 0.101 + point.x * 0.031);
    vec3 colour = vColour * (1.0 + vTag.y * mottling);

    vec2 toJoint = abs(fract(point / kSlabSize) - 0.5) * kSlabSize;
    float joint = max(band(toJoint.x, 0.015, pixel.x), band(toJoint.y, 0.015, pixel.y));
    colour *= 1.0 - 0.3 * joint * float(abs(vTag.x - 1.0) < 0.5);

    vec2 blur = fwidth(vPattern) + 1e-4;
    float stripe = mix(band(abs(fract(vPattern.x) - 0.5), 0.26, blur.x), 0.52, smoothstep(0.3, 0.7, blur.x));
    colour = mix(colour, vec3(0.78), stripe * band(abs(vPattern.y), 1.0, blur.y) * float(vTag.x > 1.5));

    vec3 light = lightAt(vPosition, vNormal);
    colour = vTag.x < -0.5 ? colour * max(light, 0.5) : withHeat(colour * light, colour, vPosition, vNormal);
    float onRing = band(abs(length(point - ring.xy) - ring.z), 0.09 * ring.z, length(pixel));
    colour = mix(colour, kSelectionColour, max(onRing, isWithin(point, highlight) ? 0.25 : 0.0));
    FRAGCOLOR = throughAir(colour, vPosition, CAMERA_POSITION);
}
