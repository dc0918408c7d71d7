#include "ui/app/status_bar.h"

#include "ui/app/frame_meter.h"
#include "ui/app/job_indicator.h"
#include "ui/document/background_job.h"
#include "ui/document/document.h"
#include "ui/document/key_words.h"
#include "ui/document/run_list.h"
#include "ui/panels/icons.h"

#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace workaday {
namespace {

constexpr qsizetype kFramesKept = 30;
constexpr int kRefusalMilliseconds = 10'000;
constexpr int kNewsMilliseconds = 20'000;

QToolButton* makeNotice(const char* name) {
    auto* notice = new QToolButton;
    notice->setObjectName(name);
    notice->setIcon(iconOf(Glyph::Warning));
    QFont bold;
    bold.setBold(true);
    notice->setFont(bold);
    notice->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return notice;
}

} // namespace

StatusBar::StatusBar(Document& document, const FrameMeter& meter)
    : document_(document), run_(new QLabel), frame_(new QLabel), misfits_(makeNotice("misfits")),
      alarm_(makeNotice("rulesAlarm")) {
    setObjectName("statusBar");
    setSizeGripEnabled(false);
    run_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    run_->setIndent(4);
    frame_->setObjectName("frameTime");
    frame_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    frame_->setIndent(4);
    frame_->setText(tr("Frame: timed in play"));
    const QString slowest = tr("Frame: %L1 ms of CPU").arg(10'000.0, 0, 'f', 1);
    frame_->setFixedSize(fontMetrics().size(0, slowest).expandedTo(frame_->sizeHint()));
    frame_->setToolTip(tr("The processor time of a frame: simulating, the docks and issuing draw commands"));
    misfits_->setToolTip(tr("They are kept, but have no effect on this city. Click to see why."));
    alarm_->setToolTip(tr("Click to go to the rules."));
    connect(alarm_, &QToolButton::clicked, this, &StatusBar::alarmClicked);
    connect(misfits_, &QToolButton::clicked, this, &StatusBar::misfitsWanted);
    addWidget(run_, 1);
    for (QToolButton* notice : {alarm_, misfits_}) {
        notice->setFixedHeight(frame_->height() + 4);
        addPermanentWidget(notice);
    }
    alarm_->hide();
    addPermanentWidget(frame_);
    watchBuilding();

    connect(&meter, &FrameMeter::measured, this, [this](double milliseconds) {
        frames_.append(milliseconds);
        if (frames_.size() > kFramesKept)
            frames_.removeFirst();
    });
    connect(&document.playback(), &Playback::stateChanged, this, &StatusBar::refresh);
    connect(&document, &Document::refused, this, [this](const Key& key, const QString& reason) {
        showMessage(tr("%1 was not changed: %2").arg(wordsFor(key), reason), kRefusalMilliseconds);
    });
    connect(&document, &Document::scenarioChanged, this, &StatusBar::clearMessage);
    connect(&document.runs(), &RunList::branched, this, [this, &runs = document.runs()] {
        // Later, since an edit that has made the branch clears the message.
        QTimer::singleShot(
            0, this,
            [this, news = tr("This is now %1. The run that it left is kept; Compare shows both.")
                              .arg(runs.nameOf(runs.shown()))] { announce(news); });
    });
    document.rota().add(this, [this] { refresh(); });
    refresh();
}

void StatusBar::watchBuilding() {
    Playback& playback = document_.playback();
    const auto ask = [&playback]() -> std::optional<JobIndicator::State> {
        if (!playback.isRestarting())
            return std::nullopt;
        return {
            {nameOf(playback.buildStage()), shareBefore(playback.buildStage()), playback.canCancelRestart()}};
    };
    auto* indicator = new JobIndicator(ask, [&playback] { playback.cancelRestart(); });
    indicator->setObjectName("buildProgress");
    indicator->findChild<QWidget*>("cancelJob")->setObjectName("cancelBuilding");
    addPermanentWidget(indicator);
}

void StatusBar::watch(BackgroundJob& job) {
    clearMessage();
    addPermanentWidget(new JobIndicator(job));
    connect(&job, &BackgroundJob::succeeded, this, &StatusBar::announce);
}

void StatusBar::announce(const QString& message) {
    showMessage(message, kNewsMilliseconds);
}

void StatusBar::setAlarm(const QString& alarm) {
    alarm_->setText(alarm);
    alarm_->setVisible(!alarm.isEmpty());
}

void StatusBar::refresh() {
    run_->setText(describeRun());
    const std::size_t misfits = document_.moment().world().city().works.misfits.size();
    misfits_->setText(tr("Edits that do not fit: %L1").arg(misfits));
    misfits_->setVisible(misfits > 0);
    if (frames_.isEmpty())
        return;
    QList<double> sorted = frames_;
    std::ranges::sort(sorted);
    frame_->setText(tr("Frame: %L1 ms of CPU").arg(sorted[sorted.size() / 2], 0, 'f', 1));
}

QString StatusBar::describeRun() const {
    const Playback& playback = document_.playback();
    const Record& record = document_.record();
    if (playback.isRestarting())
        return tr("Building the city…");
    if (playback.hasFailed())
        return playback.wasCancelled()
                   ? tr("Building was cancelled, and the city shown is the former one. Restart builds the new one; Undo, the old.")
                   : tr("The run has stopped. Restart it, or turn a knob.");
    if (playback.isSeeking() && !playback.isPlaying())
        return tr("Reading the record at %1…").arg(Wording::dayAndClock(*playback.awaitedTime()));
    if (const std::optional<Time> awaited = playback.awaitedTime();
        awaited && *awaited - record.end() > kHour)
        return tr("Running to %1: now at %2. Play to stop here.")
            .arg(Wording::dayAndClock(*awaited), Wording::dayAndClock(record.end()));

    const auto sizeOf = [&](std::size_t bytes) {
        return locale().formattedDataSize(static_cast<qint64>(bytes), 1);
    };
    const QString size =
        record.spilledBytes() == 0
            ? sizeOf(record.bytes())
            : tr("%1, and %2 on disk").arg(sizeOf(record.bytes()), sizeOf(record.spilledBytes()));
    if (document_.moment().sharedWorld() != record.latestWorld())
        return tr("Replay  ·  The forms show the latest values, and some were different at this moment");
    QString state = !playback.isLive() ? tr("Replay") : playback.isPlaying() ? tr("Live") : tr("Paused");
    if (const std::optional<double> reached = playback.shortfallSpeed()) {
        const QString speed = speedName(*reached);
        state = playback.speed() == kFlatOut
                    ? tr("%1, reaching %2").arg(state, speed)
                    : tr("%1, reaching only %2 of %3").arg(state, speed, speedName(playback.speed()));
    }
    return tr("%1  ·  The record holds %L2 events since %3, in %4")
        .arg(state)
        .arg(record.events().end() - record.firstEvent())
        .arg(Wording::dayAndClock(record.start()), size);
}

} // namespace workaday
