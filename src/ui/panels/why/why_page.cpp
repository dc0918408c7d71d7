#include "ui/panels/why/why_page.h"

#include "ui/document/explainer.h"
#include "ui/document/look.h"
#include "ui/document/wording.h"
#include "ui/panels/labels.h"
#include "ui/panels/why/option_bars.h"

#include <QBoxLayout>
#include <QLabel>

#include <tuple>
#include <utility>

namespace workaday {
namespace {

/// Wrapped text that is measured once, at the width that it has. A QLabel tries several widths each time that
/// it is asked, which in play takes longer than the rest of a frame.
class Paragraph final : public QLabel {
public:
    Paragraph() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

private:
    QSize sizeHint() const override { return {width(), heightForWidth(width())}; }
    /// Not empty, or a QFrame forgets its margins.
    QSize minimumSizeHint() const override { return {3 * fontMetrics().height(), fontMetrics().height()}; }

    int heightForWidth(int width) const override {
        if (const std::tuple asked(text(), font(), width); std::exchange(measured_, asked) != asked)
            height_ = QLabel::heightForWidth(width);
        return height_;
    }

    mutable std::tuple<QString, QFont, int> measured_;
    mutable int height_ = 0;
};

} // namespace

WhyPage::WhyPage(const Explainer& explainer)
    : explainer_(explainer), doubt_(makeWarningLabel()), summary_(new Paragraph), routine_(new Paragraph),
      bars_(new OptionBars), notOnOffer_(new Paragraph), whatIfs_(new Paragraph), grounds_(new Paragraph),
      groundsHeading_(makeHeading(tr("The rules that led there"))),
      notOnOfferHeading_(makeHeading(tr("Not on offer"))),
      whatIfsHeading_(makeHeading(tr("What would have changed it"))) {
    setAccessibleName(tr("Why"));
    summary_->setObjectName("summary");
    routine_->setObjectName("routineLines");
    grounds_->setObjectName("groundsLines");
    notOnOffer_->setObjectName("notOnOffer");
    whatIfs_->setObjectName("whatIfs");
    doubt_->setText(QString::fromStdString(doubtAboutExplanation()));

    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(3);
    for (QWidget* part : QWidgetList{doubt_, summary_, routine_, bars_, groundsHeading_, grounds_,
                                     notOnOfferHeading_, notOnOffer_, whatIfsHeading_, whatIfs_}) {
        column->addWidget(part);
        if (auto* label = qobject_cast<QLabel*>(part)) {
            label->setContentsMargins(6, 0, 6, 0);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        }
    }
    column->addStretch();
    for (QLabel* list : {routine_, grounds_, notOnOffer_, whatIfs_})
        list->setFont(smallFont(font()));
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Or the lines would wrap anew each time that it came and went.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&explainer, &Explainer::changed, this, &WhyPage::refresh);
}

void WhyPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void WhyPage::refresh() {
    if (!isVisible())
        return;
    const std::shared_ptr<const Explanation>& explanation = explainer_.explanation();
    QStringList routine;
    QStringList grounds;
    QStringList reasons;
    QStringList whatIfs;
    if (explanation) {
        const Person person = explanation->thought.person();
        const bool mustLeave =
            person.world().isLost(person.situation().place) && !person.situation().isWalking();
        const QString pattern =
            explanation->thought.changesPlan() || mustLeave ? tr("%1: %2") : tr("%1, carrying on: %2");
        summary_->setText(pattern.arg(Wording::clock(explanation->thought.time),
                                      QString::fromStdString(explanation->summary)));
        for (const std::string& line : explanation->routine)
            routine.append(QString::fromStdString(line));
        for (const std::string& line : explanation->grounds)
            grounds.append(QString::fromStdString(line));
        for (const Explanation::Option& option : explanation->options)
            if (!option.score)
                reasons.append(tr("%1: %2").arg(QString::fromStdString(option.label),
                                                QString::fromStdString(option.reason)));
        for (const std::string& sentence : explanation->whatIfs)
            whatIfs.append(QString::fromStdString(sentence));
    } else {
        summary_->setText(
            explainer_.isBusy()
                ? QString()
                : tr("The record holds no decision of theirs before this moment. Play, or go to their next decision."));
    }
    doubt_->setVisible(explanation && !explanation->thought.isFaithful);
    routine_->setText(routine.join('\n'));
    routine_->setVisible(!routine.isEmpty());
    bars_->show(explanation);
    grounds_->setText(grounds.join(QStringLiteral("\n\n")));
    grounds_->setVisible(!grounds.isEmpty());
    groundsHeading_->setVisible(!grounds.isEmpty());
    notOnOffer_->setText(reasons.join('\n'));
    notOnOffer_->setVisible(!reasons.isEmpty());
    notOnOfferHeading_->setVisible(!reasons.isEmpty());
    whatIfs_->setText(whatIfs.join('\n'));
    whatIfsHeading_->setVisible(!whatIfs.isEmpty());
}

} // namespace workaday
