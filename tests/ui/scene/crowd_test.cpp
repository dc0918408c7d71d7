#include "sim/run.h"
#include "support/scenes.h"
#include "ui/scene/sidestep.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

double distanceToWalks(Vec2 point, const WalkGraph& walks) {
    double nearest = 1e9;
    for (const Edge& edge : walks.edges)
        nearest = std::min(
            nearest,
            (Rect::spanning(walks.nodes[edge.a], walks.nodes[edge.b]).nearestTo(point) - point).length());
    return nearest;
}

TEST(Crowd, IsDrawnOnPavementsCrossingsAndParksHoweverHardPeopleAvoidEachOther) {
    workaday::Run run(town({"people.count=600"}));
    run.advanceTo(at(2, 0));
    Crowd crowd(run.engine().world());
    for (const Time time : {at(1, 8, 50), at(1, 9, 3), at(1, 13), at(1, 19)}) {
        const Moment moment = run.record().momentAt(time);
        const City& city = moment.world().city();
        std::vector<Figure> figures = crowd.arrange(moment);
        stepAside(figures, 1);
        for (const Figure& figure : figures) {
            const auto ground = std::ranges::find_if(
                city.places, [&](const Place& place) { return place.grounds.contains(figure.position); });
            if (ground == city.places.end())
                EXPECT_LE(distanceToWalks(figure.position, city.walks), figure.isWalking ? 1.5 : 2.0);
            else
                EXPECT_FALSE(ground->building);

            const Situation& situation = moment.situationOf(figure.person);
            const Place& place = city.places[situation.place];
            const double fromSpot =
                (figure.position - city.walks.pointOf(moment.person(figure.person).spot())).length();
            if (!figure.isWalking) {
                EXPECT_TRUE(place.building ? fromSpot < 13 : place.grounds.contains(figure.position));
            } else if (std::abs(situation.shareWalkedAt(time) - 0.5) < 0.3) {
                EXPECT_LT(fromSpot, 1.6);
            }
        }
    }
}

TEST(Crowd, NobodyJumpsOnSettingOffOrArriving) {
    workaday::Run run(town({"people.count=40", "people.head=random"}));
    run.advanceTo(at(1, 14));
    Crowd crowd(run.engine().world());
    Moment moment = run.record().momentAt(at(1, 6));
    std::vector<Figure> before = crowd.arrange(moment);
    while (moment.time() < at(1, 14)) {
        run.record().seek(moment, moment.time() + kSecond);
        const std::vector<Figure> after = crowd.arrange(moment);
        for (std::size_t person = 0; person < after.size(); ++person)
            ASSERT_LT((after[person].position - before[person].position).length(), 2);
        before = after;
    }
}

TEST(Sidestep, WalkersOnACollisionCoursePassWiderTheHarderTheyAvoid) {
    const auto closestApproach = [](double avoidance) {
        double closest = 1e9;
        for (double x = -6; x <= 6; x += 0.05) {
            std::vector<Figure> pair{{PersonId(0), {x, 0}, {1, 0}, true, 1.15},
                                     {PersonId(1), {-x, 0}, {-1, 0}, true, 1.15}};
            stepAside(pair, avoidance);
            closest = std::min(closest, (pair[0].position - pair[1].position).length());
        }
        return closest;
    };
    EXPECT_LT(closestApproach(0), 0.01);
    EXPECT_GT(closestApproach(0.5), 0.8);
    EXPECT_GT(closestApproach(1), 1.6);
}

} // namespace
} // namespace workaday
