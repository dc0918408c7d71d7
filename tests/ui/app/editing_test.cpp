#include "base/text_file.h"
#include "scenario/reader.h"
#include "support/window_fixture.h"
#include "ui/panels/scenario/parameter_row.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QQuickView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace workaday {
namespace {

class Editing : public Window {
protected:
    void SetUp() override {
        open({}, {1366, 768});
        dock("scenario").raise();
    }

    ParameterRow& search(const QString& key) const {
        auto& field = find<QLineEdit>(dock("scenario"));
        field.clear();
        QTest::keyClicks(&field, key);
        QCoreApplication::processEvents();
        return find<ParameterRow>(dock("scenario"), "row:" + key);
    }
    void type(const QString& key, const QString& number) const {
        auto& field = find<QDoubleSpinBox>(search(key));
        field.setFocus(Qt::TabFocusReason);
        field.selectAll();
        QTest::keyClicks(&field, number);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    void pressControl(Qt::Key key, Qt::KeyboardModifiers more = {}) const {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        QTest::keyClick(window->focusWidget(), key, Qt::ControlModifier | more);
    }

    /// Answers the next dialog of that type to open, and notes that it has.
    template <typename Dialog>
    void whenAsked(const std::function<void(Dialog&)>& answer) {
        isAnswered = false;
        auto* timer = new QTimer(window.get());
        QObject::connect(timer, &QTimer::timeout, [=, this] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                answer(*dialog);
                isAnswered = true;
            }
        });
        timer->start(10);
    }
    void answerWith(QMessageBox::StandardButton button) {
        whenAsked<QMessageBox>([=, this](QMessageBox& box) {
            lastMessage = box.text();
            box.button(button)->click();
        });
    }
    void drop(const std::string& path) const {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window->view().sceneWindow(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QDropEvent release({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window->view().sceneWindow(), &release);
    }
    void dropAndWait(const std::string& path) const {
        drop(path);
        ASSERT_TRUE(eventually([&] { return document->moment().world().scenario() == loadScenario(path); }));
    }

    bool isAnswered = false;
    QString lastMessage;
};

TEST_F(Editing, TheDockHoldsEveryParameterAndTheSearchNarrowsThem) {
    const auto shown = [&] {
        return std::ranges::count_if(dock("scenario").findChildren<ParameterRow*>(), &QWidget::isVisible);
    };
    EXPECT_EQ(shown(), 0);
    QTest::mouseClick(&find<QToolButton>(dock("scenario"), "section:needs.hunger"), Qt::LeftButton);
    EXPECT_EQ(shown(), 10);
    EXPECT_TRUE(search("needs.social.relief").isVisible());
    EXPECT_EQ(shown(), 1);

    find<QLineEdit>(dock("scenario")).setText("e"); // in every help
    for (const Key& key : keysOf(town())) {
        const QString name = "row:" + QString::fromStdString(formatKey(key));
        if (key.front() == "experiment" || key.front() == "fit")
            EXPECT_EQ(dock("scenario").findChild<ParameterRow*>(name), nullptr); // they have their own docks
        else
            EXPECT_FALSE(find<ParameterRow>(dock("scenario"), name).isHidden());
    }
}

TEST_F(Editing, ADragIsOneStepThatAppliesLiveAndCanBeUndoneOrReset) {
    seekAndWait(*document, at(1, 12));
    ParameterRow& row = search("needs.hunger.threshold");
    auto& slider = find<QSlider>(row);
    auto& reset = find<QToolButton>(row);
    EXPECT_FALSE(reset.isVisible());
    drag(slider, {slider.width() * 58 / 100, slider.height() / 2}, {0, slider.height() / 2});
    const auto threshold = [&] { return document->moment().world().scenario().needs[NeedId(1)].threshold; };
    ASSERT_TRUE(eventually([&] { return threshold() == 0; }));
    EXPECT_EQ(clock(), "Day 1, 12:00");
    EXPECT_EQ(document->record().inputTimesBetween(at(1, 0), at(2, 0)).back(), at(1, 12));
    EXPECT_EQ(document->undoStack().count(), 1);
    EXPECT_TRUE(window->isWindowModified());

    pressControl(Qt::Key_Z);
    ASSERT_TRUE(eventually([&] { return threshold() == 0.6; }));
    EXPECT_FALSE(window->isWindowModified());
    pressControl(Qt::Key_Z, Qt::ShiftModifier);
    EXPECT_EQ(find<QDoubleSpinBox>(row).value(), 0);
    QTest::mouseClick(&reset, Qt::LeftButton);
    EXPECT_EQ(document->scenario(), town());
}

TEST_F(Editing, AValueThatDoesNotFitTheOthersIsRefusedBesideItsField) {
    type("city.ring_reach", "0.1");
    const ParameterRow& row = find<ParameterRow>(dock("scenario"), "row:city.ring_reach");
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(find<QDoubleSpinBox>(row).value(), 0.62);
    EXPECT_TRUE(std::ranges::any_of(row.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().contains("at least city.centre_reach (0.38)");
    }));
}

TEST_F(Editing, EnterOrSpaceChoosesFromAnOpenList) {
    auto& list = find<QComboBox>(search("people.head"));
    for (const auto& [key, head] :
         {std::pair(Qt::Key_Return, HeadKind::Timetable), {Qt::Key_Space, HeadKind::Random}}) {
        list.setFocus();
        list.showPopup();
        QTest::keyClick(list.view(), Qt::Key_Down);
        QTest::keyClick(list.view(), key);
        EXPECT_TRUE(eventually([&] { return !list.view()->isVisible(); }));
        EXPECT_EQ(document->scenario().people.head, head);
    }
    EXPECT_FALSE(document->playback().isPlaying());
}

TEST_F(Editing, ANumberTakesEitherDecimalMarkAndAnHourTakesMinutes) {
    type("needs.hunger.growth", "0,09");
    type("people.count", "1,000");
    type("needs.hunger.hours", "8:30");
    EXPECT_EQ(document->scenario(),
              town({"needs.hunger.growth=0.09", "people.count=1000", "needs.hunger.hours=[8.5, 24]"}));

    type("timetable.lunch.at", "12:20");
    EXPECT_EQ(Wording::clock(Time(clockHour(document->scenario().timetable[AppointmentId(1)].at))), "12:20");
    EXPECT_EQ(find<QDoubleSpinBox>(search("timetable.lunch.at")).text(), "12:20");

    find<QDoubleSpinBox>(search("needs.social.growth")).setLocale(QLocale::German);
    type("needs.social.growth", "0.125");
    EXPECT_EQ(document->scenario().needs[NeedId(2)].growth, 0.125);
}

TEST_F(Editing, AWrongNumberIsRefusedWholeWithTheRange) {
    for (const auto& [key, typed] : {std::pair("needs.hunger.threshold", "1.5"),
                                     {"needs.hunger.threshold", "-0.2"},
                                     {"needs.hunger.growth", "0:30"},
                                     {"needs.hunger.growth", "1x2"},
                                     {"people.count", "2.5"},
                                     {"needs.hunger.hours", "25:00"}}) {
        type(key, typed);
        EXPECT_EQ(document->scenario(), town()) << typed;
        const auto& trouble =
            find<QLabel>(find<ParameterRow>(dock("scenario"), QString("row:") + key), "trouble");
        EXPECT_TRUE(trouble.isVisible() && trouble.text().contains("from 0 to"))
            << trouble.text().toStdString();
    }
}

TEST_F(Editing, ASearchStartsAtTheTopAndMarksWhatHasNoEffect) {
    QScrollBar& bar = *find<QScrollArea>(dock("scenario")).verticalScrollBar();
    QCoreApplication::processEvents();
    bar.setValue(200);
    find<QLineEdit>(dock("scenario")).setText("urgency");
    EXPECT_EQ(bar.value(), 0);
    EXPECT_TRUE(std::ranges::any_of(
        search("considerations.urgency.points").findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith("It has no effect while “Curve” is");
        }));
}

