#include "city/lookup.h"
#include "city/street_course.h"
#include "citygen/works/street_drawing.h"
#include "ui/panels/build/edit_sketch.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/build/snapping.h"

#include <ranges>

namespace workaday {
namespace {

using Action = CityEdit::Action;

// In metres.
constexpr double kOnPath = 2;
constexpr double kJunctionReach = 15;

/// The latest edit of some sort that bears on a part of the city.
struct Precedent {
    std::optional<CityEdit> edit;
    /// It has the period of the next edit, and the streets have not been divided anew since.
    bool isReplaceable = false;
};

/// Makes the intents of one tool at one point.
class StreetHand {
public:
    StreetHand(const ToolOptions& options, const Gesture& gesture, const Worksite& site)
        : options_(options), gesture_(gesture), site_(site), point_(gesture.pointer.ground),
          stretch_(stretchAt(site.city(), point_, gesture.reach())),
          path_(pathNear(site.city(), point_, kOnPath)) {
        // A map draws its paths on to the middle of a road.
        if (path_ && path_->isMapped && stretch_ &&
            (stretch_->nearestTo(point_) - point_).length() < stretch_->width / 2)
            path_.reset();
    }

    Intent drawStreet() const {
        const double reach = std::max(6.0, gesture_.reach());
        const Vec2 start =
            snapToStreets(site_.city(), gesture_.anchor.value_or(gesture_.pointer).ground, reach);
        return toDraw(Action::DrawStreet, start,
                      gesture_.anchor ? snapStreetEnd(site_.city(), start, point_, reach) : start,
                      newStreetWidthOf(site_.world->scenario()));
    }

    Intent drawFootpath() const {
        const auto snapped = [&](Vec2 point) { return snapToWalks(site_.city(), point, gesture_.reach()); };
        return toDraw(Action::DrawFootpath, snapped(gesture_.anchor.value_or(gesture_.pointer).ground),
                      snapped(point_), gesture_.reach());
    }

    Intent addCrossing() const {
        if (!stretch_)
            return {};
        const Vec2 at = stretch_->nearestTo(snapToMetres(point_));
        return toAdd({.action = Action::Crossing, .at = at});
    }

    Intent remove() const {
        const WalkGraph& walks = site_.city().walks;
        if (path_)
            return toAdd({.action = Action::RemoveFootpath, .at = path_->middle()});
        if (const EdgeId id = stretch_ ? crossingNear(site_.city(), point_, kOnPath) : EdgeId())
            return toAdd(
                {.action = Action::RemoveCrossing, .at = walks.pointOf({id, walks.edges[id].length / 2})});
        return stretch_ ? toAdd({.action = Action::RemoveStreet, .at = middle()}) : Intent();
    }

    Intent close() const {
        if (!path_ && !stretch_)
            return {};
        const Precedent closure =
            path_ ? precedentOf({Action::CloseFootpath},
                                [&](Vec2 at) { return pathNear(site_.city(), at, kOnPath) == path_; })
                  : precedentOnStretch({Action::CloseStreet, Action::CloseRoad});
        // With a period chosen, only a closure for that very period is taken back.
        if (closure.edit && (closure.isReplaceable || options_.period == EditPeriod()))
            return {.what = path_ ? Intent::tr("reopen the footpath") : Intent::tr("reopen %1").arg(name()),
                    .withdrawn = closure.edit};
        if (path_)
            return toAdd({.action = Action::CloseFootpath, .at = path_->middle()});
        return toAdd(
            {.action = options_.closesToCarsOnly ? Action::CloseRoad : Action::CloseStreet, .at = middle()});
    }

    Intent cycleWay() const {
        if (!stretch_)
            return {};
        const Precedent way = precedentOnStretch({Action::OneWay, Action::TwoWay});
        const StreetCourse course = courseOf(site_.city(), stretch_->street);
        const bool isMappedOneWay = course.road && course.road->isOneWay;
        const Polyline line = stretch_->line();
        const Vec2 onward = line.directionAt(line.length() / 2) * (line.length() / 2);
        const bool isOneWay = way.edit ? way.edit->action == Action::OneWay : isMappedOneWay;
        CityEdit next{
            .action = Action::OneWay, .at = middle(), .to = middle() + (isOneWay ? -onward : onward)};
        if (way.edit && way.edit->at && way.edit->to && (*way.edit->to - *way.edit->at).dot(onward) < 0)
            next = {.action = Action::TwoWay, .at = middle()};
        Intent intent = toAdd(next, way);
        // Without any edit, a street is two-way or else as it was mapped.
        const bool isAsAtFirst = isMappedOneWay ? !isOneWay : next.action == Action::TwoWay;
        const auto isChangeHere = [&](const CityEdit& edit) {
            return (edit.action == Action::OneWay || (isMappedOneWay && edit.action == Action::TwoWay)) &&
                   isOnStretch(edit.at.value_or(Vec2()));
        };
        if (isAsAtFirst && intent.withdrawn && std::ranges::count_if(site_.edits, isChangeHere) == 1)
            intent.edit.reset();
        return intent;
    }

