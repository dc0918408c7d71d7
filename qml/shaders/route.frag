VARYING vec3 vColour;

void MAIN() {
    FRAGCOLOR = toScreen(vColour);
}
