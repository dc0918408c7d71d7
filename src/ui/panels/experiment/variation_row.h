// One parameter of the experiment's design, with the values that it takes.
#pragma once

#include "scenario/key.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace workaday {

/// It stands for one text of `experiment.vary`, which may be wrong in any way.
class VariationRow : public QWidget {
    Q_OBJECT
public:
    VariationRow();

    void display(const std::string& text, const Scenario& scenario);
    /// Empty if the text begins with none.
    const Key& key() const { return key_; }
    /// What is wrong with the text by itself; empty if nothing is.
    const QString& trouble() const { return trouble_; }
    void focusValues();

signals:
    void edited(const std::string& text);
    void removed();

private:
    Key key_;
    /// As it was spelt.
    std::string keyText_;
    QString trouble_;
    QLabel* name_;
    QWidget* remove_;
    QLineEdit* values_;
    QLabel* summary_;
    QLabel* warning_;
};

} // namespace workaday
