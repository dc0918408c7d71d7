// One parameter in the Scenario dock: its name and unit, its controls, a reset, and why a value was refused.
#pragma once

#include "scenario/key.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace workaday {

class Document;

class ParameterRow : public QWidget {
    Q_OBJECT
public:
    ParameterRow(Document& document, const Key& key);

    /// Whether every word is part of its key or its help.
    bool matches(const QStringList& words) const;
    bool differsFromDefault() const;

private:
    void reflectValue();

    Document& document_;
    Key key_;
    Value default_;
    QLabel* name_;
    QToolButton* reset_;
    QLabel* refusal_;
};

} // namespace workaday
