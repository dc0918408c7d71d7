// The edits that remove and close streets, and set their rules. Each throws Objection.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

void removeStreet(Draft& draft, const CityEdit& edit);
/// Puts a barrier across its pavements too, so that people can reach its doors but not pass through.
void closeStreet(Draft& draft, const CityEdit& edit);
/// For a rule that only drivers heed.
void postSign(Draft& draft, const CityEdit& edit, Sign::Kind kind);
void setSignals(Draft& draft, const CityEdit& edit, bool hasSignals);

} // namespace workaday
