// The line from a speech bubble to its speaker.
import QtQuick

Item {
    id: tail

    required property vector2d corner
    required property vector2d extent
    required property vector2d tip
    required property bool isShown
    // Where it leaves the bubble: as near to the tip as is clear of the round corners.
    readonly property real rootX: Math.max(corner.x + 10, Math.min(tip.x, corner.x + extent.x - 10))
    readonly property real rootY: Math.max(corner.y + 8, Math.min(tip.y, corner.y + extent.y - 8))

    visible: isShown

    Rectangle {
        id: line

        x: tail.rootX
        y: tail.rootY - height / 2
        width: Math.hypot(tail.tip.x - tail.rootX, tail.tip.y - tail.rootY)
        height: 4
        radius: 2
        transformOrigin: Item.Left
        rotation: Math.atan2(tail.tip.y - tail.rootY, tail.tip.x - tail.rootX) * 180 / Math.PI
        antialiasing: true
        color: "#fffdf6"
        border.color: "#39414f"
    }
    Rectangle {
        x: tail.tip.x - width / 2
        y: tail.tip.y - height / 2
        width: 8
        height: 8
        radius: 4
        color: line.color
        border.color: line.border.color
    }
}
