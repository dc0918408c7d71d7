// A tower seen from the side with its front taken off: the floors with their people, lines and lifts.
#pragma once

#include "ui/panels/tower/backdrop.h"
#include "ui/panels/tower/bustle_painter.h"
#include "ui/panels/tower/tower_work.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QMenu;
class QToolButton;

namespace workaday {

class TowerToolBox;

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

    /// Of the tools that edit the tower.
    QMenu& toolMenu() const;

    // As last drawn.
    /// What the tool would do.
    const std::optional<TowerWork>& work() const { return work_; }
    const Section* section() const { return section_.get(); }
    const Bustle& bustle() const { return bustle_; }
    Lens lens() const { return rig_.lens(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;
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
    int headingHeight() const;

    void makeTools();
    bool hasTool() const;
    void placeTools();
    void followStroke();
    void finishStroke();
    void paintWork(QPainter& painter, const Inks& inks) const;

    Document& document_;
    std::shared_ptr<const Section> section_;
    Occupants occupants_;
    Bustle bustle_;
    bool hasNewSelection_ = false;
    bool hasNewEntries_ = false;

    LensRig rig_;
    QTimer glideTimer_;
    QElapsedTimer sinceDrawn_;

    Backdrop backdrop_;
    QPixmap backdropPicture_;
    BustlePainter bustlePainter_;

    QPointF lastPointer_;
    bool isDragging_ = false;

    TowerToolBox* tools_;
    QToolButton* toolButton_;
    /// The pixel that a tool is over.
    std::optional<QPointF> hover_;
    /// The point of the tower where the button went down, while it is held.
    std::optional<QPointF> anchor_;
    /// What the work was planned for.
    std::optional<TowerStroke> planned_;
    std::optional<TowerWork> work_;
};

} // namespace workaday
