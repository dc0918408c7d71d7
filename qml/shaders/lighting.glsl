// Light, shadow and haze for every material. Colours are linear until toScreen.

const float kShadowSize = 1024.0;    // ShadowField::kSize
const float kShadowCeiling = 1024.0; // ShadowField::kCeiling
const vec3 kLampColour = vec3(1.0, 0.58, 0.24);
const vec3 kSelectionColour = vec3(1.0, 0.68, 0.03);

// A number from 0 to 1 that looks unrelated from one whole cell to the next.
float roll(vec2 cell) {
    vec2 folded = fract(cell * vec2(0.3183, 0.3679) + vec2(0.71, 0.11)) * 47.0;
    return fract(folded.x * folded.y * (folded.x + folded.y));
}

// How much of a pixel of the given size a band covers, at some distance from its middle.
float band(float distance, float halfWidth, float pixel) {
    return clamp((min(distance + pixel * 0.5, halfWidth) - max(distance - pixel * 0.5, -halfWidth)) / pixel, 0.0, 1.0);
}

bool isWithin(vec2 point, vec4 area) {
    return all(greaterThan(point, area.xy)) && all(lessThan(point, area.zw));
}

// 1 within the shadow and ambience maps, fading to 0 at their rim.
float mapped(vec3 position) {
    vec2 offset = abs(position.xz - mapArea.xy);
    return clamp((mapArea.z - max(offset.x, offset.y)) / 30.0, 0.0, 1.0);
}

// 1 in the open, 0 in shadow. Neighbouring columns are compared first and blended after, for a soft edge.
float openness(vec3 position, vec3 normal) {
    float texel = 2.0 * mapArea.z / kShadowSize;
    vec3 point = position + normal * vec3(1.3 * texel, 0.0, 1.3 * texel);
    float column = dot(toShadowColumn, vec3(point.xz, 1.0)) - 0.5;
    vec2 at = vec2(floor(column) + 0.5, dot(toShadowRow, vec3(point.xz, 1.0))) / kShadowSize;
    vec2 shade = vec2(textureLod(shadowMap, at, 0.0).r, textureLod(shadowMap, at + vec2(1.0 / kShadowSize, 0.0), 0.0).r);
    vec2 open = clamp((point.y + 0.8 - shade * kShadowCeiling) * 1.25, 0.0, 1.0);
    return mix(1.0, mix(open.x, open.y, fract(column)), mapped(point));
}

// The light that falls on a surface.
vec3 lightAt(vec3 position, vec3 normal) {
    vec2 ambience = textureLod(ambienceMap, (position.xz - mapArea.xy) / (2.0 * mapArea.z) + 0.5, 0.0).rg * mapped(position);
    float low = 1.0 / (1.0 + position.y * position.y * 0.07);
    vec3 bounce = lightColour * 0.17 * (1.0 - abs(normal.y));
    vec3 sky = (ambient * (0.95 + 0.05 * normal.y + 0.14 * dot(normal, toLight)) + bounce) * (1.0 - 0.45 * ambience.r * low);
    vec3 sun = lightColour * max(dot(normal, toLight), 0.0) * openness(position, normal);
    return sky + sun + kLampColour * (1.15 * night * ambience.g * low);
}

// Under an overlay the city fades toward a middle grey, on which pale and dark strokes both show at any hour.
vec3 muted(vec3 lit, vec3 paint, vec3 normal) {
    float grey = (0.11 + 0.36 * dot(paint, vec3(0.33))) * (0.68 + 0.32 * normal.y + 0.14 * normal.x);
    return mix(lit, vec3(0.92, 0.97, 1.05) * grey, muting);
}

// Under a heat map the city is an evenly lit grey, whatever the hour, with the map's colours on it.
vec3 withHeat(vec3 lit, vec3 paint, vec3 position, vec3 normal) {
    if (heatReach == 0.0 && !showsMoods)
        return muted(lit, paint, normal);
    vec4 heat = showsMoods ? vec4(0.0) : textureLod(heatMap, position.xz / (2.0 * heatReach) + 0.5, 0.0);
    vec3 grey = vec3(0.05 + 0.2 * dot(paint, vec3(0.33))) * vec3(0.92, 0.97, 1.05);
    return (grey * (1.0 - heat.a) + pow(heat.rgb, vec3(2.2))) * (0.62 + 0.38 * normal.y + 0.12 * normal.x);
}

// Where people are too far off to be drawn one by one, the city glows with their colours. See CrowdLayer.
vec3 withDensity(vec3 lit, vec3 position, float distance) {
    if (density.w == 0.0 || heatReach > 0.0 || showsMoods)
        return lit;
    vec4 people = textureLod(densityMap, position.xz / (2.0 * density.w) + 0.5, 0.0);
    float beyond = smoothstep(0.7 * density.z - 1.0, 1.4 * density.z, length(position.xz - density.xy));
    float share = people.a * beyond * smoothstep(150.0, 450.0, distance) * (1.0 - muting);
    vec3 tint = people.rgb / max(people.a, 0.01);
    return mix(lit, tint * tint * (0.45 + 1.3 * dot(lit, vec3(0.33))), share);
}

// The colour of the horizon in a direction.
vec3 haze(vec3 direction) {
    float towardSun = 0.5 + 0.5 * dot(direction.xz, toSun.xz);
    towardSun *= towardSun;
    return horizon + glow * towardSun * towardSun;
}

vec4 toScreen(vec3 colour) {
    return vec4(pow(colour, vec3(1.0 / 2.2)), 1.0);
}

// The land fades into the sky toward its rim, and everything a little with distance.
vec4 throughAir(vec3 colour, vec3 position, vec3 eye) {
    float distance = length(position - eye);
    colour = withDensity(colour, position, distance);
    vec3 glare = max(colour - 0.65, 0.0); // rolled off, so that sunlit white keeps its shading
    colour += glare / (1.0 + glare / 0.38) - glare;
    float rim = smoothstep(0.5 * horizonRadius, horizonRadius, length(position.xz));
    float air = 0.035 * min(1.0, distance * distance / (3.0 * horizonRadius * horizonRadius));
    return toScreen(mix(colour, haze((position - eye) / distance), max(rim * rim, air)));
}

