// The pictures of a real map. The repository has none, so WORKADAY_MAP names an OpenStreetMap extract.
#include "citygen/map/suggestion.h"
#include "pictures/studio.h"
#include "ui/app/maps/map_dialog.h"

namespace workaday {
namespace {

class Mapping : public Studio {
protected:
    void SetUp() override {
        if (extract.empty())
            GTEST_SKIP()
                << "This picture is kept as it is. To take it, set WORKADAY_MAP to an OpenStreetMap extract.";
    }

    /// The building with the most others close by, which is in the town's heart.
    const Building& busiestBuilding() const {
        return *std::ranges::max_element(city().buildings, {}, [&](const Building& building) {
            return std::ranges::count_if(city().buildings, [&](const Building& other) {
                return (other.footprint.centre() - building.footprint.centre()).length() < 150;
            });
        });
    }

    std::string extract = qEnvironmentVariable("WORKADAY_MAP").toStdString();
};

TEST_F(Mapping, Map) {
    show(startOnMap(extract, {{"people.count=3000"}}).scenario, at(1, 10));
    for (const char* name : {"knobs", "scenario", "trial", "charts", "log", "inspector"})
        dock(name).close();
    lookAt(busiestBuilding().footprint.centre());
    moveCamera(0, -15, 1.6F);
    saveWindow();
}

TEST_F(Mapping, Import) {
    showExample("town", at(1, 6));
    MapDialog dialog(scenarioForMap(extract), MapDialog::Purpose::Import, *window);
    dialog.show();
    saveWidget(dialog, "jpg");
}

} // namespace
} // namespace workaday
