// Breaks speech bubbles into lines, and finds each a spot where it covers no other.
#pragma once

#include <QRect>
#include <QStringList>

#include <optional>
#include <span>

namespace workaday {

/// As Bubble.qml sets them.
struct BubbleText {
    /// Who speaks, and to whom.
    QString heading;
    /// With its line breaks.
    QString words;
    /// Of the whole bubble, in pixels.
    QSize size;

    /// Each message gets up to three lines, and is cut short if it needs more.
    static BubbleText of(const QString& heading, const QStringList& messages);
};

/// Over the pixel, or as near to that as is free. Empty if nothing near is.
std::optional<QRect> spotForBubble(QSize size, QPoint tip, const QRect& room, std::span<const QRect> taken);

} // namespace workaday
