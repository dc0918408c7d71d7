// The window on a city that is too large to draw, sort or seek whole in a frame.
#include "support/window_fixture.h"
#include "ui/document/explainer.h"
#include "ui/models/roles.h"

#include <QTableWidget>
#include <QToolButton>

namespace workaday {
namespace {

class LargeCity : public Window {
protected:
    void openLarge(int people) {
        open({"people.count=" + std::to_string(people), "city.blocks=24", "people.walk_speed=1.2"},
             {1366, 768});
    }
    void goTo(Time time) {
        document->playback().seek(time);
        document->settle();
    }
    bool statusSays(const QString& words) const {
        return std::ranges::any_of(find<QWidget>(*window, "statusBar").findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(words); });
    }
    std::size_t chunksIn(Detail detail) const {
        return std::ranges::count(stage().city().plan().chunks, detail, &Chunk::detail);
    }
};

TEST_F(LargeCity, AnyoneCanBeFollowedPickedAndAskedWhyAfterALongSeek) {
    openLarge(150'000);
    goTo(at(1, 15));
    window->view().settleCamera();
    EXPECT_EQ(stage().crowd().figures().size(), Crowd::kAlwaysDrawn);
    EXPECT_EQ(chunksIn(Detail::Full), 0);

    const Time then = document->record().markOf(1).time - kMinute;
    document->playback().seek(then - kHour);
    document->playback().seek(then);
    EXPECT_TRUE(document->playback().isSeeking());
    EXPECT_EQ(document->playback().awaitedTime(), then);
    document->settle();
    ASSERT_EQ(document->moment().time(), then);
    EXPECT_TRUE(document->moment().people().situations() ==
                document->record().momentAt(then).people().situations());

    PersonId walker(140'000);
    while (!document->moment().situationOf(walker).isWalking())
        walker = PersonId(walker.index() + 1);
    document->select(Selection::following(walker));
    document->settle();
    ASSERT_TRUE(document->why().explanation());
    EXPECT_TRUE(document->why().explanation()->thought.isFaithful);
    EXPECT_EQ(document->why().explanation()->thought.intention.destination.place,
              document->moment().situationOf(walker).place);

    EXPECT_LT(metresFromCamera(walker), 25);
    EXPECT_GT(chunksIn(Detail::Full), 0);
    EXPECT_GT(
        std::ranges::count_if(stage().crowd().figures(),
                              [](const Figure& figure) { return figure.person.index() >= Sight::kSample; }),
        Crowd::kNearDrawn / 2);
    EXPECT_TRUE(
        stage().pickAt(stage().viewpoint().project(lift(figureOf(walker).position, 1.2)).value()).person);
    EXPECT_EQ(personAt(rowsOf("overseer").currentIndex()), walker);
}

TEST_F(LargeCity, LooksTheSameFromTheAirAfterTheCameraHasBeenDownInIt) {
    open({"city.blocks=48"}, {1366, 768});
    const auto fromTheAir = [&] {
        window->view().showWholeCity();
        window->view().settleCamera();
        return window->view().picture();
    };
    const QImage before = fromTheAir();
    for (int step = 0; step < 5; ++step) {
        window->view().zoomBy(4);
        window->view().settleCamera();
        ASSERT_FALSE(window->view().picture().isNull());
    }
    ASSERT_GT(chunksIn(Detail::Full), 0);
    const QImage after = fromTheAir();
    int changed = 0;
    for (int y = 0; y < before.height(); ++y)
        for (int x = 0; x < before.width(); ++x)
            changed += std::abs(qGray(before.pixel(x, y)) - qGray(after.pixel(x, y))) > 24 ? 1 : 0;
    EXPECT_LT(changed, before.width() * before.height() / 1000);
}

TEST_F(LargeCity, BuildingShowsItsStageAndCanBeCancelledAndUndone) {
    open({}, {1366, 768});
    goTo(at(1, 9));
    document->editTogether({{{"city", "blocks"}, 150.0}, {{"people", "count"}, 1e6}},
                           Document::Gesture::Begins);
    auto& progress = find<QWidget>(*window, "buildProgress");
    ASSERT_TRUE(eventually([&] { return progress.isVisible(); }));
    EXPECT_FALSE(find<QLabel>(progress).text().isEmpty());
    QTest::mouseClick(&find<QToolButton>(progress), Qt::LeftButton);

    EXPECT_FALSE(document->playback().isRestarting());
    EXPECT_TRUE(statusSays("cancelled"));
    EXPECT_EQ(document->moment().time(), at(1, 9));
    EXPECT_EQ(document->moment().world().population().size(), 300);

    document->undoStack().undo();
    ASSERT_TRUE(eventually([&] { return !document->playback().isRestarting(); }));
    goTo(at(1, 10));
    EXPECT_EQ(document->moment().time(), at(1, 10));
    EXPECT_EQ(document->scenario(), town());
}

TEST_F(LargeCity, TheStatusBarAndThePerformancePanelSayWhatIsReached) {
    openLarge(20'000);
    dock("performance").toggleViewAction()->trigger();
    document->playback().setSpeed(1e9);
    document->playback().setPlaying(true);
    EXPECT_TRUE(eventually([&] { return statusSays("reaching only"); }));

    const auto figure = [&](const char* table, int row) {
        return QLocale().toDouble(find<QTableWidget>(*window, table).item(row, 1)->text().section(' ', 0, 0));
    };
    ASSERT_TRUE(eventually([&] { return figure("work", 1) > 0 && figure("frameParts", 0) > 0; }));
    EXPECT_GT(figure("work", 0), figure("work", 1)); // most decisions start no trip
    EXPECT_GT(figure("memory", 0), 0);

    document->playback().setPlaying(false);
    EXPECT_FALSE(statusSays("reaching"));
    EXPECT_LT(document->playback().awaitedTime().value_or(Time()), document->record().end() + kHour);
}

} // namespace
} // namespace workaday
