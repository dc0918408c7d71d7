// A tower seen from the side with its front taken off: the floors with their people, lines and lifts.
#pragma once

#include "ui/panels/tower/backdrop.h"
#include "ui/panels/tower/bustle_painter.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace workaday {

class Document;

/// It shows the tower of the selection, and paints nothing in a city without one.
class CutAway : public QWidget {
    Q_OBJECT
public:
    explicit CutAway(Document& document);

    void showWholeTower();
    /// Toward the middle; a negative number of steps goes out.
    void zoomBy(double steps);
    /// Catches up with the moment, and ends any glide at once.
    void settle();

    // As last drawn.
    const Section* section() const { return section_.get(); }
    const Bustle& bustle() const { return bustle_; }
    Lens lens() const { return rig_.lens(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void forgetRun();
    TowerId wantedTower() const;
    /// Everything that reads the section or the bustle calls it first, since the moment may have moved on.
    void catchUp(double seconds);
    void aimAtSelection();
    void wake();
    void paintFrame();
    void paintBackdrop(QPainter& painter);
    void paintSelection(QPainter& painter, const Inks& inks) const;
    void paintHeading(QPainter& painter) const;
    void zoom(double steps, QPointF toward);
    void pan(QPointF pixels);

    Document& document_;
    std::shared_ptr<const Section> section_;
    Occupants occupants_;
    Bustle bustle_;
    bool hasNewSelection_ = false;

    LensRig rig_;
    QTimer glideTimer_;
    QElapsedTimer sinceDrawn_;

    Backdrop backdrop_;
    QPixmap backdropPicture_;
    BustlePainter bustlePainter_;

    QPointF lastPointer_;
    bool isDragging_ = false;
};

} // namespace workaday
