#include "ui/panels/timeline.h"

#include "base/round_step.h"
#include "ui/document/colours.h"
#include "ui/document/look.h"
#include "ui/document/run_list.h"

#include <QMouseEvent>
#include <QPainter>

namespace workaday {
namespace {

constexpr int kSideMargin = 8;
constexpr int kTopMargin = 7;
constexpr int kTrackHeight = 24;
constexpr Duration kClosestZoom = 2 * kHour;

} // namespace

Timeline::Timeline(Document& document) : Panel(document) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr(
        "Drag to see the past. The wheel zooms, and the arrow keys move by a minute.\nA diamond marks a live change, and a square an edit of the city."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

double Timeline::xOf(Time time) const {
    return track().left() + countOf(time - from_, span_) * track().width();
}

QSize Timeline::sizeHint() const {
    return {400, kTopMargin + kTrackHeight + QFontMetrics(smallFont(font())).height() + 3};
}

/// The track moves only as far as it must to keep the playhead on it, so it holds still under a drag.
void Timeline::refresh() {
    const Record& record = document().record();
    const Time now = document().moment().time();
    span_ = std::min(zoom_, std::max(kDay, record.end() - record.start()));
    from_ = std::clamp(from_, now - span_, now);
    from_ = std::max(record.start(), std::min(from_, record.end() - span_));
    update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintMix(painter);
    paintAxis(painter);
    paintChanges(painter);
    paintPlayhead(painter);
    paintBeginnings(painter); // last, or the playhead would strike out a letter
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        seekWithinRecord(floorTo(timeAt(event->position().x()) + kMinute / 2, kMinute));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const Time anchor = timeAt(event->position().x());
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    zoom_ = std::max(kClosestZoom, durationOf(factor, span_));
    from_ = anchor - durationOf(countOf(anchor - from_, span_), zoom_);
    refresh();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Time now = document().moment().time();
    switch (event->key()) {
    case Qt::Key_Left: seekWithinRecord(ceilTo(now, kMinute) - kMinute); break;
    case Qt::Key_Right: seekWithinRecord(floorTo(now, kMinute) + kMinute); break;
    case Qt::Key_PageUp: seekWithinRecord(now - kHour); break;
    case Qt::Key_PageDown: seekWithinRecord(now + kHour); break;
    case Qt::Key_Home: seekWithinRecord(document().record().start()); break;
    case Qt::Key_End: document().playback().goLive(); break;
    default: Panel::keyPressEvent(event);
    }
}

QRect Timeline::track() const {
    return {kSideMargin, kTopMargin, width() - 2 * kSideMargin, kTrackHeight};
}

Time Timeline::timeAt(double x) const {
    return from_ + durationOf((x - track().left()) / track().width(), span_);
}

void Timeline::seekWithinRecord(Time time) {
    document().playback().seek(std::min(time, document().record().end()));
}

/// A column of pixels for each bin that falls under one, so the cost does not grow with the record.
void Timeline::paintMix(QPainter& painter) const {
    const World& world = document().moment().world();
    std::vector<std::pair<StatusId, QRgb>> layers;
    for (const StatusId status : statusesOf(world.scenario()))
        layers.emplace_back(status, colourOf(status, world).rgb());

    QImage mix(track().size() * devicePixelRatio(), QImage::Format_RGB32);
    mix.fill(palette().color(QPalette::Base));
    auto* pixels = reinterpret_cast<QRgb*>(mix.bits());
    for (int x = 0; x < mix.width(); ++x) {
        const Bin* bin = document().record().binAt(from_ + durationOf((x + 0.5) / mix.width(), span_));
        if (!bin)
            continue;
        float filled = 0;
        int y = mix.height();
        for (const auto& [status, colour] : layers) {
            filled += bin->shares[status];
            for (const int top = std::max(0, qRound((1 - filled) * static_cast<float>(mix.height())));
                 y > top;)
                pixels[--y * mix.width() + x] = colour;
        }
    }
    painter.drawImage(track(), mix);
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : palette().color(QPalette::Mid));
    painter.drawRect(track().adjusted(-1, -1, 0, 0));
}

void Timeline::paintAxis(QPainter& painter) const {
    painter.setFont(smallFont(font()));
    painter.setPen(mutedText(palette()));
    const QFontMetrics metrics = painter.fontMetrics();
    const double labelRoom =
        1.3 * metrics.horizontalAdvance(Wording::axisLabel(ceilTo(from_ + span_, kDay))) + 12;
    const Duration step = clockStepFrom(durationOf(labelRoom / track().width(), span_));
    for (Time tick = ceilTo(from_, step); tick <= from_ + span_; tick += step) {
        const int x = qRound(xOf(tick));
        const QString label = Wording::axisLabel(tick);
        painter.drawLine(x, track().bottom() + 2, x, track().bottom() + 6);
        if (x + 3 + metrics.horizontalAdvance(label) <= width())
            painter.drawText(x + 3, track().bottom() + 2 + metrics.ascent(), label);
    }
}

void Timeline::paintChanges(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().link());
    painter.setRenderHint(QPainter::Antialiasing);
    const Record& record = document().record();
    for (const Time time : record.inputTimesBetween(from_, from_ + span_)) {
        const double x = std::round(xOf(time)) + 0.5;
        painter.fillRect(QRectF(x - 0.5, track().top(), 1, track().height()), palette().base());
        if (&record.worldAt(time)->city() != &record.worldAt(time - Duration(1))->city())
            painter.drawRect(QRectF(x - 3.5, 0, 7, 7));
        else
            painter.drawPolygon(QPolygonF({{x, 0}, {x + 4, 4}, {x, 8}, {x - 4, 4}}));
    }
}

/// Where the record has been folded, and where a branch leaves its parent.
void Timeline::paintBeginnings(QPainter& painter) const {
    const auto mark = [&](Time time, const QString& text) {
        if (time < from_ || time > from_ + span_)
            return;
        const double x = std::round(xOf(time));
        QRectF label(x, track().top() + 1, painter.fontMetrics().horizontalAdvance(text) + 8,
                     painter.fontMetrics().height());
        if (label.right() > track().right())
            label.moveRight(x);
        const bool fits = label.left() >= track().left();
        if (fits)
            painter.fillRect(label, palette().base());
        painter.fillRect(QRectF(x, track().top(), 1, track().height()), palette().text());
        painter.setPen(palette().color(QPalette::Text));
        if (fits)
            painter.drawText(label, Qt::AlignCenter, text);
    };
    const RunList& runs = document().runs();
    if (const std::optional<RunList::Origin>& origin = runs.originOf(runs.shown()))
        mark(origin->time, tr("branched"));
    if (const Record& record = document().record(); record.hasFolded())
        mark(record.start(), tr("◂ folded before %1").arg(Wording::dayAndClock(record.start())));
}

void Timeline::paintPlayhead(QPainter& painter) const {
    const double x = std::round(std::min<double>(xOf(document().moment().time()), track().right() + 1));
    painter.fillRect(QRectF(x - 2, track().top(), 4, track().height()), palette().base());
    painter.fillRect(QRectF(x - 1, track().top() - 1, 2, track().height() + 2), palette().text());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawPolygon(QPolygonF({{x - 5, 1}, {x + 5, 1}, {x, kTopMargin + 1.0}}));
}

} // namespace workaday
