// Marks the view while it is worked by keys, and its middle, where Enter clicks.
import QtQuick

Rectangle {
    color: "transparent"
    border.color: "#4aa3ff"
    border.width: 2

    Rectangle {
        anchors.centerIn: parent
        width: 14
        height: 14
        radius: 7
        color: "transparent"
        border.color: "#141a26"
        border.width: 4

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            radius: 6
            color: "transparent"
            border.color: "white"
            border.width: 2
        }
    }
}
