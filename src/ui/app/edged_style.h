// The desktop's style, with edges that can be seen on a dark palette.
#pragma once

#include <QProxyStyle>

namespace workaday {

/// Fusion makes its outlines by darkening the window's colour, which leaves nothing of them in the dark. This
/// outlines check boxes, lists and menus, and underlines the active tab. A light palette is left alone.
class EdgedStyle final : public QProxyStyle {
public:
    /// Fusion's icons on a dock's title are dark bitmaps; these suit any theme and scale.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;

protected:
    /// Qt tells the style of each change of focus. One that is made by Tab gets a FocusMark, in any palette.
    bool event(QEvent* event) override;
};

} // namespace workaday
