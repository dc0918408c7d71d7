#include "mind/head.h"

#include "mind/needs_head.h"
#include "mind/random_head.h"
#include "mind/timetable_head.h"

namespace workaday {

namespace {

const NeedsHead kNeedsHead;
const TimetableHead kTimetableHead;
const RandomHead kRandomHead;

} // namespace

const Head& headOf(HeadKind kind) {
    switch (kind) {
    case HeadKind::Timetable: return kTimetableHead;
    case HeadKind::Random: return kRandomHead;
    case HeadKind::Needs: break;
    }
    return kNeedsHead;
}

} // namespace workaday
