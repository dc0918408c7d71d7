// The list of shortcuts: the keys of the window's own actions, and the camera's controls.
#pragma once

#include "ui/app/help/help_window.h"

class QMainWindow;
class QTextBrowser;

namespace workaday {

class ShortcutList : public HelpWindow {
    Q_OBJECT
public:
    explicit ShortcutList(QMainWindow& owner);

protected:
    /// It is written each time that it is shown or the theme changes, so that it cannot be out of date.
    bool event(QEvent* event) override;

private:
    QMainWindow& owner_;
    QTextBrowser* text_;
};

} // namespace workaday
