#include "ui/scene/city_view.h"

#include "ui/document/document.h"
#include "ui/scene/picture_pacer.h"
#include "ui/scene/stage.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickView>
#include <QStyleHints>

namespace workaday {
namespace {

constexpr double kZoomPerStep = 0.82;
constexpr double kDegreesPerPixel = 0.28;
constexpr double kPixelsPerKey = 40;

QPointF directionOf(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A: return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D: return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W: return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S: return {0, 1};
    default: return {};
    }
}

} // namespace

CityView::CityView(Document& document) : document_(document), scene_(new QQuickView) {
    setAccessibleName(tr("The city"));
    setMinimumSize(320, 200);
    setFocusPolicy(Qt::StrongFocus);
    scene_->setFlag(Qt::WindowDoesNotAcceptFocus);
    scene_->setResizeMode(QQuickView::SizeRootObjectToView);
    scene_->installEventFilter(this);
    QWidget* container = createWindowContainer(scene_, this);
    container->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);

    scene_->setSource(QUrl(QStringLiteral("qrc:/qt/qml/Workaday/CityScene.qml")));
    if (scene_->status() != QQuickView::Ready)
        throw std::runtime_error("the 3-D view cannot be loaded: " +
                                 scene_->errors().value(0).description().toStdString());
    stage_ = scene_->rootObject()->findChild<Stage*>();
    stage_->attach(document);
    new PicturePacer(*scene_, *stage_, document.playback());
}

QImage CityView::picture() const {
    return scene_->grabWindow();
}

void CityView::showWholeCity() {
    if (document_.selection().isFollowing)
        document_.release();
    stage_->moveCamera(&CameraRig::showWholeCity);
}

void CityView::zoomBy(double steps) {
    zoom(steps, QRectF(rect()).center());
}

void CityView::setSmoothEdges(bool isSmooth) {
    stage_->setSmoothEdges(isSmooth);
}

void CityView::setShowsLanes(bool isShown) {
    stage_->roads().setWantsLanes(isShown);
}

void CityView::settleCamera() {
    stage_->settleCamera();
}

/// The scene's window gets the pointer's events, and hands them on to this widget, which lies under it.
/// Files that are dropped on it go to the main window.
bool CityView::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::NativeGesture: this->event(event); return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: QCoreApplication::sendEvent(window(), event); return true;
    default: return false;
    }
}

bool CityView::event(QEvent* event) {
    if (event->type() != QEvent::NativeGesture)
        return QWidget::event(event);
    const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
    if (gesture.gestureType() == Qt::ZoomNativeGesture)
        zoom(-std::log1p(gesture.value()) / std::log(kZoomPerStep), gesture.position());
    else if (gesture.gestureType() == Qt::RotateNativeGesture)
        orbit({-gesture.value() / kDegreesPerPixel, 0});
    return true;
}

void CityView::resizeEvent(QResizeEvent* event) {
    if (!stage_->sharesCamera())
        stage_->moveCamera([&](CameraRig& camera) { camera.setSize(event->size()); });
}

void CityView::mousePressEvent(QMouseEvent* event) {
    activateWindow();
    setFocus();
    lastPointer_ = event->position();
    isDragging_ = false;
}

/// The first click has started the camera moving, so the second would land on something else.
void CityView::mouseDoubleClickEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    isDragging_ = true;
}

void CityView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPointer_;
    if (event->buttons() == Qt::NoButton ||
        (!isDragging_ && moved.manhattanLength() < QGuiApplication::styleHints()->startDragDistance() / 2.0))
        return;
    isDragging_ = true;
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier))
        orbit(moved);
    else
        pan(lastPointer_, event->position());
    lastPointer_ = event->position();
}

void CityView::mouseReleaseEvent(QMouseEvent* event) {
    if (!isDragging_ && event->button() == Qt::LeftButton)
        click(event->position());
}

/// A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl, or orbit with Shift.
void CityView::wheelEvent(QWheelEvent* event) {
    const bool isTouchpad = event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF pixels =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 3 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        orbit(pixels);
    else if (isTouchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        pan(event->position(), event->position() + pixels);
    else
        zoom(event->angleDelta().y() / 120.0, event->position());
}

void CityView::keyPressEvent(QKeyEvent* event) {
    const QPointF step = directionOf(event->key()) * kPixelsPerKey;
    const QPointF middle = QRectF(rect()).center();
    if (step.isNull())
        event->ignore();
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || document_.selection().isFollowing)
        orbit(-step / 2);
    else
        pan(middle, middle - step);
}

void CityView::click(QPointF pixel) {
    const Selection picked = stage_->pickAt(pixel);
    if (document_.selection().isFollowing && !picked.isFollowing)
        document_.release();
    else
        document_.select(picked);
}

void CityView::zoom(double steps, QPointF toward) {
    stage_->moveCamera(
        [&](CameraRig& camera) { camera.zoom(static_cast<float>(std::pow(kZoomPerStep, steps)), toward); });
}

void CityView::pan(QPointF from, QPointF to) {
    stage_->moveCamera([&](CameraRig& camera) { camera.pan(from, to); });
}

void CityView::orbit(QPointF pixels) {
    const QVector2D degrees(pixels * kDegreesPerPixel);
    stage_->moveCamera([&](CameraRig& camera) { camera.orbit(-degrees.x(), degrees.y()); });
}

} // namespace workaday
