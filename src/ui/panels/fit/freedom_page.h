// Shows what a fit may change, and lets the user choose otherwise.
#pragma once

#include <QWidget>

class QLabel;
class QTableView;

namespace workaday {

class Document;
class FitTarget;
class FreedomModel;

class FreedomPage : public QWidget {
    Q_OBJECT
public:
    FreedomPage(Document& document, const FitTarget& target);

signals:
    void refused(const QString& reason);

private:
    void askWhatToAdd();
    void follow();

    Document& document_;
    const FitTarget& target_;
    FreedomModel* model_;
    QTableView* table_;
    QLabel* summary_;
    QAction* add_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* restore_ = nullptr;
};

} // namespace workaday
