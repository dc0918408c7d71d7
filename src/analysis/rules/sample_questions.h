// Questions to start from, made of a scenario's own needs and activities.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

struct SampleQuestion {
    /// In the user's language.
    std::string title;
    std::string text;
};

/// Each of them compiles with that scenario.
std::vector<SampleQuestion> sampleQuestionsFor(const Scenario& scenario);

} // namespace workaday
