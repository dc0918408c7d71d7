// The pictures of the tutorial, each after the steps that lead to it.
#include "pictures/studio.h"
#include "ui/panels/controls/knot_editor.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace workaday {
namespace {

class Learning : public Studio {
protected:
    void SetUp() override {
        showExample("town", at(1, 6));
        clickTab("Scenario");
    }

    void addEntry(const QString& list, const QString& name) const {
        find<QToolButton>(dock("scenario"), "add:" + list).click();
        await([] { return QApplication::activeModalWidget() != nullptr; });
        auto& field = find<QLineEdit>(*QApplication::activeModalWidget());
        QTest::keyClicks(&field, name);
        QTest::keyClick(&field, Qt::Key_Return);
        await([&] { return document->moment().world().scenario() == document->scenario(); });
        settle();
    }
};

TEST_F(Learning, TutorialNeed) {
    addEntry("needs", "exercise");
    goTo(at(1, 15));
    saveWindow();
}

TEST_F(Learning, TutorialGym) {
    addEntry("needs", "exercise");
    addEntry("places", "gym");
    goTo(at(2, 17, 30));
    find<QLineEdit>(dock("overseer")).setText("gym");
    saveWindow();
}

TEST_F(Learning, TutorialCurve) {
    addEntry("needs", "exercise");
    addEntry("places", "gym");
    goTo(at(2, 17, 30));
    find<QToolButton>(dock("scenario"), "section:needs.exercise").click();
    settle();
    auto& curve = find<KnotEditor>(dock("scenario"), "needs.exercise.threshold_curve");
    drag(curve, curve.pixelOf({18, 1}).toPoint(), curve.pixelOf({18, 0.5}).toPoint());
    await([&] { return document->moment().world().scenario() == document->scenario(); });
    goTo(at(3, 20));
    find<QScrollArea>(dock("scenario")).ensureWidgetVisible(&curve, 0, 60);
    saveWindow();
}

TEST_F(Learning, TutorialTry) {
    clickTab("Try it");
    window->resizeDocks({&dock("trial")}, {340}, Qt::Horizontal);
    saveWidget(dock("trial"));
}

} // namespace
} // namespace workaday
