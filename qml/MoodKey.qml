// What the overlay of happiness means, and how many are unhappy for each cause. Hidden while it is off.
pragma ComponentBehavior: Bound

import QtQuick
import Workaday

Rectangle {
    id: key

    required property HeatLayer heat

    width: rows.width + 20
    height: rows.height + 14
    radius: 6
    color: "#dc141a26"
    visible: heat.showsMoods

    component Words: Text {
        color: "white"
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        font.pixelSize: 11
    }

    Column {
        id: rows

        x: 10
        y: 7
        spacing: 2

        Words {
            text: key.heat.title
            font.bold: true
        }
        Row {
            spacing: 6

            Column {
                spacing: 2

                Words {
                    text: qsTr("chief cause")
                    color: "#b9c2d0"
                }
                Repeater {
                    model: key.heat.causes

                    Words {
                        id: cause

                        required property string modelData
                        required property int index

                        leftPadding: 19
                        text: modelData

                        Rectangle {
                            y: 2
                            width: 14
                            height: 10
                            color: key.heat.colourOfCause(cause.index)
                            border.color: "#b9c2d0"
                        }
                    }
                }
            }
            Column {
                spacing: 2

                Words {
                    id: countsHeading

                    //: Heads the column of how many people are unhappy for each cause.
                    text: qsTr("unhappy")
                    color: "#b9c2d0"
                }
                Repeater {
                    model: key.heat.causes

                    Words {
                        required property int index

                        width: countsHeading.width
                        text: key.heat.unhappy[index] ?? ""
                        horizontalAlignment: Text.AlignRight
                    }
                }
            }
        }
        Words {
            text: qsTr("A longer bar is more happiness lost.")
            color: "#b9c2d0"
        }
    }
}
