// The pictures of the Edit workspace: a street of the island is closed in the morning rush.
#include "city/lookup.h"
#include "pictures/studio.h"
#include "ui/document/easel.h"
#include "ui/document/errand.h"
#include "ui/panels/flow/flow_panel.h"

#include <QQuickView>

#include <fmt/format.h>

namespace workaday {
namespace {

class Closing : public Studio {
protected:
    void closeStreet(const char* overlay) {
        showExample("island", at(1, 9));
        clickTab("Edit");
        action("flowDriving").trigger();
        action(overlay).trigger();
        awaitFlows();
        closed = mainStreetNear({0, 0});
        document->revise("Close a street", [&](Scenario& scenario) {
            scenario.cityEdits.push_back(
                readCityEdit(fmt::format("close street at {:.0f},{:.0f}", closed.x, closed.y)));
        });
        await([&] { return !document->moment().world().scenario().cityEdits.empty(); });
        awaitFlows();
        lookAt(closed);
    }
    void awaitFlows() const {
        settle();
        await([&] { return find<FlowPanel>(*window).watch().isSteady(); });
    }
    /// The middles of the stretches between junctions, the nearest to the point first.
    std::vector<Vec2> stretchesNear(Vec2 point) const {
        std::vector<Vec2> middles;
        for (const Street& street : city().streets) {
            for (double along = 10; along < street.length(); along += 20) {
                const std::optional<Stretch> stretch = stretchAt(city(), street.pointAt(along));
                if (stretch && std::ranges::find(middles, stretch->middle()) == middles.end())
                    middles.push_back(stretch->middle());
            }
        }
        std::ranges::stable_sort(middles, {}, [&](Vec2 middle) { return (middle - point).length(); });
        return middles;
    }
    Vec2 mainStreetNear(Vec2 point) const {
        for (const Vec2 middle : stretchesNear(point))
            if (city().streets[stretchAt(city(), middle).value().street].isMain)
                return middle;
        throw std::logic_error("the island has no main street");
    }
    /// Moves the pointer there.
    QString noteAt(Vec2 ground) const {
        const QPointF pixel = window->view().pixelOf(ground).value();
        QMouseEvent move(QEvent::MouseMove, pixel, window->view().mapToGlobal(pixel), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&window->view().sceneWindow(), &move);
        Errand::settleAllOf(*window);
        const auto& sketch = document->easel().sketch(Easel::Layer::Preview);
        return sketch ? sketch->note : QString();
    }

    Vec2 closed;
};

TEST_F(Closing, Building) {
    closeStreet("overlayFlow");
    action("removeTool").trigger();
    moveCamera(0, 25, 4);
    for (const Vec2 middle : stretchesNear(closed)) {
        if (!noteAt(middle).contains("cut off"))
            continue;
        lookAt((closed + middle) * 0.5);
        moveCamera(0, 0, 1.7F);
        ASSERT_TRUE(noteAt(middle).contains("cut off"));
        return saveWindow();
    }
    FAIL() << "no street in sight would cut a place off";
}

TEST_F(Closing, Flows) {
    closeStreet("overlayChange");
    moveCamera(0, 25, 2.2F);
    document->select({.street = closed});
    saveWindow();
}

} // namespace
} // namespace workaday
