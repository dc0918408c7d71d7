#include "support/export_fixture.h"
#include "ui/document/easel.h"
#include "ui/panels/flow/flow_panel.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTableWidget>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Everyone commutes between the south and the north of a ring with a cross in it, up its middle. At half of
/// the trips in the peak hour, that makes as many trips an hour as there are people.
std::vector<std::string> commuters(int people, const std::string& carShare) {
    const std::string edits =
        "city.edits=['draw street from 0,-200 to 0,200', 'draw street from -200,0 to 200,0', "
        "'build home from -20,-110 to -10,-100', 'build office from -30,182 to -20,192']";
    return {"city.kind=land",
            "city.blocks=4",
            "city.block_size=93",
            "people.count=" + std::to_string(people),
            "people.walk_speed=1",
            "people.car_share=" + carShare,
            "flow.peak_share=0.5",
            "traffic.minor_speed=50",
            edits};
}

class Flows : public Exporting {
protected:
    /// The panel is alone, and hidden.
    void begin(const std::vector<std::string>& settings) {
        document = std::make_unique<Document>(town(settings));
        panel = std::make_unique<FlowPanel>(*document);
    }
    void choose(const char* name) const {
        find<QAction>(*panel, name).trigger();
        settle();
    }
    void settle() const {
        ASSERT_TRUE(eventually([&] { return panel->watch().isSteady(); }));
    }
    void edit(const char* text) const {
        const std::shared_ptr<const City> before = document->moment().world().cities().now;
        document->revise("Edit",
                         [&](Scenario& scenario) { scenario.cityEdits.push_back(readCityEdit(text)); });
        ASSERT_TRUE(eventually([&] { return document->moment().world().cities().now != before; }));
        ASSERT_THAT(document->moment().world().city().works.misfits, testing::IsEmpty());
    }
    const std::shared_ptr<const Sketch>& overlay() const {
        return document->easel().sketch(Easel::Layer::Overlay);
    }
    /// The topmost within a street's width of the point; invalid if there is none.
    QColor colourNear(Vec2 point) const {
        QColor colour;
        for (const Sketch::Stroke& stroke : overlay()->strokes)
            if (distanceToLine(point, stroke.from, stroke.to) < 12)
                colour = stroke.colour;
        return colour;
    }
    QStringList legend() const {
        QStringList labels;
        for (const Sketch::Key& key : overlay()->keys)
            labels.append(key.label);
        return labels;
    }
    QString cell(int row, int column) const { return find<QTableWidget>(*panel).item(row, column)->text(); }
    void selectStreetAndCount(Vec2 point) const {
        document->select({.street = point});
        Errand::settleAllOf(*panel);
    }

    std::unique_ptr<FlowPanel> panel;
};

TEST_F(Flows, RunOnlyWhileAnOverlayOrThePanelIsShown) {
    begin(commuters(200, "0"));
    EXPECT_FALSE(panel->watch().estimate());
    choose("overlayFlow");
    EXPECT_EQ(overlay()->title, "People an hour, at the peak");
    EXPECT_TRUE(colourNear({0, 100}).isValid());
    EXPECT_FALSE(colourNear({100, 0}).isValid());

    find<QAction>(*panel, "overlayNone").trigger();
    EXPECT_FALSE(overlay());
    EXPECT_FALSE(panel->watch().estimate());
    panel->show();
    settle();
    EXPECT_FALSE(overlay());
    EXPECT_THAT(find<QLabel>(*panel, "flowState").text().toStdString(), HasSubstr("Steady"));
    panel->hide();
    EXPECT_FALSE(panel->watch().estimate());
}

TEST_F(Flows, FeedNothingBack) {
    const auto hashAtNoonWith = [&](const char* choice) {
        panel.reset();
        begin(commuters(200, "0.5"));
        const std::uint64_t first = document->record().endMark().hash;
        find<QAction>(*panel, choice).trigger();
        for (const int hour : {8, 10, 12}) {
            EXPECT_TRUE(eventually(
                [&] { return choice == std::string("overlayNone") || panel->watch().isSteady(); }));
            seekAndWait(*document, at(1, hour));
        }
        EXPECT_NE(document->record().endMark().hash, first);
        return document->record().endMark().hash;
    };
    const std::uint64_t unwatched = hashAtNoonWith("overlayNone");
    EXPECT_FALSE(overlay());
    EXPECT_EQ(hashAtNoonWith("overlayFlow"), unwatched);
    EXPECT_TRUE(overlay());
}

