// The window on a city that is edited while it runs.
#pragma once

#include "support/workspace_fixture.h"

namespace workaday {

class ChangingCity : public Workspaces {
protected:
    void SetUp() override {}

    void openAt(Scenario scenario, Time time) {
        document = std::make_unique<Document>(std::move(scenario));
        window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"city", &remembered, kSize});
        QObject::connect(document.get(), &Document::failed,
                         [](const QString& reason) { ADD_FAILURE() << reason.toStdString(); });
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        seekTo(time);
    }
    void seekTo(Time time) const {
        document->playback().seek(time);
        document->settle();
        QCoreApplication::processEvents();
    }
    /// Does what must reach the run as an input, and waits until the moment has it.
    template <typename Action>
    void live(Action action) const {
        const std::shared_ptr<const World> before = document->moment().sharedWorld();
        const Time time = now();
        action();
        ASSERT_FALSE(document->playback().isRestarting());
        ASSERT_TRUE(eventually([&] { return &world() != before.get(); }));
        EXPECT_EQ(now(), time);
        QCoreApplication::processEvents();
    }
    void undo() const {
        live([&] { document->undoStack().undo(); });
    }

    const World& world() const { return document->moment().world(); }
    const City& city() const { return world().city(); }
};

} // namespace workaday
