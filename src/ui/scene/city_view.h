// The 3-D view as a widget: it loads the scene, and turns the mouse, touchpad and keys into camera moves.
// While the easel has a tool, that gets the left button, and Enter for a click in the middle.
#pragma once

#include "ui/document/easel.h"

#include <QTimer>
#include <QVector3D>
#include <QWidget>

class QQuickView;

namespace workaday {

class Document;
class Stage;

/// The scene is a native window inside it. With a QQuickWidget, Qt would copy and upload the whole main
/// window whenever any panel repainted, which costs more than all the rest of a frame.
class CityView : public QWidget {
    Q_OBJECT
public:
    /// Throws std::runtime_error if the scene cannot be loaded.
    explicit CityView(Document& document);

    Stage& stage() const { return *stage_; }

    void showWholeCity();
    /// Toward the middle of the view; a negative number of steps goes out.
    void zoomBy(double steps);
    void setSmoothEdges(bool isSmooth);
    /// The overlay of lanes and crossings, in a city with roads.
    void setShowsLanes(bool isShown);
    void setShowsBubbles(bool isShown);
    /// Ends any glide of the camera at once.
    void settleCamera();

    /// In this widget and in sceneWindow alike, as last drawn. None for what is behind the camera.
    std::optional<QPointF> pixelOf(Vec2 ground) const;

    /// Draws the view, even if it is not on the screen. QWidget::grab leaves a hole where it is.
    QImage picture() const;
    QQuickView& sceneWindow() const { return *scene_; }

    QSize sizeHint() const override { return {800, 520}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    ViewTool* tool() const;
    void adoptTool();
    void notePointer(const QMouseEvent& event);
    /// Tells the tool, if there is one, what is under the pointer now.
    void moveTool();
    void pressTool(const QMouseEvent& event);
    void pressTool();
    void releaseTool();
    /// The middle of the view then stands for the pointer, until the mouse moves.
    void aimByKeys();
    void showSights(bool isShown);
    void click(QPointF pixel);
    void zoom(double steps, QPointF toward);
    void pan(QPointF from, QPointF to);
    void orbit(QPointF pixels);

    Document& document_;
    QQuickView* scene_;
    Stage* stage_ = nullptr;
    QPointF lastPointer_;
    bool isDragging_ = false;
    /// None while the pointer is outside.
    std::optional<QPointF> hover_;
    Qt::KeyboardModifiers modifiers_;
    /// Where the tool was last told of, while it has the button down.
    std::optional<ViewTool::Pointer> held_;
    /// The ground under a still pointer changes with the camera.
    QVector3D lastEye_;
    QTimer cameraRest_;
};

} // namespace workaday
