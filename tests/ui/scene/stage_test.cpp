#include "support/scenes.h"
#include "support/waiting.h"
#include "ui/scene/stage.h"

#include <QEventLoop>

namespace workaday {
namespace {

class Staging : public testing::Test {
protected:
    Staging() { stage.attach(document); }

    /// Returns as the run starts, before the event loop can hand over its city.
    void restartWith(const std::vector<std::string>& settings) {
        QEventLoop loop;
        QObject::connect(&document, &Document::runStarted, &loop, [&] {
            wasBuilding = stage.isBuilding();
            peopleAtStart = stage.crowd().figures().size();
            loop.quit();
        });
        document.replace(town(settings));
        loop.exec();
    }
    static QByteArray buildingsOf(const Stage& shown) {
        std::vector<QByteArray> meshes;
        for (const QObject* chunk : shown.city().chunks())
            if (chunk->property("isUsed").toBool())
                meshes.push_back(chunk->property("buildings").value<QQuick3DGeometry*>()->vertexData());
        std::ranges::sort(meshes);
        return QByteArrayList(meshes.begin(), meshes.end()).join();
    }
    bool showsItsCity() {
        Stage fresh;
        fresh.attach(document);
        return buildingsOf(stage) == buildingsOf(fresh) &&
               stage.crowd().figures().size() == fresh.crowd().figures().size();
    }

    Document document{town()};
    Stage stage;
    bool wasBuilding = false;
    std::size_t peopleAtStart = 0;
};

TEST_F(Staging, TheOldCityStaysWithNobodyInItUntilTheNewOneIsBuilt) {
    ASSERT_EQ(stage.crowd().figures().size(), 300);
    const QByteArray old = buildingsOf(stage);
    restartWith({"city.blocks=20", "people.count=500"});
    ASSERT_TRUE(stage.isBuilding());
    EXPECT_EQ(peopleAtStart, 0);
    EXPECT_TRUE(buildingsOf(stage) == old);
    EXPECT_EQ(stage.pickAt({400, 300}), Selection{});

    // Neither is in the city that is shown.
    document.select({.place = PlaceId(document.moment().world().city().places.size() - 1)});
    emit document.scenarioChanged();
    document.select(Selection::following(PersonId(499)));
    emit document.scenarioChanged();
    ASSERT_TRUE(eventually([&] { return !stage.isBuilding(); }));
    EXPECT_TRUE(showsItsCity());
}

TEST_F(Staging, ANewerCityCancelsAnOlderAndSettlingWaitsForIt) {
    restartWith({"city.blocks=20"});
    restartWith({"city.blocks=4"});
    stage.settleCamera();
    EXPECT_FALSE(stage.isBuilding());
    QCoreApplication::processEvents();
    EXPECT_TRUE(showsItsCity());
}

TEST_F(Staging, TheSameCityIsNotBuiltAgain) {
    restartWith({"people.count=40"});
    EXPECT_FALSE(wasBuilding);
    EXPECT_EQ(peopleAtStart, 40);

    restartWith({"city.blocks=20"});
    restartWith({});
    stage.settleCamera();
    EXPECT_TRUE(showsItsCity());
}

} // namespace
} // namespace workaday
