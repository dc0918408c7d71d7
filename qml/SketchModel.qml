// The strokes and boxes of a sketch, unlit.
import QtQuick3D
import Workaday

Model {
    id: model

    required property SketchLayer sketch
    required property LightMaps maps
    required property real viewHeight
    // Its boxes then have edges, and show through buildings.
    property bool isPreview: false

    geometry: sketch.shapes
    visible: sketch.isShown
    // Translucent things are drawn farthest first. This counts as nearer than people's dots.
    depthBias: isPreview ? -2000 : -1000
    materials: CityMaterial {
        property real viewHeight: model.viewHeight
        property bool isPreview: model.isPreview

        maps: model.maps
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "shaders/sketch.vert"
        fragmentShader: "shaders/sketch.frag"
    }
}
