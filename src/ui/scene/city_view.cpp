#include "ui/scene/city_view.h"

#include "ui/document/document.h"
#include "ui/scene/focus_by_keys.h"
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
constexpr double kPixelsPerKeyWithTool = 12;
constexpr std::chrono::milliseconds kRestAfter(60);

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

    cameraRest_.setSingleShot(true);
    cameraRest_.setInterval(kRestAfter);
    connect(&cameraRest_, &QTimer::timeout, this, &CityView::moveTool);
    connect(stage_, &Stage::frameChanged, this, [this] {
        if (std::exchange(lastEye_, stage_->eye()) != stage_->eye() && hover_ && tool())
            cameraRest_.start();
    });
    connect(&document.easel(), &Easel::toolChanged, this, &CityView::adoptTool);
    adoptTool();
}

std::optional<QPointF> CityView::pixelOf(Vec2 ground) const {
    return stage_->viewpoint().project(lift(ground, 0));
}

QImage CityView::picture() const {
    // The scene hears of a new size only from the display server, which may be late.
    scene_->contentItem()->setSize(scene_->size());
    scene_->rootObject()->setSize(scene_->size());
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

void CityView::setShowsBubbles(bool isShown) {
    stage_->bubbles().setWanted(isShown);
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
    case QEvent::Leave: leaveEvent(event); return false;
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
    pressTool(*event);
}

/// The first click has started the camera moving, so the second would land on something else.
void CityView::mouseDoubleClickEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    isDragging_ = true;
    pressTool(*event);
}

void CityView::mouseMoveEvent(QMouseEvent* event) {
    notePointer(*event);
    if (tool() && !event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        lastPointer_ = event->position();
        return moveTool();
    }
    const QPointF moved = event->position() - lastPointer_;
    if (event->buttons() == Qt::NoButton ||
        (!isDragging_ && moved.manhattanLength() < QGuiApplication::styleHints()->startDragDistance() / 2.0))
        return;
    isDragging_ = true;
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (tool() ? event->buttons().testFlag(Qt::MiddleButton) || isShifted
               : event->buttons() == Qt::LeftButton && !isShifted)
        orbit(moved);
    else
        pan(lastPointer_, event->position());
    lastPointer_ = event->position();
}

void CityView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (held_) {
        notePointer(*event);
        releaseTool();
    } else if (!isDragging_ && !tool()) {
        click(event->position());
    }
}

void CityView::leaveEvent(QEvent* /*event*/) {
    if (held_ || !std::exchange(hover_, std::nullopt))
        return;
    stage_->setPointer(hover_);
    moveTool();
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
    const bool isAiming = scene_->rootObject()->property("showsSights").toBool();
    const QPointF step =
        directionOf(event->key()) * (isAiming && tool() ? kPixelsPerKeyWithTool : kPixelsPerKey);
    const QPointF middle = QRectF(rect()).center();
    const bool isEnter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                         !event->isAutoRepeat() && QGuiApplication::mouseButtons() == Qt::NoButton;
    if (isEnter || (isAiming && !step.isNull()))
        aimByKeys();
    if (isEnter && !isAiming) // it shows first where it would click
        return;
    if (isEnter && !tool()) {
        click(middle);
    } else if (isEnter) {
        if (!held_)
            pressTool();
        if (held_ && !event->modifiers().testFlag(Qt::ShiftModifier))
            releaseTool();
    } else if (step.isNull()) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || document_.selection().isFollowing) {
        orbit(-step / 2);
    } else {
        pan(middle, middle - step);
    }
}

void CityView::focusInEvent(QFocusEvent* event) {
    if (isFocusByKeys(*event, *this))
        aimByKeys();
}

void CityView::focusOutEvent(QFocusEvent* event) {
    if (event->reason() == Qt::ActiveWindowFocusReason || event->reason() == Qt::PopupFocusReason ||
        !scene_->rootObject()->property("showsSights").toBool())
        return;
    showSights(false);
    held_.reset();
    leaveEvent(event);
}

void CityView::aimByKeys() {
    showSights(true);
    hover_ = QRectF(rect()).center();
    modifiers_ = {};
    if (tool())
        stage_->setPointer(hover_);
    moveTool();
}

void CityView::showSights(bool isShown) {
    scene_->rootObject()->setProperty("showsSights", isShown);
}

ViewTool* CityView::tool() const {
    return document_.easel().tool();
}

void CityView::adoptTool() {
    isDragging_ = isDragging_ || held_.has_value(); // so that the button's release selects nothing
    held_.reset();
    scene_->setCursor(tool() ? Qt::CrossCursor : Qt::ArrowCursor);
    // Qt Quick would otherwise go back to the arrow at the next change of the scene.
    scene_->contentItem()->setCursor(scene_->cursor());
}

void CityView::notePointer(const QMouseEvent& event) {
    showSights(false);
    hover_ = event.position();
    modifiers_ = event.modifiers();
    if (tool() || document_.easel().sketch(Easel::Layer::Preview))
        stage_->setPointer(hover_);
}

void CityView::moveTool() {
    if (!tool())
        return;
    std::optional<ViewTool::Pointer> pointer = hover_ ? stage_->pointAt(*hover_) : std::nullopt;
    if (!pointer)
        return tool()->leave();
    pointer->modifiers = modifiers_;
    if (held_)
        held_ = pointer;
    tool()->move(*pointer);
}

void CityView::pressTool(const QMouseEvent& event) {
    if (!tool() || event.button() != Qt::LeftButton)
        return;
    notePointer(event);
    pressTool();
}

void CityView::pressTool() {
    std::optional<ViewTool::Pointer> pointer = hover_ ? stage_->pointAt(*hover_) : std::nullopt;
    if (!pointer)
        return;
    pointer->modifiers = modifiers_;
    held_ = pointer;
    tool()->press(*pointer);
}

void CityView::releaseTool() {
    const std::optional<ViewTool::Pointer> last = std::exchange(held_, std::nullopt);
    if (!last || !hover_)
        return;
    ViewTool::Pointer pointer = stage_->pointAt(*hover_).value_or(*last);
    pointer.modifiers = modifiers_;
    tool()->release(pointer);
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