TEST_F(Flows, MoveRoundAClosedStreetOnTheSameScaleAndComeBackWithTheSeek) {
    begin(commuters(200, "0"));
    seekAndWait(*document, document->record().start() + kMinute);
    choose("overlayFlow");
    const QStringList scale = legend();
    const QColor busy = colourNear({0, 100});
    edit("remove street at 0,100");
    edit("draw street from -100,0 to -100,200");
    settle();
    EXPECT_EQ(colourNear({-100, 100}), busy);
    EXPECT_FALSE(colourNear({0, 50}).isValid());
    EXPECT_EQ(legend(), scale);

    seekAndWait(*document, document->record().start());
    settle();
    EXPECT_EQ(colourNear({0, 50}), busy);
    EXPECT_FALSE(colourNear({-100, 100}).isValid());
}

TEST_F(Flows, ShowTheChangeOfTheLastEditEvenIfNobodyWatchedIt) {
    begin(commuters(200, "1"));
    find<QAction>(*panel, "flowDriving").trigger();
    edit("close road at 0,100");
    choose("overlayChange");
    EXPECT_EQ(overlay()->title, "Change in vehicles an hour");
    EXPECT_GT(colourNear({0, 100}).blue(), colourNear({0, 100}).red() + 50);
    const QColor round = colourNear({-100, 0}).isValid() ? colourNear({-100, 0}) : colourNear({100, 0});
    EXPECT_GT(round.red(), round.blue() + 50);
}

TEST_F(Flows, SeeNoChangeInWhatAnEditOnlySplits) {
    for (const auto& [carShare, mode, spur] :
         {std::tuple("0", "flowWalking", "draw footpath from -5,80 to -40,80"),
          {"1", "flowDriving", "draw street from 0,80 to 100,80"}}) {
        panel.reset();
        begin(commuters(200, carShare));
        find<QAction>(*panel, mode).trigger();
        choose("overlayChange");
        EXPECT_EQ(overlay()->title, "No edit to compare with yet");
        const LinkFlows before = panel->watch().estimate()->flows;
        std::size_t mostStrokes = 0;
        const QObject listener;
        QObject::connect(&document->easel(), &Easel::sketchChanged, &listener,
                         [&] { mostStrokes = std::max(mostStrokes, overlay()->strokes.size()); });
        edit(spur);
        settle();
        const FlowMode used = panel->watch().choice().mode;
        EXPECT_GT(differenceOf(panel->watch().estimate()->flows[used], before[used]), 0.1) << mode;
        EXPECT_THAT(overlay()->title.toStdString(), HasSubstr("Change in"));
        EXPECT_EQ(mostStrokes, 0U) << mode;
    }
}

TEST_F(Flows, ColourCongestionByFlowOverCapacity) {
    begin(commuters(200, "0"));
    choose("overlayCongestion");
    const double capacity = 600 * document->moment().world().city().pavementWidth;
    document->edit({{"people", "count"}, std::round(capacity / 2)});
    ASSERT_TRUE(eventually([&] { return !document->playback().isRestarting(); }));
    settle();
    ASSERT_THAT(legend(), ElementsAre("100 % or more", "75 %", "50 %", "25 %", "0 %"));
    EXPECT_EQ(colourNear({0, 100}), overlay()->keys[2].colour);
}

