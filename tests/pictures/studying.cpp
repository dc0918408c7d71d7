// The pictures of the Analyse, Compare and Experiment workspaces.
#include "pictures/studio.h"
#include "ui/document/sweep_session.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace workaday {
namespace {

using Studying = Studio;

/// Made up: late nights, and a sleep after lunch.
constexpr const char* kSiestaDay = R"(time,sleep,eat,work
00:00,0.65,0.02,0
01:00,0.85,0.01,0
02:00,0.93,0,0
03:00,0.95,0,0
04:00,0.93,0,0
05:00,0.88,0.01,0
06:00,0.72,0.04,0.01
07:00,0.42,0.12,0.05
08:00,0.16,0.15,0.18
09:00,0.06,0.08,0.36
10:00,0.03,0.04,0.48
11:00,0.02,0.04,0.5
12:00,0.03,0.12,0.42
13:00,0.1,0.26,0.22
14:00,0.26,0.16,0.1
15:00,0.3,0.06,0.12
16:00,0.16,0.03,0.26
17:00,0.06,0.03,0.36
18:00,0.03,0.05,0.32
19:00,0.02,0.12,0.18
20:00,0.03,0.24,0.06
21:00,0.08,0.22,0.02
22:00,0.2,0.1,0.01
23:00,0.42,0.04,0
)";

TEST_F(Studying, Analyse) {
    showExample("town", at(3, 12));
    clickTab("Analyse");
    await([&] { return document->heatMap() != nullptr; });
    moveCamera(0, 15, 0.9F);
    saveWindow();
}

TEST_F(Studying, Compare) {
    showExample("town", at(3, 12));
    goTo(at(2, 12));
    find<QToolButton>(*window, "branchButton").click();
    settle();
    document->edit({{"needs", "backlog", "enabled"}, false});
    goTo(at(3, 12));
    clickTab("Compare");
    await([&] { return rowOf("shares", "Time: work").value(2).startsWith("0.0"); });
    saveWindow();
}

TEST_F(Studying, Experiment) {
    show(town({"people.count=100", "experiment.days=2", "experiment.repeats=10",
               R"(experiment.vary=["needs.hunger.growth=0.05:0.25:6", "people.walk_speed=0.5:2:5"])"}),
         at(1, 12));
    clickTab("Experiment");
    settle();
    action("runSweep").trigger();
    await([&] { return !find<SweepSession>(*window).isRunning(); });
    settle();
    emit find<QPushButton>(*window, "sweepFigure").menu()->aboutToShow();
    for (QAction* figure : window->findChildren<QAction*>(QRegularExpression("^figure:.*share.*travel$")))
        figure->trigger();
    find<QComboBox>(*window, "sweepView").setCurrentText("Heat map");
    saveWindow();
}

TEST_F(Studying, Fit) {
    show(town({"fit.rounds=5"}), at(1, 12));
    clickTab("Experiment");
    raise("fit");
    QGuiApplication::clipboard()->setText(kSiestaDay);
    action("pasteTarget").trigger();
    action("startFit").trigger();
    await([&] { return !action("cancelFit").isEnabled(); });
    saveWindow();
}

} // namespace
} // namespace workaday
