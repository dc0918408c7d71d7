#include "support/waiting.h"
#include "ui/document/background_job.h"

#include <QPointer>

namespace workaday {
namespace {

QString untilCancelled(const Progress& progress) {
    for (;;) {
        progress(0.25);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// Everything that the job sends until it has deleted itself.
QStringList newsOf(const QPointer<BackgroundJob>& job) {
    QStringList news;
    QObject::connect(job, &BackgroundJob::succeeded,
                     [&](const QString& text) { news << "succeeded: " + text; });
    QObject::connect(job, &BackgroundJob::failed, [&](const QString& text) { news << "failed: " + text; });
    QObject::connect(job, &BackgroundJob::cancelled, [&] { news << "cancelled"; });
    EXPECT_TRUE(eventually([&] { return job.isNull(); }));
    return news;
}

TEST(BackgroundJob, EndsInExactlyOneWay) {
    QObject owner;
    const auto where = [gui = std::this_thread::get_id()](const Progress&) {
        return QString(std::this_thread::get_id() == gui ? "here" : "elsewhere");
    };
    EXPECT_EQ(newsOf(new BackgroundJob({}, where, &owner)), QStringList{"succeeded: elsewhere"});
    const auto fail = [](const Progress&) -> QString { throw std::runtime_error("no room"); };
    EXPECT_EQ(newsOf(new BackgroundJob({}, fail, &owner)), QStringList{"failed: no room"});

    auto* endless = new BackgroundJob({}, untilCancelled, &owner);
    ASSERT_TRUE(eventually([&] { return endless->share() == 0.25; }));
    endless->cancel();
    EXPECT_EQ(newsOf(endless), QStringList{"cancelled"});
}

TEST(BackgroundJob, StopsAndLetsGoWhenItsOwnerGoes) {
    const auto held = std::make_shared<int>();
    {
        QObject owner;
        new BackgroundJob({}, [held](const Progress& progress) { return untilCancelled(progress); }, &owner);
        EXPECT_GT(held.use_count(), 1);
    }
    EXPECT_EQ(held.use_count(), 1);
}

} // namespace
} // namespace workaday
