// What the marks of the overlay of lanes mean, hidden while there is none.
import QtQuick
import Workaday

Rectangle {
    id: key

    required property RoadLayer roads

    // With the numbers of LaneMark.
    component Entry: Row {
        id: entry

        required property RoadLayer roads
        required property int mark
        required property string sign

        spacing: 6

        Text {
            width: 18
            color: entry.roads.markColour(entry.mark)
            text: entry.sign
            horizontalAlignment: Text.AlignHCenter
            renderType: Text.NativeRendering
            font.pixelSize: 11
            font.bold: true
        }
        Text {
            color: "white"
            text: entry.roads.markName(entry.mark)
            textFormat: Text.PlainText
            renderType: Text.NativeRendering
            font.pixelSize: 11
        }
    }

    width: entries.width + 18
    height: entries.height + 12
    radius: 6
    color: "#dc141a26"
    visible: roads.showsLanes

    Column {
        id: entries

        x: 8
        y: 6
        spacing: 2

        Entry { roads: key.roads; mark: 0; sign: "→" }
        Entry { roads: key.roads; mark: 1; sign: "╭" }
        Entry { roads: key.roads; mark: 2; sign: "▽" }
        Entry { roads: key.roads; mark: 3; sign: "▬" }
        Entry { roads: key.roads; mark: 4; sign: "━" }
        Entry { roads: key.roads; mark: 5; sign: "╍" }
        Entry { roads: key.roads; mark: 6; sign: "✕" }
    }
}
