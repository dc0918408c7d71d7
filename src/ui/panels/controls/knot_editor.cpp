#include "ui/panels/controls/knot_editor.h"

#include "mind/curves.h"
#include "scenario/parameter.h"
#include "ui/document/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace workaday {
namespace {

constexpr double kKnotReachPixels = 9;

/// Without noise in the last digits, so that files stay readable.
double toMultiple(double number, double step) {
    return std::round(std::round(number / step) * step * 100) / 100;
}

} // namespace

void KnotEditor::setKnots(const Knots& knots) {
    knots_ = knots.empty() ? Knots{{0, 1}, {6, 1}, {12, 1}, {18, 1}} : knots;
    current_ = std::min(current_, knots_.size() - 1);
    update();
}

QString KnotEditor::instructions() {
    return tr(
        "Drag a handle, click to add one, right-click to remove one. Keys: arrows move, Page Up and Page "
        "Down pick, Insert adds, Delete removes.");
}

double KnotEditor::valueAt(double x) const {
    return isOverDay() ? valueAtHour(knots_, x) : valueBetween(knots_, x);
}

void KnotEditor::paintHandles(QPainter& painter) const {
    for (std::size_t index = 0; index < knots_.size(); ++index)
        paintHandle(painter, knots_[index], hasFocus() && index == current_);
    if (!hasFocus())
        return;
    const Knot knot = knots_[current_];
    const QString text = isOverDay()
                             ? tr("%1: × %L2").arg(Wording::clock(Time(clockHour(knot.x)))).arg(knot.y)
                             : tr("%L1 → %L2").arg(knot.x).arg(knot.y);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(pixelOf({0, top()}), pixelOf({lastX(), 0})).adjusted(4, 0, -4, 0),
                     Qt::AlignTop | (knot.x < lastX() / 2 ? Qt::AlignRight : Qt::AlignLeft), text);
}

void KnotEditor::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> handle = handleAt(event->position());
    current_ = handle.value_or(current_);
    isDragging_ = event->button() == Qt::LeftButton;
    hasDragEdited_ = false;
    if (isDragging_ && !handle)
        add(knotAt(event->position()));
    else if (event->button() == Qt::RightButton && handle)
        removeCurrent();
    update();
}

void KnotEditor::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging_)
        moveCurrent(knotAt(event->position()));
}

void KnotEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isDragging_ = hasDragEdited_ = false;
}

void KnotEditor::keyPressEvent(QKeyEvent* event) {
    const auto [x, y] = knots_[current_];
    const double nextX = current_ + 1 < knots_.size() ? knots_[current_ + 1].x : lastX();
    const double between = (x + (nextX > x || current_ == 0 ? nextX : knots_[current_ - 1].x)) / 2;
    switch (event->key()) {
    case Qt::Key_Left: moveCurrent({x - step().x, y}); break;
    case Qt::Key_Right: moveCurrent({x + step().x, y}); break;
    case Qt::Key_Up: moveCurrent({x, y + step().y}); break;
    case Qt::Key_Down: moveCurrent({x, y - step().y}); break;
    case Qt::Key_PageUp: current_ = (current_ + knots_.size() - 1) % knots_.size(); break;
    case Qt::Key_PageDown: current_ = (current_ + 1) % knots_.size(); break;
    case Qt::Key_Insert: add({between, valueAt(between)}); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: removeCurrent(); break;
    default: CurvePlot::keyPressEvent(event);
    }
    update();
}

Knot KnotEditor::step() const {
    return isOverDay() ? Knot{0.25, 0.05} : Knot{0.01, 0.01};
}

Knot KnotEditor::snapped(Knot knot) const {
    return {std::clamp(toMultiple(knot.x, step().x), 0.0, lastX()),
            std::clamp(toMultiple(knot.y, step().y), 0.0, top())};
}

std::optional<std::size_t> KnotEditor::handleAt(QPointF pixel) const {
    const auto distanceTo = [&](Knot knot) { return QLineF(pixel, pixelOf(knot)).length(); };
    const auto nearest = std::ranges::min_element(knots_, {}, distanceTo);
    if (distanceTo(*nearest) > kKnotReachPixels)
        return std::nullopt;
    return static_cast<std::size_t>(nearest - knots_.begin());
}

/// Where there is a handle at that x already, it moves there instead.
void KnotEditor::add(Knot knot) {
    knot = snapped(knot);
    Knots knots = knots_;
    const auto next = std::ranges::lower_bound(knots, knot.x, {}, &Knot::x);
    const bool isTaken = next != knots.end() && next->x == knot.x;
    if (!isTaken && knots.size() == kMostKnots) {
        isDragging_ = false;
        return;
    }
    current_ = static_cast<std::size_t>(next - knots.begin());
    *(isTaken ? next : knots.insert(next, knot)) = knot;
    report(knots);
}

/// It stays between its neighbours.
void KnotEditor::moveCurrent(Knot to) {
    const double least = current_ > 0 ? knots_[current_ - 1].x : -step().x;
    const double most = current_ + 1 < knots_.size() ? knots_[current_ + 1].x : lastX() + step().x;
    to = snapped({std::min(std::max(to.x, least + step().x), most - step().x), to.y});
    Knots knots = knots_;
    knots[current_] = {to.x > least && to.x < most ? to.x : knots[current_].x, to.y};
    if (knots != knots_)
        report(knots);
}

void KnotEditor::removeCurrent() {
    Knots knots = knots_;
    knots.erase(knots.begin() + static_cast<std::ptrdiff_t>(current_));
    if (isOverDay() || !knots.empty())
        report(knots);
}

void KnotEditor::report(const Knots& knots) {
    setKnots(knots);
    emit edited(knots, std::exchange(hasDragEdited_, isDragging_));
}

} // namespace workaday
