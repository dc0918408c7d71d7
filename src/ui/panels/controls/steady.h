// Keeps a control from being turned by a wheel that is only scrolling its panel.
#pragma once

#include <QEvent>

namespace workaday {

/// Ignores the wheel unless it has the focus.
template <typename Control>
class Steady : public Control {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::Wheel || this->hasFocus())
            return Control::event(event);
        event->ignore();
        return false;
    }
};

} // namespace workaday
