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

constexpr std::chrono::milliseconds kRefreshInterval(200);

} // namespace

JobIndicator::JobIndicator(BackgroundJob& job) {
    auto* title = new QLabel(job.title());
    title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(job.title());
    bar->setFixedWidth(16 * fontMetrics().averageCharWidth());
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{title, bar, cancel}) {
        // No taller than the bar's text, or the whole window would be laid out again.
        part->setFixedHeight(fontMetrics().height());
        row->addWidget(part);
    }
    hide();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, bar, watched = QPointer(&job)] {
        setVisible(!watched.isNull());
        if (watched)
            bar->setValue(static_cast<int>(watched->share() * bar->maximum()));
    });
    timer->start(kRefreshInterval);
    connect(cancel, &QToolButton::clicked, &job, &BackgroundJob::cancel);
    connect(&job, &QObject::destroyed, this, &QObject::deleteLater);
}

} // namespace workaday
