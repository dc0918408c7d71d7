// One parameter in the Scenario dock: its name and unit, its controls, a reset, and what is wrong with it.
#pragma once

#include "scenario/key.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace workaday {

class Document;
struct ScriptDrafts;

class ParameterRow : public QWidget {
    Q_OBJECT
public:
    /// With a `shortName` it is one of several rows under a caption, and takes one line.
    ParameterRow(Document& document, const Key& key, Value byDefault, ScriptDrafts& drafts,
                 const QString& shortName = {});

    const Key& key() const { return key_; }

    /// False if another value beside it makes it idle.
    static bool hasEffect(const Scenario& scenario, const Key& key);
    /// "Growth, per hour"
    static QString labelOf(const Parameter& parameter);
    /// The note that a change starts a new run, or null if it does not.
    static QLabel* makeRestartNote(const Parameter& parameter);

private:
    void makeReset();
    void reflectValue();

    Document& document_;
    Key key_;
    Value default_;
    QLabel* name_;
    QToolButton* reset_;
    QLabel* idleNote_;
    QLabel* trouble_;
};

} // namespace workaday
