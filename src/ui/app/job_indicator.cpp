#include "ui/app/job_indicator.h"

#include "ui/document/background_job.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kRefreshInterval(125);

} // namespace

JobIndicator::JobIndicator(const std::function<std::optional<State>()>& ask,
                           const std::function<void()>& cancel) {
    auto* title = new QLabel;
    title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(16 * fontMetrics().averageCharWidth());
    auto* button = new QToolButton;
    button->setObjectName("cancelJob");
    button->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{title, bar, button}) {
        // No taller than the bar's text, or the whole window would be laid out again.
        part->setFixedHeight(fontMetrics().height());
        row->addWidget(part);
    }
    hide();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this, hasLasted = false]() mutable {
        const std::optional<State> state = ask();
        setVisible(std::exchange(hasLasted, state.has_value()) && state);
        if (!state)
            return;
        title->setText(state->title);
        button->setVisible(state->canCancel);
        bar->setAccessibleName(state->title);
        bar->setValue(static_cast<int>(state->share * bar->maximum()));
    });
    timer->start(kRefreshInterval);
    connect(button, &QToolButton::clicked, this, cancel);
}

JobIndicator::JobIndicator(BackgroundJob& job)
    : JobIndicator(
          [watched = QPointer(&job)] {
              return watched ? std::optional(State{watched->title(), watched->share()}) : std::nullopt;
          },
          [watched = QPointer(&job)] {
              if (watched)
                  watched->cancel();
          }) {
    setObjectName("jobProgress");
    connect(&job, &QObject::destroyed, this, &QObject::deleteLater);
}

} // namespace workaday
