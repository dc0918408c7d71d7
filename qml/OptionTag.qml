// An option's activity and score, under its place. The chosen one has a rim and a tick.
import QtQuick

Rectangle {
    id: tag

    required property string words
    required property color colour
    required property bool isChosen
    required property bool isInView
    required property vector2d pixel

    x: Math.round(pixel.x - width / 2)
    y: pixel.y
    z: isChosen ? 1 : 0
    width: label.implicitWidth + 26
    height: label.implicitHeight + 4
    radius: 4
    color: "#e6141a26"
    border.color: isChosen ? "white" : "transparent"
    visible: isInView

    Rectangle {
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        width: 9
        height: 9
        radius: 5
        color: tag.colour
    }
    Text {
        id: label

        x: 20
        anchors.verticalCenter: parent.verticalCenter
        text: tag.isChosen ? tag.words + " ✓" : tag.words
        color: "white"
        font.pixelSize: 11
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
    }
}
