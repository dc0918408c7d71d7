// A control for each type of parameter. They know nothing of the document.
#pragma once

#include "scenario/parameter.h"

class QWidget;

namespace workaday {

struct ValueControl {
    QWidget* widget;
    /// Shows a value without reporting it back.
    std::function<void(const Value&)> display;
};

/// Hears of the user's changes, which the parameter may not accept. `continuesDrag` is false for the first of
/// a drag.
using ValueListener = std::function<void(const Value& value, bool continuesDrag)>;

/// `scenario` gives the names that can be chosen from.
ValueControl makeValueControl(const Parameter& parameter, const Scenario& scenario,
                              const ValueListener& listener);
/// For a number.
ValueControl makeSliderControl(const Parameter& parameter, const ValueListener& listener);
/// A toggle for each day of the week.
ValueControl makeWeekdayControl(const ValueListener& listener);

} // namespace workaday
