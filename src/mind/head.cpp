#include "mind/head.h"

#include "mind/needs_head.h"
#include "mind/random_head.h"
#include "mind/timetable_head.h"

namespace workaday {

std::unique_ptr<const Head> makeHead(const Scenario& scenario) {
    switch (scenario.people.head) {
    case HeadKind::Needs: return std::make_unique<NeedsHead>(scenario.needsHead);
    case HeadKind::Timetable: return std::make_unique<TimetableHead>(scenario);
    case HeadKind::Random: return std::make_unique<RandomHead>(scenario.randomHead);
    }
    return nullptr;
}

} // namespace workaday
