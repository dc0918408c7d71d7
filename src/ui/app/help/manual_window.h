// The manual, offline: its list of pages, one page, and a search through them all.
#pragma once

#include "ui/app/help/help_window.h"
#include "ui/app/help/manual_pages.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace workaday {

class ManualView;

class ManualWindow : public HelpWindow {
    Q_OBJECT
public:
    explicit ManualWindow(QWidget& owner);

private:
    QToolButton* makeButton(const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& act);
    void showPlace();
    void findTyped();
    /// +1 finds the next and −1 the one before, going on through the other pages.
    void findOn(int direction);

    QList<ManualPage> pages_ = manualPages();
    QListWidget* list_;
    ManualView* view_;
    QLineEdit* search_;
    QLabel* notFound_;
    QToolButton* back_;
    QToolButton* forward_;
};

} // namespace workaday
