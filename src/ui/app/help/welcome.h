// What a first start offers: the tour, the examples, or the town as it is.
#pragma once

#include <QDialog>

class QSettings;

namespace workaday {

class Welcome : public QDialog {
    Q_OBJECT
public:
    /// It closes before it triggers either action, and then deletes itself.
    Welcome(QAction& tour, QAction& examples, QWidget& window);
};

/// Opens the main window's welcome, unless these settings have seen it or the window is asking a question.
void welcomeOnce(QWidget& window, QSettings& settings);

} // namespace workaday
