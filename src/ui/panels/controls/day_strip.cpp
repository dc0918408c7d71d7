#include "ui/panels/controls/day_strip.h"

#include "ui/document/document.h"

#include <QMouseEvent>

namespace workaday {
namespace {

constexpr double kReachPixels = 4;
/// A hand that moves less than this is clicking.
constexpr double kLeastDragPixels = 3;

} // namespace

DayStrip::DayStrip(Document& document, std::string schedule)
    : document_(document), schedule_(std::move(schedule)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("The day's spans and one-offs"));
    setAccessibleDescription(tr("Page Up and Down pick. ↑ ↓ move; with Ctrl the start, with Shift the end. "
                                "Enter opens. Insert or a double-click adds a span."));
    connect(&document, &Document::scenarioChanged, this, [this] { showDay(day_); });
    showDay(0);
}

void DayStrip::showDay(int day) {
    day_ = day;
    setSheet(DaySheet::of(document_.scenario(), schedule_, day));
}

std::optional<DayStrip::Handle> DayStrip::handleAt(QPointF pixel) const {
    for (std::size_t index = 0; index < sheet().pins.size(); ++index)
        if (boxOfPin(index).contains(pixel))
            return Handle{sheet().pins[index].entry};
    // A bar that the pointer is in comes before one that it is only near.
    for (const double margin : {0.0, kReachPixels}) {
        for (const Item& bar : sheet().bars) {
            const QRectF box = boxOf(bar);
            if (!box.adjusted(0, -margin, 0, margin).contains(pixel))
                continue;
            const double reach = std::min(kReachPixels, box.height() / 4);
            const bool isAtStart = bar.from >= 0 && pixel.y() <= box.top() + reach;
            const bool isAtEnd = bar.to <= kMinutesPerDay && pixel.y() >= box.bottom() - reach;
            return Handle{bar.entry, isAtStart ? Grip::Start : isAtEnd ? Grip::End : Grip::Whole};
        }
    }
    return std::nullopt;
}

DayStrip::Mover DayStrip::moverFor(const Handle& handle, bool takesNeighbours) const {
    const Scenario& scenario = document_.scenario();
    if (handle.entry[0] == "spans")
        return [shift = SpanShift(scenario, handle.entry[1], handle.grip, takesNeighbours)](double minutes) {
            return shift.editsFor(minutes);
        };
    const Key key{"one_offs", handle.entry[1], "at"};
    return [key, from = minuteOf(std::get<double>(valueAt(scenario, key)))](double minutes) {
        const int snapped = qRound((from + minutes) / kSnapMinutes) * kSnapMinutes;
        return std::vector<Edit>{{key, hourOf(std::clamp(snapped, 0, kMinutesPerDay - kSnapMinutes))}};
    };
}

std::vector<Key> DayStrip::entries() const {
    std::vector<Key> entries;
    for (const auto* items : {&sheet().bars, &sheet().pins})
        for (const Item& item : *items)
            if (std::ranges::count(entries, item.entry) == 0)
                entries.push_back(item.entry);
    return entries;
}

void DayStrip::markNext(int by) {
    const std::vector<Key> all = entries();
    const auto index = std::ranges::find(all, marked()) - all.begin();
    const auto count = std::ssize(all);
    if (count > 0)
        mark(index == count ? all.front() : *(all.begin() + (index + count + by) % count));
}

void DayStrip::nudge(Qt::KeyboardModifiers modifiers, int minutes) {
    const Grip grip = modifiers.testFlag(Qt::ControlModifier) ? Grip::Start
                      : modifiers.testFlag(Qt::ShiftModifier) ? Grip::End
                                                              : Grip::Whole;
    if (std::ranges::count(entries(), marked()) > 0)
        document_.editTogether(moverFor({marked(), grip}, true)(minutes), Document::Gesture::Begins);
}

void DayStrip::mousePressEvent(QMouseEvent* event) {
    const std::optional<Handle> handle = handleAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    mark(handle ? handle->entry : Key());
    drag_.reset();
    if (handle)
        drag_ =
            Drag{moverFor(*handle, !event->modifiers().testFlag(Qt::ShiftModifier)), event->position().y()};
}

void DayStrip::mouseMoveEvent(QMouseEvent* event) {
    const double y = event->position().y();
    if (!drag_) {
        const std::optional<Handle> handle = handleAt(event->position());
        setCursor(!handle                       ? Qt::ArrowCursor
                  : handle->grip == Grip::Whole ? Qt::OpenHandCursor
                                                : Qt::SizeVerCursor);
        setToolTip(handle ? "<p>" + QString::fromStdString(handle->entry[1]).toHtmlEscaped() + "</p>"
                          : QString());
    } else if (drag_->hasMoved || std::abs(y - drag_->startY) >= kLeastDragPixels) {
        const bool continues = std::exchange(drag_->hasMoved, true);
        document_.editTogether(drag_->mover(minuteAt(y) - minuteAt(drag_->startY)),
                               continues ? Document::Gesture::Continues : Document::Gesture::Begins);
    }
}

void DayStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Drag> ended = std::exchange(drag_, std::nullopt); ended && !ended->hasMoved)
        emit wantsForm(marked());
}

void DayStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const double minute = minuteAt(event->position().y());
    const auto covers = [&](const Item& bar) { return minute >= bar.from && minute < bar.to; };
    if (event->button() == Qt::LeftButton && minute >= 0 && minute < kMinutesPerDay &&
        !handleAt(event->position()) && std::ranges::none_of(sheet().bars, covers))
        emit wantsSpan(day_ * kMinutesPerDay + static_cast<int>(minute));
}

void DayStrip::keyPressEvent(QKeyEvent* event) {
    if (drag_)
        return;
    switch (event->key()) {
    case Qt::Key_Up: nudge(event->modifiers(), -kSnapMinutes); break;
    case Qt::Key_Down: nudge(event->modifiers(), kSnapMinutes); break;
    case Qt::Key_PageUp: markNext(-1); break;
    case Qt::Key_PageDown: markNext(1); break;
    case Qt::Key_Insert: emit wantsSpan(day_ * kMinutesPerDay); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!marked().empty())
            emit wantsForm(marked());
        break;
    default: DayCanvas::keyPressEvent(event);
    }
}

void DayStrip::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        markNext(0);
    DayCanvas::focusInEvent(event);
}

} // namespace workaday