    Intent limitSpeed() const {
        return stretch_ ? toAdd({.action = Action::SpeedLimit, .at = middle(), .speed = options_.speed},
                                precedentOnStretch({Action::SpeedLimit}))
                        : Intent();
    }

    Intent rank() const {
        return stretch_
                   ? toAdd({.action = options_.givesWay ? Action::GiveWay : Action::Priority, .at = middle()},
                           precedentOnStretch({Action::Priority, Action::GiveWay}))
                   : Intent();
    }

    Intent toggleSignals() const {
        const std::optional<Vec2> centre =
            junctionNear(site_.city(), point_, std::max(kJunctionReach, gesture_.reach()));
        if (!centre)
            return {.objection =
                        stretch_ ? Intent::tr("signals need a junction of three or more arms") : QString()};
        const Precedent last = precedentOf({Action::Signals, Action::NoSignals}, [&](Vec2 at) {
            return junctionNear(site_.city(), at, kJunctionReach) == centre;
        });
        const Roads& roads = site_.city().roads;
        const RoadJunctionId junction = roadJunctionAt(roads, *centre);
        const bool hasSignals = last.edit ? last.edit->action == Action::Signals
                                          : junction && roads.junctions[junction].hasSignals;
        Intent intent =
            toAdd({.action = hasSignals ? Action::NoSignals : Action::Signals, .at = centre}, last);
        if (intent.withdrawn) // which brings back what was there before it
            intent.edit.reset();
        return intent;
    }

private:
    Vec2 middle() const { return stretch_ ? stretch_->middle() : point_; }
    QString name() const { return streetNameAt(middle(), site_); }
    bool isOnStretch(Vec2 at) const {
        const std::optional<Stretch> other = stretchAt(site_.city(), at);
        return other && stretch_ && other->street == stretch_->street && other->from == stretch_->from &&
               other->to == stretch_->to;
    }

    Intent toAdd(const CityEdit& edit, const Precedent& overridden = {}) const {
        return {describe(edit, site_), scheduled(edit, options_.period),
                overridden.isReplaceable ? overridden.edit : std::nullopt};
    }

    Intent toDraw(Action action, Vec2 from, Vec2 to, double width) const {
        if (from == to)
            return {.what = gesture_.anchor ? Intent::tr("choose its other end") : Intent::tr("start here"),
                    .marks = {dotAt(from, width)}};
        return toAdd({.action = action, .from = from, .to = to});
    }

    Precedent precedentOf(std::initializer_list<Action> sort, const std::function<bool(Vec2)>& isHere) const {
        bool areStreetsAsThen = true;
        for (const CityEdit& edit : std::views::reverse(site_.edits)) {
            const bool hasSamePeriod = EditPeriod::of(edit) == options_.period;
            if (std::ranges::count(sort, edit.action) > 0 &&
                (hasSamePeriod || edit.isInForceAt(options_.period.since.value_or(site_.time))) &&
                isHere(edit.at.value_or(Vec2())))
                return {edit, hasSamePeriod && areStreetsAsThen};
            if (edit.action == Action::DrawStreet || edit.action == Action::RemoveStreet)
                areStreetsAsThen = false;
        }
        return {};
    }

    Precedent precedentOnStretch(std::initializer_list<Action> sort) const {
        return precedentOf(sort, [this](Vec2 at) { return isOnStretch(at); });
    }

    const ToolOptions& options_;
    const Gesture& gesture_;
    const Worksite& site_;
    Vec2 point_;
    std::optional<Stretch> stretch_;
    std::optional<Footpath> path_;
};

} // namespace

Intent intentOnStreets(Tool tool, const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    const StreetHand hand(options, gesture, site);
    switch (tool) {
    case Tool::Street: return hand.drawStreet();
    case Tool::Footpath: return hand.drawFootpath();
    case Tool::Crossing: return hand.addCrossing();
    case Tool::Remove: return hand.remove();
    case Tool::Close: return hand.close();
    case Tool::OneWay: return hand.cycleWay();
    case Tool::Speed: return hand.limitSpeed();
    case Tool::Priority: return hand.rank();
    default: return hand.toggleSignals();
    }
}

} // namespace workaday
