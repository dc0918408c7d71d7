// A line of plain text on a dark pill, hidden while it is empty.
import QtQuick

Rectangle {
    property alias text: label.text

    width: label.implicitWidth + 18
    height: label.implicitHeight + 8
    radius: height / 2
    color: "#dc141a26"
    visible: label.text !== ""

    Text {
        id: label

        anchors.centerIn: parent
        color: "white"
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
    }
}
