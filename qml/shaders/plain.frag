VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec4 vColour; // its alpha is how much it shines

void MAIN() {
    // Lit from a little outside, or a tree would stand in its own shadow.
    vec3 light = lightAt(vPosition + toLight * 1.5, vNormal);
    vec3 colour = vColour.rgb * (light + vColour.a);
    FRAGCOLOR = throughAir(vColour.a > 0.05 ? colour : muted(colour, vColour.rgb, vNormal), vPosition, CAMERA_POSITION);
}
