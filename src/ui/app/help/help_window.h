// A window of help, which stays open beside the main one.
#pragma once

#include <QWidget>

namespace workaday {

/// Esc closes it. The run's keys work from any window, so it keeps them from reaching the run.
class HelpWindow : public QWidget {
public:
    /// The size is in lines of text, as far as the screen allows.
    HelpWindow(QWidget& owner, const QString& title, QSize lines);

    void bringUp();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace workaday
