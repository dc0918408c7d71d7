// The named entries of a scenario. Their initial values are what a new entry has unless a file says
// otherwise.
#pragma once

#include "base/id.h"
#include "base/time.h"

#include <map>
#include <string>
#include <vector>

namespace workaday {

inline constexpr std::size_t kMostNeeds = 16;
inline constexpr std::size_t kMostActivities = 16;
inline constexpr std::size_t kMostPlaceKinds = 32;
inline constexpr std::size_t kMostGroups = 12;
inline constexpr std::size_t kMostTraits = 8;
inline constexpr std::size_t kMostConsiderations = 64;
inline constexpr std::size_t kMostAppointments = 96;

using GroupId = Id<struct GroupTag, std::uint8_t>;
using TraitId = Id<struct TraitTag, std::uint8_t>;
using ConsiderationId = Id<struct ConsiderationTag, std::uint8_t>;
using AppointmentId = Id<struct AppointmentTag>;

template <typename Item>
using PerNeed = IdArray<NeedId, Item, kMostNeeds>;
template <typename Item>
using PerActivity = IdArray<ActivityId, Item, kMostActivities>;
template <typename Item>
using PerTrait = IdArray<TraitId, Item, kMostTraits>;

struct Span {
    double from = 0;
    double to = 0;
    bool operator==(const Span&) const = default;
};

/// Of some hours of the day, which may wrap past midnight.
inline Duration lengthOf(Span hours) {
    return clockHour(hours.to) - clockHour(hours.from) + (hours.to > hours.from ? Duration(0) : kDay);
}

/// Whether they begin and end at different minutes of the day, or run from 0 to 24.
inline bool coversSomeTime(Span hours) {
    const Duration from = clockHour(hours.from);
    const Duration to = clockHour(hours.to);
    return from != to && from - to != kDay;
}

/// A point of a drawn curve.
struct Knot {
    double x = 0;
    double y = 0;
    bool operator==(const Knot&) const = default;
};
/// In order of x, and joined by straight lines.
using Knots = std::vector<Knot>;

/// A value for each entry of another list, by its name. Only those that are not `Usual` are kept.
template <typename Item, int Usual>
class ByName {
public:
    Item of(const std::string& name) const {
        const auto found = unusual_.find(name);
        return found == unusual_.end() ? static_cast<Item>(Usual) : found->second;
    }
    void set(const std::string& name, Item item) {
        if (item == static_cast<Item>(Usual))
            unusual_.erase(name);
        else
            unusual_[name] = item;
    }
    bool operator==(const ByName&) const = default;

private:
    std::map<std::string, Item> unusual_;
};
using Factors = ByName<double, 1>;
using Amounts = ByName<double, 0>;
using Switches = ByName<bool, 0>;

struct Need {
    std::string name;
    bool enabled = true;
    std::string activity;
    double growth = 0.05;
    double threshold = 0.6;
    double relief = 0.5;
    Span hours{0, 24};
    double bodyClock = 0;
    Span start{0, 0.7};
    Knots growthCurve;
    Knots thresholdCurve;
    bool operator==(const Need&) const = default;
};

struct Activity {
    std::string name;
    std::string colour;
    std::string verb;
    std::string ongoing;
    bool asleep = false;
    double weight = 1;
    /// By need.
    Amounts relief;
    bool operator==(const Activity&) const = default;
};

enum class PlaceRole { Public, Home, Workplace, Gate };
enum class ServiceKind { Fixed, Random };
enum class PlaceForm {
    House,
    Shop,
    Tower,
    Park,
    Waterfront,
    CarPark,
    Hall,
    Stall,
    Ride,
    Stage,
    Toilets,
    Entrance
};

struct PlaceKind {
    std::string name;
    std::string activity;
    /// By activity.
    Switches alsoOffers;
    Span hours{0, 24};
    PlaceRole role = PlaceRole::Public;
    PlaceForm form = PlaceForm::Shop;
    Span height{3, 6};
    double centre = 0;
    double ring = 0;
    double outskirts = 0;
    double riverside = 0;
    std::vector<std::string> names;
    int capacity = 0;
    int longestLine = 20;
    bool takesReservations = false;
    double service = 0;
    ServiceKind serviceKind = ServiceKind::Fixed;
    double price = 0;
    double rent = 0;
    int closesAfter = 0;
    double wear = 0;
    int parking = 4;
    int landmarks = 0;
    /// What has this use on a map: "amenity=cafe", "shop=*".
    std::vector<std::string> tags;
    /// If a map has fewer, other buildings are given this use.
    int leastOnMap = 0;
    bool operator==(const PlaceKind&) const = default;

    bool isZoned() const { return centre + ring + outskirts + riverside > 0; }
    bool offers(const std::string& wanted) const { return activity == wanted || alsoOffers.of(wanted); }
};

/// After the first, in the order of HeadKind.
enum class GroupHead { Same, Needs, Timetable, Random, Routine, Rules };

struct Group {
    std::string name;
    double share = 0.1;
    GroupHead head = GroupHead::Same;
    std::string schedule;
    /// Kinds of place. Empty for any with that role.
    std::string home;
    std::string workplace;
    double shift = 0;
    double cars = 1;
    bool startOutside = false;
    /// By need.
    Factors growth;
    Factors relief;
    Factors threshold;
    /// By activity.
    Factors weight;
    bool operator==(const Group&) const = default;
};

struct Trait {
    std::string name;
    Span range{0, 1};
    /// By activity.
    Amounts sway;
    bool operator==(const Trait&) const = default;
};

enum class Stimulus { Need, TravelTime, Hour, Trait, SinceVisit, SinceActivity, Wait };
enum class CurveKind { Linear, Polynomial, Logistic, Logit, Normal, Sine, Points };

struct Consideration {
    std::string name;
    /// Empty for every activity.
    std::string activity;
    Stimulus input = Stimulus::Need;
    /// Empty for the highest of the needs that the activity serves.
    std::string need;
    std::string trait;
    double horizon = 2;
    CurveKind curve = CurveKind::Linear;
    double slope = 1;
    double exponent = 1;
    double xShift = 0;
    double yShift = 0;
    Knots points{{0, 0}, {1, 1}};
    bool operator==(const Consideration&) const = default;
};

/// A line of the timetable.
struct Appointment {
    std::string name;
    double at = 12;
    std::string activity;
    bool operator==(const Appointment&) const = default;
};

} // namespace workaday
