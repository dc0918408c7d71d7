// One step of a script: a choice of action, and the controls that this action needs.
#pragma once

#include "scenario/scenario.h"
#include "scenario/steps.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace workaday {

class NumberField;

class StepRow final : public QWidget {
    Q_OBJECT
public:
    /// The scenario gives the names to choose from, and must outlive the row. Steps are numbered from 1.
    StepRow(const Scenario& scenario, std::string script, int number);

    /// Shows it without reporting it back.
    void display(const Step& step);
    void setCurrent(bool isCurrent);
    /// In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void edited(const workaday::Step& step);
    /// What was typed is no number that the step can have.
    void mistyped(const QString& reason);

private:
    static QString wordFor(Verb verb);
    static QString helpFor(Verb verb);

    NumberField* makeField(const char* name, double most, void (StepRow::*take)(double));
    void layOut(int number);
    QList<std::pair<std::string, QString>> choicesFor(Verb verb) const;
    void takeVerb(int index);
    void takeOwnNumber(bool hasOne);
    void takeLeast(double minutes);
    void takeMost(double minutes);
    void takeAmount(double amount);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    const Scenario& scenario_;
    std::string script_;
    Step step_;
    bool isCurrent_ = false;
    QComboBox* verb_;
    QComboBox* name_;
    QCheckBox* hasNumber_;
    NumberField* least_;
    NumberField* most_;
    NumberField* amount_;
    QLabel* dash_;
    QLabel* unit_;
};

} // namespace workaday
