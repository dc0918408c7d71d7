#include "sim/run.h"
#include "support/scenes.h"
#include "ui/scene/people/crowd.h"
#include "ui/scene/people/density_map.h"
#include "ui/scene/people/sidestep.h"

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

std::vector<Figure> everyoneAt(const Moment& moment, const Record& record, Crowd& crowd) {
    crowd.follow(record, moment);
    std::vector<Figure> figures;
    for (const PersonId person : moment.everyone())
        figures.push_back(crowd.figureOf(person, moment));
    return figures;
}

std::map<PersonId, Vec2> positionsOf(const std::vector<Figure>& figures) {
    std::map<PersonId, Vec2> positions;
    for (const Figure& figure : figures)
        EXPECT_TRUE(positions.emplace(figure.person, figure.position).second);
    return positions;
}

TEST(Crowd, OfALargeCityIsTheSampleAndEveryoneNearWhateverTheBudgetForPaths) {
    workaday::Run run(town({"people.count=40000", "city.blocks=24", "people.walk_speed=1.2"}));
    run.advanceTo(at(1, 10));
    const Record& record = run.record();
    Crowd crowd(run.engine().world());
    CountedMoment shown(record, record.momentAt(at(1, 9)));
    Dice dice(1, Purpose("looking"));
    Vec2 middle;
    int mostFrames = 0;
    for (const int seconds : {0, 5, 40, 20, 900, -300, 3, -10, 30}) {
        shown.seek(record, shown.moment.time() + seconds * kSecond);
        crowd.follow(record, shown.moment);
        middle = middle + Vec2{dice.between(-1, 1), dice.between(-1, 1)} * (seconds > 100 ? 200 : 15);
        const Sight sight = crowd.sightOf(middle, 20, shown);
        std::vector<Figure> figures;
        int frames = 0;
        do {
            crowd.arrange(shown, sight, figures);
            EXPECT_LE(crowd.addWaiting(shown.moment, sight, 4000, figures), 4000);
            mostFrames = std::max(mostFrames, ++frames);
        } while (crowd.walkers().queueLength() > 0);

        Crowd unhurried(run.engine().world());
        std::vector<Figure> expected = everyoneAt(shown.moment, record, unhurried);
        std::erase_if(expected, [&](const Figure& figure) {
            const Place& place =
                shown.moment.world().city().places[shown.moment.situationOf(figure.person).place];
            if (figure.person.index() < Sight::kSample)
                return (figure.position - middle).length() >= sight.sampleRadius;
            return !sight.near.contains(figure.isWalking ? figure.position : place.grounds.centre());
        });
        const auto isBeyondSample = [](const Figure& figure) {
            return figure.person.index() >= Sight::kSample;
        };
        EXPECT_NEAR(static_cast<double>(std::ranges::count_if(expected, isBeyondSample)),
                    0.75 * Crowd::kNearDrawn, 900);
        std::erase_if(expected, [&](const Figure& figure) {
            const PlaceId place = shown.moment.situationOf(figure.person).place;
            const std::span there = shown.attendance.at(place);
            const auto rank =
                std::ranges::find(there, figure.person, &Attendance::Attendee::person) - there.begin();
            return isBeyondSample(figure) && !figure.isWalking &&
                   shown.moment.world().city().places[place].building && rank >= 12;
        });
        EXPECT_TRUE(std::ranges::equal(positionsOf(figures), positionsOf(expected), [](auto one, auto other) {
            return one.first == other.first && (one.second - other.second).length() < 0.01;
        })) << seconds;
    }
    EXPECT_GT(mostFrames, 10);
    EXPECT_EQ(crowd.sightOf({}, 3000, shown).near.radius, 0);
}

TEST(DensityMap, HasTheColourOfWhatPeopleDoWhereTheyAre) {
    workaday::Run run(town({"people.count=3000", "people.head=timetable", "people.walk_speed=5"}));
    run.advanceTo(at(1, 11));
    const CountedMoment shown(run.record(), run.record().momentAt(at(1, 11)));
    Crowd crowd(run.engine().world());
    crowd.follow(run.record(), shown.moment);
    constexpr double kReach = 220;
    DensityMap density(kReach);
    while (!density.isComplete())
        density.count(shown, crowd.walkers(), 7);
    const QImage map = density.picture(shown.moment.world().population().size());
    for (const Place& place : shown.moment.world().city().places) {
        const Vec2 pixel =
            (Vec2{kReach, kReach} + Vec2{place.grounds.centre().x, -place.grounds.centre().y}) *
            (map.width() / (2 * kReach));
        const QColor colour = map.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        if (place.kind == PlaceKindId(1)) {
            EXPECT_GT(colour.alpha(), 128);
            EXPECT_NEAR(colour.hue(), 191, 3); // cyan, since everyone is at work
        } else if (!place.building) {
            EXPECT_EQ(colour.alpha(), 0);
        }
    }
}

TEST(Crowd, IsDrawnOnPavementsCrossingsAndParksHoweverHardPeopleAvoidEachOther) {
    workaday::Run run(town({"people.count=600"}));
    run.advanceTo(at(2, 0));
    Crowd crowd(run.engine().world());
    for (const Time time : {at(1, 8, 50), at(1, 9, 3), at(1, 13), at(1, 19)}) {
        const Moment moment = run.record().momentAt(time);
        const City& city = moment.world().city();
        std::vector<Figure> figures = everyoneAt(moment, run.record(), crowd);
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
    std::vector<Figure> before = everyoneAt(moment, run.record(), crowd);
    while (moment.time() < at(1, 14)) {
        run.record().seek(moment, moment.time() + kSecond);
        const std::vector<Figure> after = everyoneAt(moment, run.record(), crowd);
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
