// The selected person's decision at the playhead: what they weighed, and what would have changed it.
#pragma once

#include <QScrollArea>

class QLabel;

namespace workaday {

class Explainer;
class OptionBars;

class WhyPage : public QScrollArea {
    Q_OBJECT
public:
    explicit WhyPage(const Explainer& explainer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Explainer& explainer_;
    QLabel* doubt_;
    QLabel* summary_;
    QLabel* routine_;
    OptionBars* bars_;
    QLabel* notOnOffer_;
    QLabel* whatIfs_;
    QLabel* grounds_;
    QLabel* groundsHeading_;
    QLabel* notOnOfferHeading_;
    QLabel* whatIfsHeading_;
};

} // namespace workaday
