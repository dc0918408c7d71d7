// The first start and the tour.
#include "citygen/map/extract.h"
#include "scenario/reader.h"
#include "support/dialogs.h"
#include "support/osm_text.h"
#include "support/workspace_fixture.h"
#include "ui/app/files/example_gallery.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/help/tour_bar.h"
#include "ui/app/help/tour_ring.h"
#include "ui/app/help/welcome.h"
#include "ui/app/launch_options.h"
#include "ui/document/explainer.h"
#include "ui/document/run_list.h"

#include <QPushButton>

namespace workaday {
namespace {

LaunchOptions optionsOf(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "workaday");
    return readLaunchOptions(static_cast<int>(arguments.size()), arguments.data()).value();
}

class Touring : public Workspaces {
protected:
    void SetUp() override {
        open({"people.count=60"}, kSize);
        seekAndWait(*document, at(1, 12));
    }

    TourBar& bar() const { return find<TourBar>(*window); }
    Playback& playback() const { return document->playback(); }
    static void type(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }
    /// Goes on by keyboard, and returns the name of what is then pointed at.
    QString next() const {
        type(Qt::Key_Return);
        QCoreApplication::processEvents();
        EXPECT_EQ(window->size(), kSize);
        const auto* ring = window->findChild<TourRing*>();
        return ring && ring->isVisible() ? ring->parent()->objectName() : QString();
    }
    void goToKnob() const {
        action("takeTour").trigger();
        for (int step = 0; step < 4; ++step)
            next();
        find<QPushButton>(bar(), "tourKnob").click();
    }
    bool isBacklogOn() const {
        return document->scenario().needs[findNamed(document->scenario().needs, "backlog")].enabled;
    }
};

TEST(FirstStart, OnlyArgumentsThatAskForNothingAreAPlainStart) {
    EXPECT_TRUE(optionsOf({}).isPlainStart);
    EXPECT_TRUE(optionsOf({"--from-launcher"}).isPlainStart);
    EXPECT_FALSE(optionsOf({"town"}).isPlainStart);
    EXPECT_FALSE(optionsOf({"--set", "seed=2"}).isPlainStart);
    EXPECT_FALSE(optionsOf({"--at", "1 09:00"}).isPlainStart);
    EXPECT_FALSE(optionsOf({"--screenshot", "a.png"}).isPlainStart);
}

TEST(FirstStart, ALauncherLeavesAScenarioWhoseMapHasMovedToTheWindow) {
    const ScratchFolder folder;
    const std::string path =
        folder.write("a.toml", "city = {kind = 'map', map = 'gone.osm'}\nplaces.home.tags = ['building=*']");
    const LaunchOptions options = optionsOf({"--from-launcher", path.c_str()});
    EXPECT_EQ(options.refusedFile.toStdString(), path);
    EXPECT_EQ(options.scenario.city.kind, CityKind::Grid);
    EXPECT_THROW(optionsOf({path.c_str()}), InputError);
}

TEST(FirstStart, AMapThatIsTooLargeIsKeptForCroppingUnlessAPictureIsWanted) {
    OsmText map;
    map.addTown(1);
    for (const double east : {-30'000, 30'000})
        map.box({east, 0}, {east + 10, 10}, "building=yes");
    const ScratchFolder folder;
    const std::string path = folder.write("wide.osm", map.text());
    const LaunchOptions options = optionsOf({path.c_str()});
    EXPECT_EQ(options.refusedFile.toStdString(), path);
    EXPECT_EQ(options.scenario, loadScenario("town"));
    EXPECT_THROW(optionsOf({path.c_str(), "--screenshot", "a.png"}), MapTooLarge);
}

TEST_F(Touring, TheWelcomeComesOnceAndHelpBringsItBack) {
    EXPECT_EQ(window->findChild<Welcome*>(), nullptr);
    EXPECT_FALSE(bar().isVisible());
    welcomeOnce(*window, remembered);
    QTest::keyClick(&find<Welcome>(*window), Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return bar().isVisible() && !window->findChild<Welcome*>(); }));
    welcomeOnce(*window, remembered);
    EXPECT_EQ(window->findChild<Welcome*>(), nullptr);

    action("welcome").trigger();
    Dialogs dialogs;
    dialogs.expect<ExampleGallery>([](ExampleGallery& gallery) { gallery.reject(); });
    find<Welcome>(*window).findChildren<QPushButton*>().at(1)->click();
    EXPECT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
}

TEST_F(Touring, EachStepPointsAtTheRealThingAndDoesIt) {
    playback().setPlaying(true);
    clickTab("Analyse");
    action("takeTour").trigger();
    EXPECT_TRUE(find<TourRing>(dock("overseer")).isVisible());
    EXPECT_EQ(next(), "transport");
    EXPECT_EQ(next(), "followSomeone");
    EXPECT_TRUE(document->selection().isFollowing);
    EXPECT_EQ(playback().speed(), 12);
    EXPECT_EQ(next(), "inspector");
    EXPECT_TRUE(eventually([&] { return document->why().explanation() != nullptr; }));
    EXPECT_EQ(next(), "knobs");
    EXPECT_EQ(playback().speed(), kNormalSpeed);
    find<QPushButton>(bar(), "tourKnob").click();
    EXPECT_FALSE(isBacklogOn());
    EXPECT_EQ(next(), "timeline");
    EXPECT_FALSE(playback().isLive());
    EXPECT_EQ(next(), "workspaces");
    EXPECT_EQ(next(), "");

    EXPECT_FALSE(bar().isVisible());
    EXPECT_TRUE(window->view().hasFocus());
    EXPECT_TRUE(playback().isPlaying() && playback().isLive());
    EXPECT_EQ(document->scenario(), town({"people.count=60"}));
    EXPECT_EQ(document->undoStack().index(), 0);
    EXPECT_EQ(document->runs().size(), 1);
}

TEST_F(Touring, LeavingPutsBackWhatTheTourChangedAndKeepsTheUsersEdit) {
    goToKnob();
    document->edit({{"needs", "social", "enabled"}, false});
    type(Qt::Key_Escape);
    EXPECT_FALSE(bar().isVisible());
    EXPECT_EQ(document->scenario(), town({"people.count=60", "needs.social.enabled=false"}));
    EXPECT_FALSE(playback().isPlaying());
    EXPECT_TRUE(eventually([&] { return now() == at(1, 12); }));
}

TEST_F(Touring, OpeningAnotherScenarioEndsIt) {
    action("takeTour").trigger();
    next();
    next();
    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Discard);
    find<FileMenu>(*window).open("village");
    EXPECT_FALSE(bar().isVisible());
    EXPECT_EQ(window->findChild<TourRing*>(), nullptr);
    EXPECT_EQ(playback().speed(), 60);
}

} // namespace
} // namespace workaday
