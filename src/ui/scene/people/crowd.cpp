#include "ui/scene/people/crowd.h"

#include "ui/scene/people/still_figure.h"
#include "ui/scene/space.h"

namespace workaday {
namespace {

/// Distances are counted in rings of this width, in metres.
constexpr double kRing = 4;
constexpr std::size_t kRings = 200;
/// How far the sample is drawn beyond the nearest, as a multiple of the camera's distance.
constexpr double kSampleReach = 10;
constexpr double kEverywhere = 1e6;
/// Where everyone walks at once, the places do not tell how many are near.
constexpr std::size_t kMostFigures = Crowd::kAlwaysDrawn + 2 * Crowd::kNearDrawn;

/// Calls `visit` with each place in the disc and its distance from the centre.
template <typename Visit>
void visitPlacesIn(const Disc& disc, const std::vector<QVector2D>& middles, Visit visit) {
    const QVector2D centre(static_cast<float>(disc.centre.x), static_cast<float>(disc.centre.y));
    const auto limit = static_cast<float>(disc.radius * disc.radius);
    for (std::size_t place = 0; place < middles.size(); ++place)
        if (const float squared = (middles[place] - centre).lengthSquared(); squared < limit)
            visit(PlaceId(place), std::sqrt(squared));
}

} // namespace

Crowd::Crowd(const World& world)
    : city_(world.cities().now), walkers_(world),
      standing_(std::min(kAlwaysDrawn, world.population().size())) {
    locatePlaces();
}

void Crowd::locatePlaces() {
    middles_.clear();
    for (const Place& place : city_->places)
        middles_.emplace_back(place.grounds.centre().x, place.grounds.centre().y);
}

void Crowd::follow(const Record& record, const Moment& moment) {
    if (city_ != moment.world().cities().now) {
        city_ = moment.world().cities().now;
        walkers_.setCity(*city_);
        locatePlaces();
    }
    bookmark_.moveTo(record, moment, [&](PersonId person) {
        walkers_.revisit(person, moment);
        const Situation& situation = moment.situationOf(person);
        if (person.index() >= standing_.size()) {
            if (situation.leg == Leg::Waiting)
                waiting_.insert(person);
            else
                waiting_.erase(person);
            return;
        }
        standing_[person.index()] = situation.isWalking() ? Figure{.person = person, .isWalking = true}
                                                          : stillFigureOf(moment.person(person));
    });
}

Sight Crowd::sightOf(Vec2 middle, double cameraDistance, const CountedMoment& shown) const {
    if (shown.moment.world().population().size() <= kAlwaysDrawn)
        return {{middle, 0}, kEverywhere};
    std::array<double, kRings> counts{};
    visitPlacesIn({middle, kRing * (kRings - 1)}, middles_, [&](PlaceId place, float distance) {
        if (!showsVisitors(place, shown.moment.world()))
            return;
        counts[static_cast<std::size_t>(distance / kRing)] +=
            static_cast<double>(shown.attendance.at(place).size()) + shown.attendance.countHeadingFor(place);
    });
    std::size_t ring = 0;
    for (double held = 0; ring < kRings && held < kNearDrawn; ++ring)
        held += counts[ring];
    const double radius = kRing * static_cast<double>(ring);
    return {{middle, radius * (1 - smoothStep(3 * radius + 100, 4 * radius + 200, cameraDistance))},
            radius + kSampleReach * cameraDistance};
}

void Crowd::arrange(const CountedMoment& shown, const Sight& sight, std::vector<Figure>& figures) {
    const Moment& moment = shown.moment;
    const Disc& near = sight.near;
    figures.clear();
    walkers_.dismissQueue();
    for (const Figure& figure : standing_) {
        if (figure.isWalking || figure.presence > Presence::InLine ||
            !sight.shows(figure.person, figure.position))
            continue;
        // A line moves up without any event of those who stay in it.
        if (figure.presence == Presence::InLine)
            figures.push_back(stillFigureOf(moment.person(figure.person)));
        else if (figure.millsAt)
            figures.push_back(
                standingAt(figure.millsAt, figure.person, figure.activity, *city_, moment.time()));
        else
            figures.push_back(figure);
    }
    walkers_.findIn(sight, moment.time(), figures);
    if (near.radius == 0)
        return;

    for (const PersonId person : waiting_)
        if (const Figure figure = stillFigureOf(moment.person(person)); near.contains(figure.position))
            figures.push_back(figure);
    const PersonId firstOther(kAlwaysDrawn);
    visitPlacesIn(near, middles_, [&](PlaceId place, float /*distance*/) {
        if (!showsVisitors(place, moment.world()))
            return;
        const std::span there = shown.attendance.at(place);
        const bool hasDoor = city_->places[place].building && !isMilledAt(city_->places[place], *city_);
        for (const auto& [person, activity] :
             there.first(hasDoor ? std::min(there.size(), kMostAtDoor) : there.size()))
            if (person >= firstOther)
                figures.push_back(activity || !moment.people().commons()
                                      ? standingAt(place, person, activity, *city_, moment.time())
                                      : stillFigureOf(moment.person(person)));
    });
    if (figures.size() <= kMostFigures)
        return;
    std::ranges::nth_element(figures, figures.begin() + kMostFigures, {},
                             [&](const Figure& figure) { return (figure.position - near.centre).length(); });
    figures.resize(kMostFigures);
}

std::size_t Crowd::addWaiting(const Moment& moment, const Sight& sight, std::size_t stretches,
                              std::vector<Figure>& figures) {
    const std::vector<PersonId> served = walkers_.serveQueue(moment, stretches);
    for (const PersonId person : served)
        if (const Figure figure = walkers_.figureAtOnce(person, moment); sight.shows(person, figure.position))
            figures.push_back(figure);
    return served.size();
}

Figure Crowd::figureOf(PersonId person, const Moment& moment) {
    const Situation& situation = moment.situationOf(person);
    return situation.isWalking() ? walkers_.figureAtOnce(person, moment)
                                 : stillFigureOf(moment.person(person));
}

} // namespace workaday
