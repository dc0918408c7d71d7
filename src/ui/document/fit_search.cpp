#include "ui/document/fit_search.h"

#include "base/error.h"
#include "ui/document/document.h"
#include "ui/document/run_list.h"

#include <mutex>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kPollEvery(200);

} // namespace

/// All that the two threads share. Each search has its own, since a cancelled one takes a moment to stop.
struct FitSearch::Mailbox {
    FitOrder post(const FitProgress& news) {
        const std::scoped_lock lock(mutex);
        progress = news;
        if (!errors.isEmpty() && errors.back().x() == news.round)
            errors.removeLast();
        // A round begins with the error of the one before, until its own is measured.
        if (!news.day.columns.empty() && (errors.isEmpty() || errors.back().y() != news.error))
            errors.append({static_cast<double>(news.round), news.error});
        return order;
    }

    std::mutex mutex;
    FitProgress progress;
    QList<QPointF> errors;
    std::atomic<FitOrder> order = FitOrder::GoOn;
};

FitSearch::FitSearch(Document& document, QObject* owner) : QObject(owner), document_(document) {
    poll_.setInterval(kPollEvery);
    connect(&poll_, &QTimer::timeout, this, [this] {
        collect();
        emit progressed();
    });
    connect(&errand_, &Errand::failed, this, [this](const QString& reason) {
        enter(Stage::Idle);
        emit failed(reason);
    });
    connect(&document, &Document::scenarioChanged, this, &FitSearch::noteIfApplied);
    connect(&document.runs(), &RunList::cleared, this, [this] {
        ended_.reset();
        cancel();
    });
}

void FitSearch::start(const DayTable& target) {
    underWay_ = FitAccount{.scenario = document_.scenario()};
    mailbox_ = std::make_shared<Mailbox>();
    errand_.start(
        [scenario = document_.scenario(), target, mailbox = mailbox_](const Progress& progress) {
            return fitDay(scenario, target, {}, [&](const FitProgress& news) {
                progress(news.share);
                return mailbox->post(news);
            });
        },
        [this](FitOutcome outcome) {
            collect();
            ended_ = std::move(underWay_);
            ended_->outcome = std::move(outcome);
            wasApplied_ = false;
            enter(Stage::Idle);
            emit finished();
        });
    enter(Stage::Searching);
}

void FitSearch::measure(const DayTable& shape) {
    errand_.start([scenario = document_.scenario(),
                   shape](const Progress& progress) { return measureDay(scenario, shape, {}, progress); },
                  [this](const DayTable& day) {
                      enter(Stage::Idle);
                      emit measured(day);
                  });
    enter(Stage::Measuring);
}

void FitSearch::finishNow() {
    if (stage_ != Stage::Searching)
        return;
    mailbox_->order = FitOrder::FinishNow;
    enter(Stage::Finishing);
}

void FitSearch::cancel() {
    errand_.cancel();
    enter(Stage::Idle);
}

const FitAccount* FitSearch::account() const {
    return underWay_ ? &*underWay_ : ended_ ? &*ended_ : nullptr;
}

const FitOutcome* FitSearch::outcome() const {
    return !underWay_ && ended_ ? &*ended_->outcome : nullptr;
}

bool FitSearch::hasUnappliedOutcome() const {
    return ended_ && ended_->outcome->errorAfter < ended_->outcome->errorBefore &&
           (!wasApplied_ || document_.scenario() == ended_->scenario);
}

void FitSearch::noteIfApplied() {
    if (!ended_ || wasApplied_)
        return;
    try {
        Scenario applied = document_.scenario();
        applyFit(applied, *ended_->outcome);
        wasApplied_ = applied == document_.scenario();
    } catch (const InputError&) {
        // It names what the scenario has since lost.
    }
}

void FitSearch::enter(Stage stage) {
    stage_ = stage;
    if (stage == Stage::Idle || stage == Stage::Measuring)
        underWay_.reset();
    if (stage == Stage::Idle)
        poll_.stop();
    else
        poll_.start();
    emit changed();
}

void FitSearch::collect() {
    if (!underWay_)
        return;
    const std::scoped_lock lock(mailbox_->mutex);
    underWay_->progress = mailbox_->progress;
    underWay_->errors = mailbox_->errors;
}

} // namespace workaday
