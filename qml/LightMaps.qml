// The textures that all materials share. Qt 6.4 writes to freed memory if a material owns its texture.
import QtQuick3D
import Workaday

Node {
    id: maps

    required property Lighting lighting
    required property HeatLayer heat
    required property CrowdLayer crowd
    // How far the city fades to grey, from 0 to 1.
    required property real muting

    readonly property Texture shadows: Texture {
        textureData: maps.lighting.shadowMap
        tilingModeHorizontal: Texture.Repeat
        tilingModeVertical: Texture.ClampToEdge
    }
    readonly property Texture ambience: Texture {
        textureData: maps.lighting.ambienceMap
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
    readonly property Texture heatColours: Texture {
        textureData: maps.heat.texture
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
    readonly property Texture density: Texture {
        textureData: maps.crowd.densityMap
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
    readonly property Texture moods: Texture {
        textureData: maps.heat.moodMap
    }
    readonly property Texture windows: Texture {
        textureData: maps.lighting.windowMap
    }
}