TEST_F(Editing, UndoWorksFromTheFieldThatWasJustTypedIn) {
    type("people.count", "40");
    EXPECT_EQ(document->scenario().people.count, 40);
    pressControl(Qt::Key_Z);
    EXPECT_EQ(document->scenario().people.count, 300);
}

TEST_F(Editing, ClosingAsksAboutUnsavedWorkAndASavedFileReadsBackTheSame) {
    type("needs.hunger.growth", "0.2");
    answerWith(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_EQ(lastMessage, "Save your changes to town?");

    whenAsked<QFileDialog>([&](QFileDialog& dialog) {
        find<QLineEdit>(dialog, "fileNameEdit").setText(QString::fromStdString(folder.pathOf("mine")));
        static_cast<QDialog&>(dialog).accept();
    });
    pressControl(Qt::Key_S);
    EXPECT_EQ(loadScenario(folder.pathOf("mine.workaday.toml")), town({"needs.hunger.growth=0.2"}));
    EXPECT_EQ(window->windowTitle(), "mine.workaday.toml[*] — Workaday");
    EXPECT_EQ(remembered.value("recentFiles").toStringList().size(), 1);
    EXPECT_TRUE(window->close());
}

TEST_F(Editing, ADroppedScenarioBringsItsOwnNeedsAndKeepsItsCommentsWhenSaved) {
    const std::string text = "# Thirsty\nneeds.fatigue.removed = true\nactivities.drink = {}\n"
                             "[needs.thirst]\nactivity = 'drink'\ngrowth = 0.1 # a guess\n";
    const std::string path = folder.write("thirst.toml", text);
    dropAndWait(path);
    EXPECT_EQ(rowsOf("overseer").model()->headerData(6, Qt::Horizontal).toString(), "thirst");
    EXPECT_GT(find<QComboBox>(dock("overseer")).findText("drink"), 0);
    EXPECT_EQ(chart("meanNeeds").key.back().name, "thirst");
    EXPECT_FALSE(window->findChild<QCheckBox*>("needs.fatigue.enabled"));

    type("needs.thirst.growth", "0.25");
    pressControl(Qt::Key_S);
    EXPECT_EQ(QString::fromStdString(readTextFile(path, 1000)),
              QString::fromStdString(text).replace("0.1", "0.25"));
}

TEST_F(Editing, SavingWritesWhatTheFieldsShow) {
    const std::string path = folder.write("typed.toml", "places.park.names = ['Smith, \"Jones\"']\n");
    dropAndWait(path);
    QTest::keyClick(&find<QDoubleSpinBox>(search("needs.social.growth")), Qt::Key_Up);
    auto& names = find<QLineEdit>(search("places.park.names"));
    names.setFocus();
    names.end(false);
    QTest::keyClicks(&names, ", Yard"); // with no Enter
    pressControl(Qt::Key_S);
    EXPECT_EQ(readTextFile(path, 1000),
              "places.park.names = [\"Smith, \\\"Jones\\\"\", \"Yard\"]\n\n[needs.social]\ngrowth = 0.06\n");
}

TEST_F(Editing, ABadFileOrAFailedSaveLeavesTheOpenScenarioUntouched) {
    answerWith(QMessageBox::Ok);
    drop(folder.write("bad.toml", "[people]\ncuont = 5\n"));
    ASSERT_TRUE(eventually([&] { return isAnswered; }));
    EXPECT_TRUE(lastMessage.contains("bad.toml:2: people.cuont: unknown key; did you mean people.count?"));
    EXPECT_EQ(document->scenario(), town());

    std::filesystem::create_directory(folder.pathOf("gone"));
    dropAndWait(folder.write("gone/city.toml", "seed = 2\n"));
    type("people.count", "40");
    std::filesystem::remove_all(folder.pathOf("gone"));
    answerWith(QMessageBox::Ok);
    pressControl(Qt::Key_S);
    ASSERT_TRUE(eventually([&] { return isAnswered; }));
    EXPECT_TRUE(lastMessage.contains("city.toml: cannot be written: "));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Editing, AChangeMadeByAnotherProgramIsOffered) {
    dropAndWait(folder.write("shared.toml", "seed = 2\n"));
    for (const auto& [answer, seed] : {std::pair(QMessageBox::No, 2), {QMessageBox::Yes, 4}}) {
        answerWith(answer);
        folder.write("shared.toml", answer == QMessageBox::No ? "seed = 3\n" : "seed = 4\n");
        ASSERT_TRUE(eventually([&] { return isAnswered; }));
        EXPECT_TRUE(lastMessage.startsWith("Another program has changed shared.toml."));
        EXPECT_EQ(document->scenario().seed, seed);
        EXPECT_EQ(window->isWindowModified(), answer == QMessageBox::No);
    }
}

} // namespace
} // namespace workaday
