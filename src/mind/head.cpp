#include "mind/head.h"

#include "mind/needs_head.h"
#include "mind/random_head.h"
#include "mind/routine_head.h"
#include "mind/rules_head.h"

namespace workaday {

namespace {

const NeedsHead kNeedsHead;
const RoutineHead kRoutineHead;
const RandomHead kRandomHead;
const RulesHead kRulesHead;

} // namespace

const Head& headOf(HeadKind kind) {
    switch (kind) {
    case HeadKind::Timetable:
    case HeadKind::Routine: return kRoutineHead;
    case HeadKind::Random: return kRandomHead;
    case HeadKind::Rules: return kRulesHead;
    case HeadKind::Needs: break;
    }
    return kNeedsHead;
}

} // namespace workaday
