// The parameters that each need, activity, kind of place and so on has.
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;
constexpr auto kNeeds = &Scenario::needs;
constexpr auto kActivities = &Scenario::activities;
constexpr auto kPlaces = &Scenario::placeKinds;
constexpr auto kGroups = &Scenario::groups;
constexpr auto kTraits = &Scenario::traits;
constexpr auto kConsiderations = &Scenario::considerations;
constexpr auto kTimetable = &Scenario::timetable;
constexpr std::string_view kPerHour = phrase("per hour");
constexpr std::string_view kOClock = phrase("o'clock");
constexpr std::string_view kNothing = phrase("nothing");
constexpr std::string_view kTimes = "×";
const std::vector<std::string> kFormulas{"linear", "polynomial", "logistic", "logit", "normal", "sine"};

// clang-format off
const Declare kEntries[] = {
    Declare("needs.*.enabled", field(kNeeds, &Need::enabled), phrase("Switched on"),
        phrase("A need that is switched off rests at 0, and nobody acts on it."))
        .as(Type::Switch).live(),
    Declare("needs.*.activity", field(kNeeds, &Need::activity), phrase("Relieved by"),
        phrase("Its own activity. Others can relieve or worsen it too."))
        .nameFrom("activities", kNothing).required().live(),
    Declare("needs.*.growth", field(kNeeds, &Need::growth), phrase("Growth"),
        phrase("How fast it grows, also while it is being relieved."))
        .number({0, 10}, kPerHour).live(),
    Declare("needs.*.threshold", field(kNeeds, &Need::threshold), phrase("Threshold"),
        phrase("The level past which its activity is on offer."))
        .number({0, 1}).live(),
    Declare("needs.*.relief", field(kNeeds, &Need::relief), phrase("Relief"),
        phrase("How fast its own activity brings it down."))
        .number({0, 60}, kPerHour).live(),
    Declare("needs.*.hours", field(kNeeds, &Need::hours), phrase("Grows between"),
        phrase("The part of the day in which it grows."))
        .as(Type::ClockSpan, {0, 24}, kOClock).live(),
    Declare("needs.*.body_clock", field(kNeeds, &Need::bodyClock), phrase("Body clock"),
        phrase("Growth is multiplied by 1 − this × the sun's height, so a positive value speeds it at night."))
        .number({-1, 1}).live(),
    Declare("needs.*.growth_curve", field(kNeeds, &Need::growthCurve), phrase("Growth over the day"),
        phrase("What growth is multiplied by at each hour."))
        .as(Type::DayCurve, {0, 4}).live(),
    Declare("needs.*.threshold_curve", field(kNeeds, &Need::thresholdCurve), phrase("Threshold over the day"),
        phrase("What the threshold is multiplied by at each hour."))
        .as(Type::DayCurve, {0, 2}).live(),
    Declare("needs.*.start", field(kNeeds, &Need::start), phrase("Starts between"),
        phrase("The range from which each person's first level is drawn."))
        .as(Type::Span, {0, 1}),

    Declare("activities.*.colour", field(kActivities, &Activity::colour), phrase("Colour"),
        phrase("Its colour in the view, the table and the charts. Empty picks one."))
        .as(Type::Colour).live(),
    Declare("activities.*.verb", field(kActivities, &Activity::verb), phrase("Set off to …"),
        phrase("Completes \"set off to …\". Empty uses its name."))
        .live(),
    Declare("activities.*.ongoing", field(kActivities, &Activity::ongoing), phrase("Started …"),
        phrase("Completes \"started …\". Empty uses its name."))
        .live(),
    Declare("activities.*.asleep", field(kActivities, &Activity::asleep), phrase("Asleep"),
        phrase("People who do it leave the lights off."))
        .as(Type::Switch).live(),
    Declare("activities.*.weight", field(kActivities, &Activity::weight), phrase("Weight"),
        phrase("What its appeal is multiplied by in a score."))
        .number({0, 10}, kTimes).live(),
    Declare("activities.*.relief.*", field(kActivities, &Activity::relief), phrase("Also relieves (+) or worsens (−)"),
        phrase("How fast it brings a need down, on top of that need's own relief. A negative rate worsens it."))
        .number({-10, 10}, kPerHour).forEach("needs").live(),

    Declare("places.*.activity", field(kPlaces, &PlaceKind::activity), phrase("Offers"),
        phrase("What people chiefly do there."))
        .nameFrom("activities", kNothing).required().live(),
    Declare("places.*.also_offers.*", field(kPlaces, &PlaceKind::alsoOffers), phrase("Also offers"),
        phrase("What else people can do there."))
        .as(Type::Switch).forEach("activities").live(),
    Declare("places.*.hours", field(kPlaces, &PlaceKind::hours), phrase("Open"),
        phrase("Its opening hours. People set off only if it will be open when they arrive, and stop when it closes."))
        .as(Type::ClockSpan, {0, 24}, kOClock).live(),
    Declare("places.*.role", field(kPlaces, &PlaceKind::role), phrase("Role"),
        phrase("Anyone may use a public place. Each person has one home and one workplace, and uses no other. "
               "At a gate, such as a station, people are out of the city."))
        .oneOf({phrase("public"), phrase("home"), phrase("workplace"), phrase("gate")}),
    Declare("places.*.form", field(kPlaces, &PlaceKind::form), phrase("Form"),
        phrase("A block holds eight houses, shops, stalls or toilets, one or four towers, or one of any other form."))
        .oneOf({phrase("house"), phrase("shop"), phrase("tower"), phrase("park"), phrase("waterfront"),
                phrase("car_park"), phrase("hall"), phrase("stall"), phrase("ride"), phrase("stage"), phrase("toilets"), phrase("entrance")}),
    Declare("places.*.height", field(kPlaces, &PlaceKind::height), phrase("Height"),
        phrase("The range of its buildings' heights. The tallest stand nearest the centre."))
        .as(Type::Span, {3, 300}, phrase("m")).onlyIf("form", {"house", "shop", "tower", "car_park", "hall", "stall", "ride", "stage", "toilets"}),
    Declare("places.*.centre", field(kPlaces, &PlaceKind::centre), phrase("In the centre"),
        phrase("Its weight in the draw for each block of the centre."))
        .number({0, 100}),
    Declare("places.*.ring", field(kPlaces, &PlaceKind::ring), phrase("In the ring"),
        phrase("Its weight in the ring round the centre."))
        .number({0, 100}),
    Declare("places.*.outskirts", field(kPlaces, &PlaceKind::outskirts), phrase("In the outskirts"),
        phrase("Its weight in the outskirts."))
        .number({0, 100}),
    Declare("places.*.riverside", field(kPlaces, &PlaceKind::riverside), phrase("By the river"),
        phrase("Its weight in the column of blocks along the river, or on an island along the shore."))
        .number({0, 100}),
    Declare("places.*.names", field(kPlaces, &PlaceKind::names), phrase("Names"),
        phrase("Last words for its places' names, as in \"Harbour Noodles\". With none, a place goes by its address."))
        .as(Type::TextList),

    Declare("groups.*.share", field(kGroups, &Group::share), phrase("Share of the people"),
        phrase("The share of the people who belong to it. Those whom the groups leave over belong to none."))
        .number({0, 1}),
    Declare("groups.*.head", field(kGroups, &Group::head), phrase("Head"),
        phrase("How its people decide. same: as people.head says."))
        .oneOf({phrase("same"), phrase("needs"), phrase("timetable"), phrase("random"), phrase("routine"),
                phrase("rules")}).live(),
    Declare("groups.*.schedule", field(kGroups, &Group::schedule), phrase("Schedule"),
        phrase("What its people follow under the routine head."))
        .nameFrom("schedules", phrase("everyone's")).live(),
    Declare("groups.*.home", field(kGroups, &Group::home), phrase("Live at"),
        phrase("The kind of place that its people live at. Those who live at a gate commute from outside the city."))
        .nameFrom("places", phrase("any home")),
    Declare("groups.*.workplace", field(kGroups, &Group::workplace), phrase("Work at"),
        phrase("The kind of place that its people work at. If they live at that kind too, they work from home."))
        .nameFrom("places", phrase("any workplace")),
    Declare("groups.*.start_outside", field(kGroups, &Group::startOutside), phrase("Start outside"),
        phrase("Its people start outside the city, and come in only when a rule says so."))
        .as(Type::Switch),
    Declare("groups.*.shift", field(kGroups, &Group::shift), phrase("Day shifted by"),
        phrase("How much later its people's day runs: the needs' hours, body clocks and curves, and the "
               "timetable or schedule. Night workers have 12."))
        .number({-12, 12}, phrase("h")).live(),
    Declare("groups.*.growth.*", field(kGroups, &Group::growth), phrase("Growth"),
        phrase("What a need's growth is multiplied by for its people."))
        .number({0, 10}, kTimes).forEach("needs").live(),
    Declare("groups.*.relief.*", field(kGroups, &Group::relief), phrase("Relief"),
        phrase("What every activity's effect on a need is multiplied by for its people."))
        .number({0, 10}, kTimes).forEach("needs").live(),
    Declare("groups.*.threshold.*", field(kGroups, &Group::threshold), phrase("Threshold"),
        phrase("What a need's threshold is multiplied by for its people."))
        .number({0, 10}, kTimes).forEach("needs").live(),
    Declare("groups.*.weight.*", field(kGroups, &Group::weight), phrase("Weight"),
        phrase("What an activity's weight is multiplied by for its people."))
        .number({0, 10}, kTimes).forEach("activities").live(),

    Declare("traits.*.range", field(kTraits, &Trait::range), phrase("Lies between"),
        phrase("The range from which each person's strength of it is drawn."))
        .as(Type::Span, {0, 1}).live(),
    Declare("traits.*.sway.*", field(kTraits, &Trait::sway), phrase("Sways toward (+) or from (−)"),
        phrase("An activity's weight is multiplied by 1 + this at full strength, by 1 at half, and by 1 − this at none."))
        .number({-1, 1}).forEach("activities").live(),

    Declare("considerations.*.activity", field(kConsiderations, &Consideration::activity), phrase("For"),
        phrase("The activity whose score it is part of."))
        .nameFrom("activities", phrase("every activity")).binding().live(),
    Declare("considerations.*.input", field(kConsiderations, &Consideration::input), phrase("Input"),
        phrase("What it reads, as a number from 0 to 1: a need, the time of the walk, the hour, a trait, the time "
               "since the person last did the activity at that place or anywhere, or the wait for a seat."))
        .oneOf({phrase("need"), phrase("travel_time"), phrase("hour"), phrase("trait"), phrase("since_visit"),
                phrase("since_activity"), phrase("wait")}).live(),
    Declare("considerations.*.need", field(kConsiderations, &Consideration::need), phrase("Need"),
        phrase("The need whose level it reads."))
        .nameFrom("needs", phrase("the activity's own")).binding().live().onlyIf("input", {"need"}),
    Declare("considerations.*.trait", field(kConsiderations, &Consideration::trait), phrase("Trait"),
        phrase("The trait whose strength it reads."))
        .nameFrom("traits", kNothing).binding().live().onlyIf("input", {"trait"}),
    Declare("considerations.*.horizon", field(kConsiderations, &Consideration::horizon), phrase("Horizon"),
        phrase("The time at which the input reaches 1."))
        .number({0.01, 720}, phrase("h")).live().onlyIf("input", {"travel_time", "since_visit", "since_activity", "wait"}),
    Declare("considerations.*.curve", field(kConsiderations, &Consideration::curve), phrase("Curve"),
        phrase("The shape that turns the input into a result, which is held within 0 and 1."))
        .oneOf({phrase("linear"), phrase("polynomial"), phrase("logistic"), phrase("logit"), phrase("normal"),
                phrase("sine"), phrase("points")}).live(),
    Declare("considerations.*.slope", field(kConsiderations, &Consideration::slope), phrase("Slope"),
        phrase("What the shape is multiplied by. With −1, and shifted up by 1, it is turned over."))
        .number({-10, 10}).live().onlyIf("curve", kFormulas),
    Declare("considerations.*.exponent", field(kConsiderations, &Consideration::exponent), phrase("Exponent"),
        phrase("A polynomial's power, a sine's number of waves, or how sharp the other shapes are."))
        .number({0.05, 16}).live().onlyIf("curve", {kFormulas.begin() + 1, kFormulas.end()}),
    Declare("considerations.*.x_shift", field(kConsiderations, &Consideration::xShift), phrase("Shift right"),
        phrase("How far the shape is moved along the input."))
        .number({-1, 1}).live().onlyIf("curve", kFormulas),
    Declare("considerations.*.y_shift", field(kConsiderations, &Consideration::yShift), phrase("Shift up"),
        phrase("What is added to the result."))
        .number({-2, 2}).live().onlyIf("curve", kFormulas),
    Declare("considerations.*.points", field(kConsiderations, &Consideration::points), phrase("Points"),
        phrase("The points of a drawn curve. It is level before the first and after the last."))
        .as(Type::Curve, {0, 1}).live().onlyIf("curve", {"points"}),

    Declare("timetable.*.at", field(kTimetable, &Appointment::at), phrase("At"),
        phrase("When everyone with the timetable head sets off."))
        .number({0, 24}, kOClock).live(),
    Declare("timetable.*.activity", field(kTimetable, &Appointment::activity), phrase("Activity"),
        phrase("What they go and do, at the nearest place open to them."))
        .nameFrom("activities", kNothing).required().binding().live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareEntries() {
    return {std::begin(kEntries), std::end(kEntries)};
}

} // namespace workaday
