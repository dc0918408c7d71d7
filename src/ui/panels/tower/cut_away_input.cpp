// How the cut-away answers the mouse, the touchpad and the keys.
#include "ui/document/document.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/panels/tower/pointer.h"
#include "ui/panels/tower/tool_box.h"

#include <QGuiApplication>
#include <QStyleHints>
#include <QTextDocument>
#include <QToolTip>
#include <QtEvents>

namespace workaday {
namespace {

constexpr double kZoomPerStep = 1.3;
constexpr double kPixelsPerKey = 40;

} // namespace

void CutAway::showWholeTower() {
    rig_.showWhole();
    wake();
}

void CutAway::zoomBy(double steps) {
    zoom(steps, lens().area.center());
}

bool CutAway::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            zoom(std::log1p(gesture.value()) / std::log(kZoomPerStep), gesture.position());
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && hasTool() &&
        static_cast<const QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip || !section_ || hasTool())
        return QWidget::event(event);
    catchUp(0);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const QString words = Pointer(help.pos(), *section_, bustle_, lens()).describe(document_);
    // A tip would take a name for markup.
    QToolTip::showText(help.globalPos(),
                       words.isEmpty() ? words : Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal), this,
                       QRect(help.pos() - QPoint(3, 3), QSize(7, 7)));
    return true;
}

void CutAway::mousePressEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    isDragging_ = false;
    anchor_.reset();
    if (hasTool() && event->button() == Qt::LeftButton && lens().area.contains(lastPointer_)) {
        hover_ = lastPointer_;
        anchor_ = lens().pointAt(lastPointer_);
    }
}

/// The first click may have started a glide, so the second would land on something else.
void CutAway::mouseDoubleClickEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    isDragging_ = true;
}

void CutAway::mouseMoveEvent(QMouseEvent* event) {
    if (hasTool()) {
        hover_ = event->position();
        update();
    }
    const QPointF moved = event->position() - lastPointer_;
    if (event->buttons() == Qt::NoButton ||
        (!isDragging_ && moved.manhattanLength() < QGuiApplication::styleHints()->startDragDistance() / 2.0))
        return;
    isDragging_ = true;
    lastPointer_ = event->position();
    if (!hasTool() || !event->buttons().testFlag(Qt::LeftButton))
        pan(moved);
}

void CutAway::mouseReleaseEvent(QMouseEvent* event) {
    if (anchor_ && section_)
        return finishStroke();
    if (hasTool() || isDragging_ || event->button() != Qt::LeftButton || !section_)
        return;
    catchUp(0);
    const Selection picked = Pointer(event->position(), *section_, bustle_, lens()).pick();
    if (picked.place)
        rig_.letGo();
    if (picked == Selection())
        document_.release();
    else
        document_.select(picked);
}

/// A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl.
void CutAway::wheelEvent(QWheelEvent* event) {
    if (event->deviceType() == QInputDevice::DeviceType::TouchPad &&
        !event->modifiers().testFlag(Qt::ControlModifier))
        pan(event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 3 : event->pixelDelta());
    else
        zoom(event->angleDelta().y() / 120.0, event->position());
}

void CutAway::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return pan({kPixelsPerKey, 0});
    case Qt::Key_Right: return pan({-kPixelsPerKey, 0});
    case Qt::Key_Up: return pan({0, kPixelsPerKey});
    case Qt::Key_Down: return pan({0, -kPixelsPerKey});
    case Qt::Key_Escape:
        if (anchor_)
            anchor_.reset();
        else
            tools_->choose(TowerTool::None);
        return update();
    default: event->ignore();
    }
}

void CutAway::zoom(double steps, QPointF toward) {
    rig_.zoom(std::pow(kZoomPerStep, steps), toward);
    wake();
}

void CutAway::pan(QPointF pixels) {
    if (const Selection& selection = document_.selection();
        selection.isFollowing && bustle_.find(selection.person)) {
        rig_.letGo();
        document_.release();
    }
    rig_.pan(pixels);
    update();
}

} // namespace workaday
