// The 3-D view. Everything that it shows comes from the Stage; nothing is worked out here.
import QtQuick
import QtQuick3D
import Workaday

Item {
    id: root

    property bool showsSights: false
    // The keys and the hint keep above a map's credit.
    readonly property real creditRoom: credit.visible ? credit.height - 6 : 0

    Stage {
        id: stage
    }

    View3D {
        anchors.fill: parent
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            tonemapMode: SceneEnvironment.TonemapModeNone
            antialiasingMode: stage.smoothEdges ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            position: stage.eye
            rotation: stage.rotation
            fieldOfView: stage.fieldOfView
            frustumCullingEnabled: true
            clipNear: Math.max(0.3, Math.min(stage.focus, stage.eye.y) / 12)
            clipFar: stage.focus + 3 * stage.lighting.horizonRadius
        }

        LightMaps {
            id: lightMaps

            lighting: stage.lighting
            heat: stage.heat
            crowd: stage.crowd
            muting: stage.overlay.isShown ? 0.8 * Math.min(1, stage.eye.y / 80) : 0
        }

        CityModels {
            stage: stage
            maps: lightMaps
        }

        Model {
            geometry: stage.crowd.figure
            instancing: stage.crowd.figures
            materials: CityMaterial {
                property real stride: stage.stride

                maps: lightMaps
                vertexShader: "shaders/figure.vert"
                fragmentShader: "shaders/plain.frag"
            }
        }

        TrafficModels {
            vehicles: stage.vehicles
            roads: stage.roads
            maps: lightMaps
            viewHeight: root.height
        }

        // The options are ways on foot, which would be taken for a driver's.
        Ribbons {
            geometry: stage.routes.ribbons
            visible: stage.routes.isShown && !stage.roads.isDrive
            maps: lightMaps
            viewHeight: root.height
        }

        SketchModel {
            sketch: stage.overlay
            maps: lightMaps
            viewHeight: root.height
        }
        SketchModel {
            sketch: stage.outline
            maps: lightMaps
            viewHeight: root.height
            depthBias: -1500
        }
        SketchModel {
            sketch: stage.marks
            maps: lightMaps
            viewHeight: root.height
            isPreview: true
        }
        SketchModel {
            sketch: stage.preview
            maps: lightMaps
            viewHeight: root.height
            isPreview: true
        }

        // Solid things are drawn nearest first, so standing far off makes the sky fill only what is left.
        Model {
            geometry: stage.sky
            position: stage.eye.normalized().times(-50000)
            materials: CityMaterial {
                maps: lightMaps
                cullMode: Material.NoCulling
                vertexShader: "shaders/sky.vert"
                fragmentShader: "shaders/sky.frag"
            }
        }

        Model {
            geometry: stage.crowd.dot
            instancing: stage.crowd.dots
            materials: CityMaterial {
                property vector3d dotStyle: stage.crowd.dotStyle
                property vector2d viewSize: Qt.vector2d(root.width, root.height)

                maps: lightMaps
                cullMode: Material.NoCulling
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                vertexShader: "shaders/dot.vert"
                fragmentShader: "shaders/dot.frag"
            }
        }
    }

    Item {
        Repeater {
            model: stage.routes.tags

            OptionTag {}
        }
    }

    // All the tails come first, so that none crosses a bubble's words.
    Item {
        Repeater {
            model: stage.bubbles.items

            BubbleTail {}
        }
        Repeater {
            model: stage.bubbles.items

            Bubble {}
        }
    }

    HeatKey {
        x: 10
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10 + root.creditRoom
        heat: stage.heat
    }

    MoodKey {
        objectName: "moodKey"
        x: 10
        anchors.bottom: parent.bottom
        anchors.bottomMargin: (stage.captions.hint === "" ? 10 : 40) + root.creditRoom
        heat: stage.heat
    }

    LaneKey {
        objectName: "laneKey"
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 10
        roads: stage.roads
    }

    SketchKey {
        objectName: "sketchKey"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 10
        anchors.bottomMargin: (stage.captions.hint === "" ? 10 : 40) + root.creditRoom
        sketch: stage.overlay.title !== "" ? stage.overlay : stage.preview.title !== "" ? stage.preview : stage.marks
    }

    Legend {
        id: legend

        x: 10
        y: 10
        captions: stage.captions
        onWidthChanged: stage.bubbles.keepClearOf(x, y, width, height)
        onHeightChanged: stage.bubbles.keepClearOf(x, y, width, height)
    }

    Caption {
        x: Math.round(stage.captions.labelPosition.x - width / 2)
        y: Math.round(stage.captions.labelPosition.y - height - 4)
        text: stage.captions.isLabelInView ? stage.captions.label : ""
    }

    Caption {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10 + root.creditRoom
        text: stage.captions.hint
    }

    Caption {
        objectName: "building"
        anchors.centerIn: parent
        text: stage.isBuilding ? qsTr("Building the city…") : ""
    }

    Caption {
        id: credit

        objectName: "credit"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: 18
        radius: 0
        text: stage.captions.credit
    }

    Sights {
        anchors.fill: parent
        visible: root.showsSights
    }

    PointerNote {
        objectName: "pointerNote"
        sketch: stage.preview.note === "" ? stage.overlay : stage.preview
        pointer: stage.pointer
        room: Qt.vector2d(root.width, root.height)
    }
}
