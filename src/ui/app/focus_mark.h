// Shows which control has the focus, which Fusion leaves unmarked on lists, tool buttons and charts.
#pragma once

#include <QWidget>

namespace workaday {

/// An outline just inside a control. It deletes itself when the control loses the focus, or is clicked.
class FocusMark final : public QWidget {
public:
    explicit FocusMark(QWidget& control);

    /// So whether it was reached by the keyboard.
    static bool isOn(const QObject& control);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace workaday
