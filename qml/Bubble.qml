// What someone has just said. bubble_layout.cpp has measured the text.
import QtQuick

Rectangle {
    id: bubble

    required property string heading
    required property string words
    required property vector2d corner
    required property vector2d extent
    required property bool isShown

    x: corner.x
    y: corner.y
    width: extent.x
    height: extent.y
    radius: 8
    color: "#fffdf6"
    border.color: "#39414f"
    visible: isShown

    Text {
        id: name

        x: 8
        y: 4
        text: bubble.heading
        color: "#566072"
        font.pixelSize: 10
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
    }
    Text {
        x: 8
        anchors.top: name.bottom
        text: bubble.words
        color: "#141a26"
        font.pixelSize: 12
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
    }
}
