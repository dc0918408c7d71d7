// Asks which of a scenario's parameters an experiment should vary, or a fit free.
#pragma once

#include "scenario/key.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace workaday {

/// The arrows move through the list while the search has the focus.
class ParameterPicker : public QDialog {
    Q_OBJECT
public:
    /// It offers those keys, and its button says `verb`.
    ParameterPicker(const Scenario& scenario, std::vector<Key> keys, const QString& title,
                    const QString& verb, QWidget* parent);

    /// Empty if nothing fits the search.
    Key chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void explain();

    /// In the order of the list.
    std::vector<Key> keys_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QLabel* help_;
    QPushButton* accept_ = nullptr;
};

} // namespace workaday
