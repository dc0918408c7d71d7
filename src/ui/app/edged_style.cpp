#include "ui/app/edged_style.h"

#include "ui/app/focus_mark.h"
#include "ui/panels/icons.h"
#include "ui/scene/focus_by_keys.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace workaday {
namespace {

bool isDark(const QStyleOption& option) {
    return option.palette.color(QPalette::Window).lightness() < 128;
}

} // namespace

QIcon EdgedStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton: return iconOf(Glyph::Cross);
    case SP_TitleBarNormalButton: return iconOf(Glyph::Resize);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int EdgedStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int size = QProxyStyle::pixelMetric(metric, option, widget);
    // At full size, those icons would make each title higher.
    const bool isOnTitle = metric == PM_SmallIconSize && widget && widget->inherits("QDockWidgetTitleButton");
    return isOnTitle ? size - 3 : size;
}

void EdgedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isBox = element == PE_IndicatorCheckBox;
    if ((!isBox && element != PE_PanelMenu && element != PE_FrameMenu) || !isDark(*option))
        return;
    const bool showsFocus = isBox && option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
    QColor edge = option->palette.color(showsFocus ? QPalette::Link : QPalette::PlaceholderText);
    if (!isBox || !option->state.testFlag(State_Enabled))
        edge = edge.darker(160);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
    painter->restore();
}

void EdgedStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    QProxyStyle::drawControl(element, option, painter, widget);
    if (element != CE_TabBarTabShape || !option->state.testFlag(State_Selected) || !isDark(*option))
        return;
    const QRect tab = option->rect;
    painter->fillRect(tab.left() + 2, tab.bottom() - 2, tab.width() - 4, 2, option->palette.link());
}

bool EdgedStyle::event(QEvent* event) {
    if (QWidget* control = QApplication::focusWidget();
        control && event->type() == QEvent::FocusIn &&
        isFocusByKeys(static_cast<const QFocusEvent&>(*event), *control) && !FocusMark::isOn(*control))
        new FocusMark(*control);
    return QProxyStyle::event(event);
}

} // namespace workaday
