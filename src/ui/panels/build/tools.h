// The tools of the Edit workspace, and what the user can set for them.
#pragma once

#include "scenario/city_edit.h"
#include "ui/panels/icons.h"

#include <QKeySequence>
#include <QStringList>

namespace workaday {

struct Scenario;

/// In the order of the palette.
enum class Tool {
    Select,
    Zone,
    Building,
    Resize,
    Demolish,
    Parking,
    Street,
    Footpath,
    Crossing,
    Remove,
    Close,
    OneWay,
    Speed,
    Priority,
    Signals,
};

struct ToolCard {
    Tool tool;
    /// Of its action, which is never translated.
    const char* name;
    Glyph glyph;
    QKeySequence key;
    QString label;
    QString menuText;
    QString hint;
};

/// One for each tool, in order.
QList<ToolCard> toolCards();

/// When an edit is in force; with neither end, always.
struct EditPeriod {
    std::optional<Time> since;
    std::optional<Time> until;

    bool operator==(const EditPeriod&) const = default;
    static EditPeriod of(const CityEdit& edit) { return {edit.since, edit.until}; }
};

struct ToolOptions {
    /// Of place, to zone or build.
    std::string kind;
    int spaces = 20;
    bool closesToCarsOnly = false;
    /// In kilometres an hour.
    int speed = 20;
    bool givesWay = false;
    EditPeriod period;
};

/// The names of the kinds of place that can be built. A gate is only where a road leaves the city.
QStringList buildableKinds(const Scenario& scenario);

} // namespace workaday
