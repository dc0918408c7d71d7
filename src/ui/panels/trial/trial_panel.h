// "Try it": option A against option B, through the scorer that the scenario has now.
#pragma once

#include "analysis/trial.h"

#include <QScrollArea>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;

namespace workaday {

class Document;
class TrialSlider;

class TrialPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit TrialPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct OptionForm {
        QComboBox* activity;
        TrialSlider* level;
        TrialSlider* walk;
        QCheckBox* isCurrent;
        QLabel* marks;
    };

    OptionForm addOptionForm(QBoxLayout& column, std::size_t index);
    TrialSlider* addSlider(QBoxLayout& column, TrialSlider* slider, const QString& objectName) const;
    void listChoices();
    Trial trial() const;
    void refresh();
    QString describe(const Verdict& verdict) const;
    QString describe(const Verdict::Marks& marks) const;
    void showFlips(TrialSlider& slider, const std::function<double&(Trial&)>& variable);

    Document& document_;
    QLabel* verdict_;
    QLabel* caveat_;
    std::array<OptionForm, 2> options_{};
    QComboBox* group_;
    TrialSlider* hour_ = nullptr;
    TrialSlider* otherLevels_ = nullptr;
};

} // namespace workaday
