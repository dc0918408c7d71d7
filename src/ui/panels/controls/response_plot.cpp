#include "ui/panels/controls/response_plot.h"

#include "mind/curves.h"
#include "ui/document/document.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace workaday {

ResponsePlot::ResponsePlot(Document& document, std::string name)
    : CurvePlot(false, 1), document_(document), consideration_{.name = std::move(name)} {
    setFocusPolicy(Qt::NoFocus); // the fields below it take the keys
    setCursor(Qt::SizeAllCursor);
    setMouseTracking(true);
    setAccessibleName(tr("The curve"));
    setToolTip(tr("Drag to shift the curve"));
    connect(&document, &Document::scenarioChanged, this, &ResponsePlot::follow);
    follow();
}

double ResponsePlot::valueAt(double x) const {
    return respond(consideration_, x);
}

void ResponsePlot::paintHandles(QPainter& painter) const {
    paintHandle(painter, {probe_, valueAt(probe_)}, true);
    const bool isTime = consideration_.input == Stimulus::TravelTime ||
                        consideration_.input == Stimulus::SinceVisit ||
                        consideration_.input == Stimulus::SinceActivity;
    const QString input = consideration_.input == Stimulus::Hour
                              ? Wording::clock(Time(clockHour(24 * probe_)))
                          : isTime ? tr("%L1 h").arg(probe_ * consideration_.horizon, 0, 'f', 2)
                                   : locale().toString(probe_, 'f', 2);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(pixelOf({0, 1}), pixelOf({1, 0})).adjusted(4, 0, -4, 0),
                     Qt::AlignLeft | (valueAt(0.15) > 0.5 ? Qt::AlignBottom : Qt::AlignTop),
                     tr("%1 → %L2").arg(input).arg(valueAt(probe_), 0, 'f', 2));
}

void ResponsePlot::mousePressEvent(QMouseEvent* event) {
    const Knot pointer = knotAt(event->position());
    grip_ = {consideration_.xShift - pointer.x, consideration_.yShift - pointer.y};
    isDragUnderWay_ = false;
}

void ResponsePlot::mouseMoveEvent(QMouseEvent* event) {
    const Knot pointer = knotAt(event->position());
    probe_ = std::clamp(pointer.x, 0.0, 1.0);
    update();
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const auto shift = [&](const char* field, double amount) {
        const Key key{"considerations", consideration_.name, field};
        const Range range = parameterOf(key).range;
        return Edit{key, std::clamp(std::round(amount * 100) / 100 + 0.0, range.least, range.most)};
    };
    document_.editTogether({shift("x_shift", pointer.x + grip_.x), shift("y_shift", pointer.y + grip_.y)},
                           std::exchange(isDragUnderWay_, true) ? Document::Gesture::Continues
                                                                : Document::Gesture::Begins);
}

void ResponsePlot::follow() {
    const auto& considerations = document_.scenario().considerations;
    consideration_ = considerations[findNamed(considerations, consideration_.name)];
    if (const bool isDrawn = consideration_.curve == CurveKind::Points; isDrawn || parentWidget())
        setVisible(!isDrawn);
    update();
}

} // namespace workaday
