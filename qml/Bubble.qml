// What someone has just said, with a tail that points at them. bubble_layout.cpp has measured the text.
import QtQuick

Item {
    id: bubble

    required property string heading
    required property string words
    required property rect box
    required property point tip
    required property bool isShown
    // Where the tail leaves it: as near to the tip as is clear of the round corners.
    readonly property real rootX: Math.max(box.x + 10, Math.min(tip.x, box.x + box.width - 10))
    readonly property real rootY: Math.max(box.y + 8, Math.min(tip.y, box.y + box.height - 8))

    visible: isShown

    Rectangle {
        x: bubble.rootX
        y: bubble.rootY - height / 2
        width: Math.hypot(bubble.tip.x - bubble.rootX, bubble.tip.y - bubble.rootY)
        height: 4
        radius: 2
        transformOrigin: Item.Left
        rotation: Math.atan2(bubble.tip.y - bubble.rootY, bubble.tip.x - bubble.rootX) * 180 / Math.PI
        antialiasing: true
        color: body.color
        border.color: body.border.color
    }

    Rectangle {
        x: bubble.tip.x - width / 2
        y: bubble.tip.y - height / 2
        width: 8
        height: 8
        radius: 4
        color: body.color
        border.color: body.border.color
    }

    Rectangle {
        id: body

        x: bubble.box.x
        y: bubble.box.y
        width: bubble.box.width
        height: bubble.box.height
        radius: 8
        color: "#fffdf6"
        border.color: "#39414f"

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
}
