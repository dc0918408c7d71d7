#include "ui/scene/speech/bubble_layout.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QTextLayout>

namespace workaday {
namespace {

// In pixels, and as in Bubble.qml.
constexpr int kHeadingSize = 10;
constexpr int kWordsSize = 12;
constexpr QSize kPadding(16, 8);

constexpr int kWidestLine = 210;
constexpr int kMostLines = 3;
constexpr int kTail = 16;
constexpr int kGap = 4;
/// From its usual spot. Any further, and it would be hard to tell whose it is.
constexpr int kFurthestMove = 170;

QFont fontOf(int pixels) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    return font;
}

QStringList linesOf(const QString& message, const QFont& font) {
    QTextLayout layout(message, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < kMostLines;
         line = layout.createLine()) {
        line.setLineWidth(kWidestLine);
        const QString text =
            message.mid(line.textStart(), lines.size() + 1 < kMostLines ? line.textLength() : -1);
        lines.append(QFontMetrics(font).elidedText(text.trimmed(), Qt::ElideRight, kWidestLine + 2));
    }
    layout.endLayout();
    return lines;
}

} // namespace

BubbleText BubbleText::of(const QString& heading, const QStringList& messages) {
    const QFontMetrics small(fontOf(kHeadingSize));
    const QFont font = fontOf(kWordsSize);
    const QFontMetrics metrics(font);
    QStringList lines;
    for (const QString& message : messages)
        lines += linesOf(message.simplified(), font);
    BubbleText text{small.elidedText(heading, Qt::ElideRight, kWidestLine), lines.join('\n'), {}};
    int width = small.horizontalAdvance(text.heading);
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    text.size = QSize(width, small.height() + static_cast<int>(lines.size()) * metrics.height()) + kPadding;
    return text;
}

std::optional<QRect> spotForBubble(QSize size, QPoint tip, const QRect& room, std::span<const QRect> taken) {
    const QPoint usual = tip - QPoint(size.width() / 2, size.height() + kTail);
    // The nearest free spot touches what is in the way, on one side or on two.
    std::vector<int> lefts{usual.x()};
    std::vector<int> tops{usual.y(), tip.y() + 2 * kTail};
    for (const QRect& other : taken) {
        lefts.insert(lefts.end(), {other.left() - kGap - size.width(), other.right() + 1 + kGap});
        tops.insert(tops.end(), {other.top() - kGap - size.height(), other.bottom() + 1 + kGap});
    }
    std::optional<QRect> best;
    int least = kFurthestMove;
    for (const int left : lefts) {
        for (const int top : tops) {
            const QRect box(
                QPoint(std::max(room.left(), std::min(left, room.right() + 1 - size.width())), top), size);
            const int move = (box.topLeft() - usual).manhattanLength();
            if (move < least && room.contains(box) &&
                !box.adjusted(-kTail / 2, -kTail / 2, kTail / 2, kTail / 2).contains(tip) &&
                std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(box); })) {
                least = move;
                best = box;
            }
        }
    }
    return best;
}

} // namespace workaday