TEST_F(Flows, ShowTheWalkToTheNearestPlaceOfAKind) {
    begin(commuters(10, "0"));
    find<QComboBox>(*panel, "flowKind").setCurrentText("office");
    choose("overlayWalkingTime");
    EXPECT_EQ(overlay()->title, "Walk to the nearest office");
    // The farthest corner is some ten minutes off, and the end of this street six.
    ASSERT_THAT(legend(), ElementsAre("0 min", "5 min", "10 min", "15 min", "20 min or more"));
    const auto nearestKeyTo = [&](Vec2 point) {
        const auto apart = [&](const Sketch::Key& key) {
            return std::abs(qGray(key.colour.rgb()) - qGray(colourNear(point).rgb()));
        };
        return std::ranges::min(overlay()->keys, {}, apart).label;
    };
    EXPECT_EQ(nearestKeyTo({0, 160}), "0 min");
    EXPECT_EQ(nearestKeyTo({0, -135}), "5 min");
    EXPECT_EQ(nearestKeyTo({-200, -150}), "10 min");

    find<QComboBox>(*panel, "flowKind").setCurrentText("restaurant");
    settle();
    EXPECT_EQ(overlay()->title, "The city has no restaurant");
}

TEST_F(Flows, OfferDrivingOnlyWithRoads) {
    begin(commuters(10, "1"));
    panel->show();
    choose("flowDriving");
    EXPECT_FALSE(find<QLabel>(*panel, "flowNoRoads").isVisible());
    document->replace(town());
    ASSERT_TRUE(eventually([&] { return !document->playback().isRestarting(); }));
    EXPECT_FALSE(find<QAction>(*panel, "flowDriving").isEnabled());
    EXPECT_TRUE(find<QAction>(*panel, "flowWalking").isChecked());
    EXPECT_TRUE(find<QLabel>(*panel, "flowNoRoads").isVisible());
}

TEST_F(Flows, SettleAtTheHalfLifeOfTheKnob) {
    begin(commuters(200, "0"));
    panel->show();
    find<QDoubleSpinBox>(*panel, "flow.half_life").setValue(1);
    ASSERT_TRUE(eventually([&] { return document->moment().world().scenario().flow.halfLife == 1; }));
    EXPECT_EQ(document->undoStack().count(), 1);
    settle();
    edit("close street at 0,100");
    settle();
    const std::vector<double>& changes = find<Plot>(*panel).content().table.columns.at(1).numbers;
    EXPECT_NEAR(changes.back() / changes.at(changes.size() - 2), 0.5, 0.05);
}

/// Everyone passes it once on the way to work, and nobody is back by then.
TEST_F(Flows, CountEveryCommuterOnTheSelectedStreet) {
    for (const bool isByCar : {false, true}) {
        panel.reset();
        std::vector<std::string> settings = commuters(60, isByCar ? "1" : "0");
        settings.insert(settings.end(),
                        {"people.head=timetable", "places.office.parking=100", "traffic.through=0"});
        begin(settings);
        panel->show();
        settle();
        EXPECT_EQ(find<QLabel>(*panel, "streetName").text(), "No street is selected");
        std::array<int, 3> counted{};
        for (const int hour : {8, 9, 10}) {
            seekAndWait(*document, at(1, hour));
            selectStreetAndCount({0, 60});
            for (int row = 0; row < (isByCar ? 3 : 1); ++row)
                counted.at(static_cast<std::size_t>(row)) += cell(row, 2).toInt();
        }
        EXPECT_THAT(find<QLabel>(*panel, "streetNote").text().toStdString(),
                    HasSubstr("Day 1, 09:00 to 10:00"));
        EXPECT_THAT(counted, ElementsAre(isByCar ? 0 : 60, isByCar ? 60 : 0, 0));
        EXPECT_EQ(cell(0, 1), isByCar ? "0" : "60");
        if (isByCar) {
            EXPECT_EQ(cell(1, 0), "Vehicles north");
            EXPECT_EQ(cell(1, 1), "30");
        }
    }
}

TEST_F(Flows, AreExportedAsCsv) {
    open(commuters(240, "0"));
    action("overlayFlow").trigger();
    ASSERT_TRUE(eventually([&] { return find<FlowPanel>(*window).watch().isSteady(); }));
    double across = 0;
    for (const CsvRow& row : readCsv(exportTo("exportFlows", "flows.csv")))
        if ((numberIn(row, "from_y") - 100.5) * (numberIn(row, "to_y") - 100.5) < 0)
            across += numberIn(row, "flow_per_hour");
    EXPECT_NEAR(across, 240, 0.02);
}

} // namespace
} // namespace workaday
