// A material that is lit by shaders/lighting.glsl. Its properties are that file's uniforms.
import QtQuick
import QtQuick3D
import Workaday

CustomMaterial {
    id: material

    required property LightMaps maps
    readonly property Lighting lighting: maps.lighting

    property vector3d toSun: lighting.toSun
    property vector3d toLight: lighting.toLight
    property vector3d lightColour: lighting.lightColour
    property vector3d ambient: lighting.ambient
    property vector3d zenith: lighting.zenith
    property vector3d horizon: lighting.horizon
    property vector3d glow: lighting.glow
    property real night: lighting.night
    property vector3d toShadowColumn: lighting.toShadowColumn
    property vector3d toShadowRow: lighting.toShadowRow
    property vector3d mapArea: lighting.mapArea
    property real horizonRadius: lighting.horizonRadius
    property real heatReach: maps.heat.reach
    property bool showsMoods: maps.heat.showsMoods
    property real muting: maps.muting
    property vector4d density: maps.crowd.density

    property TextureInput shadowMap: TextureInput {
        texture: material.maps.shadows
    }
    property TextureInput ambienceMap: TextureInput {
        texture: material.maps.ambience
    }
    property TextureInput densityMap: TextureInput {
        texture: material.maps.density
    }
    property TextureInput heatMap: TextureInput {
        texture: material.maps.heatColours
    }

    shadingMode: CustomMaterial.Unshaded
}
