// The legend of a sketch, hidden while it has no title.
pragma ComponentBehavior: Bound

import QtQuick
import Workaday

Rectangle {
    id: key

    required property SketchLayer sketch

    component Words: Text {
        width: Math.min(implicitWidth, 210)
        color: "white"
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        renderType: Text.NativeRendering
        font.pixelSize: 11
    }

    width: rows.width + 18
    height: rows.height + 12
    radius: 6
    color: "#dc141a26"
    visible: sketch.title !== ""

    Column {
        id: rows

        x: 9
        y: 6
        spacing: 2

        Words {
            text: key.sketch.title
            font.bold: true
        }

        Repeater {
            model: key.sketch.keys

            Row {
                id: row

                required property var modelData
                readonly property bool isLine: modelData.width > 0

                spacing: 6

                // The pale ground lets dark and translucent colours show.
                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    width: row.isLine ? 26 : 12
                    height: swatch.height + 2
                    color: "#8d96a5"

                    Rectangle {
                        id: swatch

                        anchors.centerIn: parent
                        width: parent.width - 2
                        height: row.isLine ? Math.max(1, Math.round(row.modelData.width)) : 10
                        color: row.modelData.colour
                    }
                }
                Words {
                    text: row.modelData.label
                }
            }
        }
    }
}
