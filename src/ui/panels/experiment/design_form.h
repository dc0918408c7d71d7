// The form for an experiment's design. All of it is kept in the scenario.
#pragma once

#include <QWidget>

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace workaday {

class Document;
class SweepDesign;
class VariationRow;

class DesignForm : public QWidget {
    Q_OBJECT
public:
    /// The action is the one that calls `pickParameter`.
    DesignForm(Document& document, SweepDesign& design, QAction* pick);

    void refresh();
    /// Asks for one, and adds it with its starting values.
    void pickParameter();

private:
    void addRow();
    void store(const std::vector<std::string>& vary);
    void showTroubles();

    Document& document_;
    SweepDesign& design_;
    std::vector<VariationRow*> rows_;
    QBoxLayout* rowColumn_;
    QWidget* pick_;
    QFormLayout* settings_;
    QWidget* samples_ = nullptr;
    QLabel* trouble_;
    /// Why the last edit was not made.
    QString refusal_;
};

} // namespace workaday
