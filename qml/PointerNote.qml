// A sketch's note beside the pointer, kept within the view. An objection has a rim and a cross.
import QtQuick
import Workaday

Rectangle {
    id: note

    required property SketchLayer sketch
    required property vector2d pointer
    required property vector2d room

    x: Math.round(Math.max(4, pointer.x + 18 + width < room.x ? pointer.x + 18 : pointer.x - 12 - width))
    y: Math.round(Math.max(4, pointer.y + 18 + height < room.y ? pointer.y + 18 : pointer.y - 12 - height))
    width: label.x + label.contentWidth + 9
    height: label.height + 10
    radius: 5
    color: "#ee141a26"
    border.color: sketch.isObjection ? "#ff7a45" : "transparent"
    border.width: 2
    visible: sketch.note !== "" && pointer.x >= 0

    Text {
        x: 8
        y: 5
        visible: note.sketch.isObjection
        text: "✕"
        color: "#ff7a45"
        font.pixelSize: 12
        font.bold: true
        renderType: Text.NativeRendering
    }
    Text {
        id: label

        x: note.sketch.isObjection ? 24 : 9
        y: 5
        width: Math.min(260, note.room.x - 45)
        text: note.sketch.note
        color: "white"
        font.pixelSize: 12
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        renderType: Text.NativeRendering
    }
}
