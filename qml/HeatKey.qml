// The scale of the heat map, hidden while there is none.
import QtQuick
import Workaday

Rectangle {
    id: key

    required property HeatLayer heat

    width: Math.max(180, heading.implicitWidth + 20)
    height: 54
    radius: 6
    color: "#dc141a26"
    visible: heat.reach > 0

    component Words: Text {
        y: 36
        color: "white"
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        font.pixelSize: 11
    }

    Words {
        id: heading

        x: 10
        y: 5
        text: key.heat.title
        font.bold: true
    }
    Rectangle {
        id: ramp

        x: 10
        y: 23
        width: key.width - 20
        height: 10
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: key.heat.colourAt(0) }
            GradientStop { position: 0.25; color: key.heat.colourAt(0.25) }
            GradientStop { position: 0.5; color: key.heat.colourAt(0.5) }
            GradientStop { position: 0.75; color: key.heat.colourAt(0.75) }
            GradientStop { position: 1; color: key.heat.colourAt(1) }
        }
    }
    Words {
        anchors.left: ramp.left
        text: "0"
    }
    Words {
        anchors.horizontalCenter: ramp.horizontalCenter
        text: key.heat.middle
    }
    Words {
        anchors.right: ramp.right
        text: key.heat.top
    }
}
