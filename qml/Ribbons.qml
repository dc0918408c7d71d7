// Lines on the ground, as addRibbon in ribbon.cpp makes them.
import QtQuick
import QtQuick3D

Model {
    id: ribbons

    required property LightMaps maps
    required property real viewHeight
    // From the air, through buildings and vehicles.
    property bool showsThrough: true

    materials: CityMaterial {
        property real viewHeight: ribbons.viewHeight
        property real throughShare: ribbons.showsThrough ? 0.3 : 0

        maps: ribbons.maps
        cullMode: Material.NoCulling
        vertexShader: "shaders/route.vert"
        fragmentShader: "shaders/route.frag"
    }
}
