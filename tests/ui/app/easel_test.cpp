#include "city/lookup.h"
#include "support/window_fixture.h"

#include <QQuickItem>
#include <QQuickView>

namespace workaday {
namespace {

struct NotingTool : ViewTool {
    void move(const Pointer& pointer) override { note('m', pointer); }
    void press(const Pointer& pointer) override { note('p', pointer); }
    void release(const Pointer& pointer) override { note('r', pointer); }
    void leave() override { calls += 'l'; }
    void note(char call, const Pointer& pointer) {
        if (!calls.ends_with(call))
            calls += call;
        last = pointer;
    }

    std::string calls;
    Pointer last;
};

class ViewEasel : public Window {
protected:
    void SetUp() override {
        open({"people.count=1"}, {1366, 768});
        document->playback().setPlaying(false);
        document->settle();
        const Street& street = city().streets[StreetId(2)];
        stretch = stretchAt(city(), street.pointAt(0.4 * street.length())).value();
        middle = lerp(stretch.from, stretch.to, 0.5);
        emit document->easel().sightWanted(middle);
        stage().moveCamera([](CameraRig& camera) { camera.orbit(0, 90); });
        view().settleCamera();
    }
    void TearDown() override { document->easel().setTool(nullptr); }

    const City& city() const { return document->moment().world().city(); }
    CityView& view() const { return window->view(); }
    QPoint pixelOf(Vec2 ground) const { return view().pixelOf(ground).value().toPoint(); }
    QQuickItem& item(const char* name) const {
        return find<QQuickItem>(*view().sceneWindow().rootObject(), name);
    }
    QColor colourAt(Vec2 ground) const { return view().picture().pixelColor(pixelOf(ground)); }

    Stretch stretch;
    Vec2 middle;
    NotingTool tool;
};

TEST_F(ViewEasel, AClickSelectsTheStreetThatWasBroughtIntoSight) {
    EXPECT_LT((pixelOf(middle) - view().rect().center()).manhattanLength(), 4);
    QTest::mouseClick(&view(), Qt::LeftButton, {}, pixelOf(middle));
    EXPECT_LT((document->selection().street.value() - middle).length(), 1.5);
    EXPECT_TRUE(stage().property("outline").value<SketchLayer*>()->isShown());
    document->select({});
    EXPECT_FALSE(stage().property("outline").value<SketchLayer*>()->isShown());
}

TEST_F(ViewEasel, UnderAnOverlayAStreetComesBeforeThePeopleOnIt) {
    const auto walker = [&] { return document->moment().person(PersonId(0)); };
    for (Time time = at(1, 7); !walker().situation().isWalking(); time += 5 * kMinute) {
        document->playback().seek(time);
        document->settle();
    }
    const Vec2 point = city().walks.pointOf(walker().spot());
    emit document->easel().sightWanted(point);
    view().settleCamera();
    EXPECT_EQ(stage().pickAt(pixelOf(point)).person, PersonId(0));
    document->easel().show(Easel::Layer::Overlay, std::make_shared<const Sketch>());
    EXPECT_TRUE(stage().pickAt(pixelOf(point)).street);
}

TEST_F(ViewEasel, AToolHasTheLeftButtonAndTheRightStillPans) {
    document->easel().setTool(&tool);
    const QVector3D eye = stage().eye();
    const Building& building = *std::ranges::min_element(city().buildings, {}, [&](const Building& one) {
        return (one.footprint.centre() - middle).length();
    });
    drag(view(), pixelOf(middle), pixelOf(building.footprint.centre()));
    view().settleCamera();
    EXPECT_TRUE(tool.calls.ends_with("pmr")) << tool.calls;
    EXPECT_LT((tool.last.ground - building.footprint.centre()).length(), 2 * tool.last.metresPerPixel);
    EXPECT_EQ(tool.last.place, building.place);
    EXPECT_EQ(document->selection(), Selection{});
    EXPECT_EQ(stage().eye(), eye);
    EXPECT_EQ(view().sceneWindow().cursor().shape(), Qt::CrossCursor);

    QTest::mousePress(&view(), Qt::RightButton, {}, {200, 200});
    QTest::mouseMove(&view(), {260, 200});
    QTest::mouseRelease(&view(), Qt::RightButton, {}, {260, 200});
    view().settleCamera();
    EXPECT_GT((stage().eye() - eye).length(), 5);
    EXPECT_EQ(std::ranges::count(tool.calls, 'p'), 1);
}

TEST_F(ViewEasel, SketchesAreDrawnUnlitWithThePreviewOnTop) {
    // So many that a worker makes them.
    Sketch overlay{.title = "Flow", .keys = {{"Many", Qt::red, 4}}};
    overlay.strokes.assign(5000, {{-900, 0}, {-900, 1}, 1, Qt::green});
    overlay.strokes.push_back({stretch.from, stretch.to, 6, Qt::red});
    document->easel().show(Easel::Layer::Overlay, std::make_shared<const Sketch>(overlay));
    ASSERT_TRUE(eventually([&] { return item("sketchKey").isVisible(); }));
    EXPECT_EQ(colourAt(middle), QColor(Qt::red));

    document->easel().setTool(&tool);
    const Sketch preview{.boxes = {{Rect::around(middle, {12, 12}), 0, QColor(0, 0, 255, 128)}},
                         .note = "<b>No</b>"};
    document->easel().show(Easel::Layer::Preview, std::make_shared<const Sketch>(preview));
    const QColor blend = colourAt(middle);
    EXPECT_NEAR(blend.red(), 127, 3);
    EXPECT_NEAR(blend.blue(), 128, 3);
    const QPoint corner = view().rect().bottomRight() - QPoint(5, 5);
    QTest::mouseMove(&view().sceneWindow(), corner);
    const QQuickItem& note = item("pointerNote");
    ASSERT_TRUE(eventually([&] { return note.isVisible() && note.x() > corner.x() / 2.0; }));
    EXPECT_TRUE(QRectF(view().rect()).contains(QRectF(note.position(), note.size())));

    document->easel().show(Easel::Layer::Overlay, nullptr);
    document->easel().show(Easel::Layer::Preview, nullptr);
    EXPECT_FALSE(item("sketchKey").isVisible());
    EXPECT_FALSE(note.isVisible());
    EXPECT_NE(colourAt(middle), blend);
}

} // namespace
} // namespace workaday
