// The workload of `rollboard bench` in Qt Quick: clipped digit stacks on SpringAnimation, with no edge fade.
// Usage: qml numbers.qml -- NUMBERS SECONDS
import QtQuick

Window {
    id: root

    readonly property var given: Qt.application.arguments.slice(-2).map(Number)
    readonly property int count: given[0]
    readonly property int columns: Math.ceil(Math.sqrt(count))
    readonly property int rows: Math.ceil(count / columns)
    readonly property font face: Qt.font({family: "Inter", bold: true, pixelSize: Math.round(1920 / columns / 6)})
    readonly property int cellHeight: Math.ceil(metrics.height)
    readonly property int cellWidth: Math.ceil(metrics.advanceWidth("0"))

    function anyValue() { return 100000 + Math.floor(Math.random() * 900000) }

    width: 1920
    height: 1080
    visible: true
    color: "#0b0c10"

    FontMetrics { id: metrics; font: root.face }

    component Digit: Item {
        id: digit
        required property int value
        width: root.cellWidth
        height: root.cellHeight
        clip: true

        Text {
            width: parent.width
            y: -digit.value * root.cellHeight
            text: "0\n1\n2\n3\n4\n5\n6\n7\n8\n9"
            textFormat: Text.PlainText
            horizontalAlignment: Text.AlignHCenter
            lineHeightMode: Text.FixedHeight
            lineHeight: root.cellHeight
            font: root.face
            color: "white"
            Behavior on y { SpringAnimation { spring: 2.5; damping: 0.3; epsilon: 0.05 } }
        }
    }

    Repeater {
        id: numbers
        model: root.count

        Row {
            id: number
            required property int index
            property int value: root.anyValue()
            x: Math.round((index % root.columns + 0.5) * 1920 / root.columns - width / 2)
            y: Math.round((Math.floor(index / root.columns) + 0.5) * 1080 / root.rows - height / 2)

            Digit { value: number.value / 100000 }
            Digit { value: number.value / 10000 % 10 }
            Digit { value: number.value / 1000 % 10 }
            Text { text: ","; font: root.face; color: "white" }
            Digit { value: number.value / 100 % 10 }
            Digit { value: number.value / 10 % 10 }
            Digit { value: number.value % 10 }
        }
    }

    FrameAnimation {
        property int turn: 0
        running: true
        onTriggered: {
            const due = Math.floor(elapsedTime / 0.5 * root.count) + 1
            for (turn = Math.max(turn, due - root.count); turn < due; turn++)
                numbers.itemAt(turn % root.count).value = root.anyValue()
        }
    }

    property double firstFrame: 0
    property double start: 0
    property int frames: 0

    onFrameSwapped: {
        const now = Date.now() / 1000
        // Asking again at once lifts the 60 Hz pace of Qt's animation timer.
        update()
        if (!firstFrame) {
            firstFrame = now
        } else if (!start) {
            if (now - firstFrame >= 1) start = now
        } else if (frames >= 0 && ++frames && now - start >= given[1]) {
            console.log(JSON.stringify({fps: frames / (now - start)}))
            frames = -1
        }
    }
}
