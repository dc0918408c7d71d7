// The 3-D view as a widget: it loads the scene, and turns the mouse, touchpad and keys into camera moves.
#pragma once

#include <QQuickWidget>

namespace workaday {

class Document;
class Stage;

class CityView : public QQuickWidget {
    Q_OBJECT
public:
    /// It must stay in its parent's window: Qt destroys the scene of a widget that moves to another.
    /// Throws std::runtime_error if the scene cannot be loaded.
    CityView(Document& document, QWidget* parent);

    Stage& stage() const { return *stage_; }

    void showWholeCity();
    /// Toward the middle of the view; a negative number of steps goes out.
    void zoomBy(double steps);
    void setSmoothEdges(bool isSmooth);
    /// Ends any glide of the camera at once.
    void settleCamera();

    QSize sizeHint() const override { return {800, 520}; }

signals:
    void frameDrawn();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void click(QPointF pixel);
    void zoom(double steps, QPointF toward);
    void pan(QPointF from, QPointF to);
    void orbit(QPointF pixels);

    Document& document_;
    Stage* stage_ = nullptr;
    QPointF lastPointer_;
    bool isDragging_ = false;
};

} // namespace workaday
