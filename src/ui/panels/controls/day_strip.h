// A schedule's 24-hour strip, whose spans and one-offs are moved with the pointer or the keys.
#pragma once

#include "ui/panels/controls/day_canvas.h"
#include "ui/panels/controls/span_shift.h"

#include <optional>

namespace workaday {

class Document;

class DayStrip final : public DayCanvas {
    Q_OBJECT
public:
    DayStrip(Document& document, std::string schedule);

    /// Monday is day 0.
    void showDay(int day);

signals:
    void wantsForm(const workaday::Key& entry);
    /// In the first gap from that minute of the week on.
    void wantsSpan(int minute);

private:
    struct Handle {
        Key entry;
        Grip grip = Grip::Whole;
    };
    /// The edits that move a handle by some minutes from where it was taken hold of.
    using Mover = std::function<std::vector<Edit>(double minutes)>;

    struct Drag {
        Mover mover;
        double startY = 0;
        bool hasMoved = false;
    };

    std::optional<Handle> handleAt(QPointF pixel) const;
    Mover moverFor(const Handle& handle, bool takesNeighbours) const;
    /// Of the day shown, each once.
    std::vector<Key> entries() const;
    void markNext(int by);
    void nudge(Qt::KeyboardModifiers modifiers, int minutes);

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

    Document& document_;
    std::string schedule_;
    int day_ = 0;
    std::optional<Drag> drag_;
};

} // namespace workaday
