// The record as a track, with the mix of activities drawn in it. Dragging it moves the playhead.
#pragma once

#include "ui/panels/panel.h"

namespace workaday {

class Timeline : public Panel {
    Q_OBJECT
public:
    explicit Timeline(Document& document);

    /// Where a time lies across the widget.
    double xOf(Time time) const;

    QSize sizeHint() const override;

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect track() const;
    Time timeAt(double x) const;
    void seekWithinRecord(Time time);
    void paintMix(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;
    void paintChanges(QPainter& painter) const;
    void paintBeginnings(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    /// The most that the track shows at once; the wheel changes it.
    Duration zoom_ = 7 * kDay;
    Time from_;
    Duration span_ = kDay;
};

} // namespace workaday
