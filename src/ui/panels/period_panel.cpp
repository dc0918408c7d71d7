#include "ui/panels/period_panel.h"

#include "ui/panels/labels.h"

#include <QComboBox>

namespace workaday {
namespace {

/// In play, how long a summary stands before the next is begun.
constexpr qint64 kLeastMilliseconds = 1000;
constexpr std::chrono::milliseconds kStatusInterval(300);

} // namespace

PeriodPanel::PeriodPanel(Document& document) : Panel(document), length_(new QComboBox), status_(makeHint()) {
    length_->setObjectName("period");
    length_->setAccessibleName(tr("Period"));
    length_->setToolTip(
        tr("The period ends at the present. Move the playhead further back for an earlier one."));
    length_->addItem(tr("24 hours"), 1);
    length_->addItem(tr("3 days"), 3);
    length_->addItem(tr("7 days"), 7);
    length_->addItem(tr("Whole run"), kMostDays);
    status_->setObjectName("periodStatus");
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(length_, &QComboBox::currentIndexChanged, this, &PeriodPanel::forget);
    connect(&document, &Document::runStarted, this, &PeriodPanel::forget);
    connect(&errand_, &Errand::failed, this, [this](const QString& reason) {
        whileBusy_.stop();
        status_->setText(reason);
    });
    connect(&errand_, &Errand::freed, this, &PeriodPanel::showStatus);
    whileBusy_.setInterval(kStatusInterval);
    connect(&whileBusy_, &QTimer::timeout, this, &PeriodPanel::showStatus);
}

QString PeriodPanel::periodInWords() const {
    return tr("%1 to %2").arg(Wording::dayAndClock(shown().from), Wording::dayAndClock(shown().to));
}

bool PeriodPanel::isOutdated() const {
    return errand_.isBusy() && !document().playback().isPlaying();
}

void PeriodPanel::refresh() {
    const Period whole = available();
    const Period wanted = whole.isEmpty() ? Period()
                                          : pieceHolding(whole, length_->currentData().toInt() * kDay,
                                                         document().moment().time());
    const bool isTooSoon = document().playback().isPlaying() && !period_.isEmpty() &&
                           (errand_.isBusy() || sinceStart_.elapsed() < kLeastMilliseconds);
    if (wanted == period_ || isTooSoon)
        return;
    period_ = wanted;
    status_->setText(wanted.isEmpty() || shown().isEmpty() ? QString() : periodInWords());
    if (wanted.isEmpty())
        return errand_.cancel();
    sinceStart_.start();
    whileBusy_.start();
    sumUp(wanted);
    errand_.postpone(); // so as to hear when it has been delivered
}

void PeriodPanel::hideEvent(QHideEvent* /*event*/) {
    errand_.cancel();
    period_ = {};
}

void PeriodPanel::forget() {
    errand_.cancel();
    period_ = {};
    status_->clear();
    refreshIfSeen();
}

QWidget* PeriodPanel::lengthBox() const {
    return length_;
}

QWidget* PeriodPanel::statusLabel() const {
    return status_;
}

void PeriodPanel::showStatus() {
    const int percent = qRound(100 * errand_.share());
    if (!errand_.isBusy())
        whileBusy_.stop();
    if (shown().isEmpty())
        status_->setText(errand_.isBusy() ? tr("Working: %1 %").arg(percent) : QString());
    else
        status_->setText(errand_.isBusy() ? tr("Still %1 (working: %2 %)").arg(periodInWords()).arg(percent)
                                          : periodInWords());
}

} // namespace workaday
