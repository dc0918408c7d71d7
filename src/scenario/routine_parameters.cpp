// The parameters of scripts and schedules.
#include "base/phrase.h"
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;

constexpr auto kScripts = &Scenario::scripts;
constexpr auto kSchedules = &Scenario::schedules;
constexpr auto kSpans = &Scenario::spans;
constexpr auto kOneOffs = &Scenario::oneOffs;

constexpr std::string_view kOClock = phrase("o'clock");
constexpr std::string_view kMinutes = phrase("min");
constexpr std::string_view kNone = phrase("none");
constexpr Range kSpread{0, 180};

// clang-format off
const Declare kDeclared[] = {
    Declare("scripts.*.steps", field(kScripts, &Script::steps), phrase("Steps"),
        phrase("What someone does, in order."))
        .as(Type::Steps).live(),

    Declare("schedules.*.gaps", field(kSchedules, &Schedule::gaps), phrase("Between spans"),
        phrase("Whether people idle where no span covers the time, or follow their needs."))
        .oneOf({phrase("idle"), phrase("needs")}).live(),

    Declare("spans.*.schedule", field(kSpans, &ScheduleSpan::schedule), phrase("Schedule"),
        phrase("The schedule that it is part of."))
        .nameFrom("schedules", kNone).required().binding().live(),
    Declare("spans.*.hours", field(kSpans, &ScheduleSpan::hours), phrase("Hours"),
        phrase("When it begins and ends. It may wrap past midnight, and must not overlap another span."))
        .as(Type::ClockSpan, {0, 24}, kOClock).live(),
    Declare("spans.*.days", field(kSpans, &ScheduleSpan::days), phrase("Days"),
        phrase("The days on which it begins. Day 1 is a Monday."))
        .as(Type::Weekdays).live(),
    Declare("spans.*.spread", field(kSpans, &ScheduleSpan::spread), phrase("Give or take"),
        phrase("How much sooner or later it can begin, for each person and day."))
        .number(kSpread, kMinutes).live(),
    Declare("spans.*.free", field(kSpans, &ScheduleSpan::isFree), phrase("Free time"),
        phrase("Hands the span over to the needs, whatever script or activity it names."))
        .as(Type::Switch).live(),
    Declare("spans.*.script", field(kSpans, &ScheduleSpan::script), phrase("Script"),
        phrase("What people follow in it."))
        .nameFrom("scripts", kNone).live(),
    Declare("spans.*.activity", field(kSpans, &ScheduleSpan::activity), phrase("Or activity"),
        phrase("With no script: what they go and do, at the nearest place open to them."))
        .nameFrom("activities", kNone).live(),

    Declare("one_offs.*.schedule", field(kOneOffs, &OneOff::schedule), phrase("Schedule"),
        phrase("The schedule that it is part of."))
        .nameFrom("schedules", kNone).required().binding().live(),
    Declare("one_offs.*.at", field(kOneOffs, &OneOff::at), phrase("At"),
        phrase("When it interrupts the span, which goes on afterwards."))
        .number({0, 24}, kOClock).live(),
    Declare("one_offs.*.chance", field(kOneOffs, &OneOff::chance), phrase("Chance"),
        phrase("The chance that someone does it on a day."))
        .number({0, 1}).live(),
    Declare("one_offs.*.days", field(kOneOffs, &OneOff::days), phrase("Days"),
        phrase("The days on which it comes. Day 1 is a Monday."))
        .as(Type::Weekdays).live(),
    Declare("one_offs.*.spread", field(kOneOffs, &OneOff::spread), phrase("Give or take"),
        phrase("How much sooner or later it can come, for each person and day."))
        .number(kSpread, kMinutes).live(),
    Declare("one_offs.*.script", field(kOneOffs, &OneOff::script), phrase("Script"),
        phrase("What people follow."))
        .nameFrom("scripts", kNone).live(),
    Declare("one_offs.*.activity", field(kOneOffs, &OneOff::activity), phrase("Or activity"),
        phrase("With no script: what they find a place for, queue for, do and pay for."))
        .nameFrom("activities", kNone).live(),
    Declare("one_offs.*.lasts", field(kOneOffs, &OneOff::lasts), phrase("Lasts"),
        phrase("How long they stay where neither the step nor the place's service time says."))
        .number({1, 1440}, kMinutes).live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareRoutines() {
    return {std::begin(kDeclared), std::end(kDeclared)};
}

} // namespace workaday
