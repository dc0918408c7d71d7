// The clock, and each colour with how many are doing that and how many are on their way to it.
pragma ComponentBehavior: Bound

import QtQuick
import Workaday

Rectangle {
    id: legend

    required property Captions captions
    readonly property real nameWidth: Math.min(Math.max(64, Math.ceil(names.width) + 6), 130)
    readonly property real countWidth: captions.sampleNote === "" ? 38 : 58
    readonly property real wayWidth: Math.max(52, countWidth, Math.ceil(wayHeading.implicitWidth) + 6)
    // Whoever is followed stands just below their label.
    readonly property bool hidesSomeone: captions.isLabelInView && captions.label !== ""
        && captions.labelPosition.x < x + width + 10 && captions.labelPosition.y < y + height

    width: rows.width + 20
    height: rows.height + 14
    radius: 6
    color: "#dc141a26"
    opacity: hidesSomeone ? 0.3 : 1

    component Cell: Text {
        color: "white"
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        font.pixelSize: 11
    }

    // Only measures the longest name.
    Column {
        id: names

        opacity: 0

        Repeater {
            model: legend.captions.legend

            Cell {
                required property string name

                text: name
            }
        }
    }

    Column {
        id: rows

        x: 10
        y: 7
        spacing: 2

        Cell {
            text: legend.captions.isPast ? qsTr("%1 (replay)").arg(legend.captions.clock) : legend.captions.clock
            color: legend.captions.isPast ? "#ffd479" : "white"
            font.bold: true
            font.pixelSize: 12
        }

        Row {
            Cell {
                width: legend.nameWidth + 10 + legend.countWidth
                //: Heads the column of how many people are doing an activity.
                text: qsTr("there")
                color: "#b9c2d0"
                horizontalAlignment: Text.AlignRight
            }
            Cell {
                id: wayHeading

                width: legend.wayWidth
                //: Heads the column of how many people are on their way to an activity.
                text: qsTr("en route")
                color: "#b9c2d0"
                horizontalAlignment: Text.AlignRight
            }
        }

        Repeater {
            model: legend.captions.legend

            Row {
                id: row

                required property string name
                required property color colour
                required property int there
                required property int onTheWay

                Rectangle {
                    y: 2
                    width: 10
                    height: 10
                    radius: 5
                    color: row.colour
                }
                Cell {
                    width: legend.nameWidth
                    leftPadding: 5
                    text: row.name
                    elide: Text.ElideRight
                    maximumLineCount: 1
                }
                Cell {
                    width: legend.countWidth
                    text: row.there.toLocaleString(Qt.locale(), "f", 0)
                    horizontalAlignment: Text.AlignRight
                }
                Cell {
                    width: legend.wayWidth
                    text: row.onTheWay > 0 ? row.onTheWay.toLocaleString(Qt.locale(), "f", 0) : "–"
                    horizontalAlignment: Text.AlignRight
                }
            }
        }

        Cell {
            visible: text !== ""
            width: legend.nameWidth + 10 + 2 * legend.countWidth
            topPadding: 2
            text: legend.captions.sampleNote
            color: "#b9c2d0"
            wrapMode: Text.Wrap
        }
    }
}
