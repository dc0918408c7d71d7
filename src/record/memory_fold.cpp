#include "record/memory_fold.h"

#include "record/details.h"
#include "record/road_details.h"
#include "record/rule_details.h"
#include "scenario/program.h"

#include <algorithm>

namespace workaday {
namespace {

void report(Memory& memory, Cursor::State state) {
    if (memory.cursor().isRunning())
        memory.cursor().state = state;
}

/// For each span or one-off of a list, whether it now has people do something else.
std::vector<bool> editedAmong(auto list, const Scenario& before, const Scenario& after) {
    std::vector<bool> edited;
    for (const auto id : (before.*list).ids()) {
        const auto& entry = (before.*list)[id];
        const auto& now = (after.*list)[id];
        const ScriptId script = findNamed(before.scripts, entry.script);
        edited.push_back(entry.script != now.script || entry.activity != now.activity ||
                         (script && compile(before, script) != compile(after, script)));
    }
    return edited;
}

} // namespace

void memorise(Memory& memory, const Event& event) {
    switch (event.kind) {
    case EventKind::Stepped: {
        const Cursor cursor = cursorIn(event);
        (cursor.isOneOff ? memory.oneOff : memory.span) = cursor;
        break;
    }
    case EventKind::Crossed:
    case EventKind::Climbed:
    case EventKind::Called:
    case EventKind::Boarded: memory.passage = passageIn(event); break;
    case EventKind::Refused:
        std::shift_right(memory.rebuffs.begin(), memory.rebuffs.end(), 1);
        memory.rebuffs.front() = {event.time, event.place};
        report(memory, Cursor::State::Refused);
        break;
    case EventKind::Served:
        memory.served = {event.time, event.activity};
        report(memory, Cursor::State::Served);
        break;
    case EventKind::Upset:
        if (upsetIn(event).cause == kNowhereCause)
            memory.missed = {event.time, event.activity};
        break;
    case EventKind::Ordered: memory.order = orderIn(event); break;
    case EventKind::MovedOut: memory.order = {}; break;
    case EventKind::MovedIn: memory = {}; break;
    case EventKind::WalkedOut: {
        const auto [mode, car] = setoutIn(event);
        memory.outing = {mode == Mode::NoCar ? memory.outing.mode : mode, car, {}};
        break;
    }
    case EventKind::Drove: memory.outing.car = driveIn(event).from; [[fallthrough]];
    case EventKind::Diverted: memory.outing.parking = driveIn(event).to; break;
    case EventKind::Parked: memory.outing = {memory.outing.mode, {}, {}}; break;
    default: break;
    }
}

void forgetEdited(std::span<Memory> memories, const Scenario& before, const Scenario& after) {
    const std::vector<bool> spans = editedAmong(&Scenario::spans, before, after);
    const std::vector<bool> oneOffs = editedAmong(&Scenario::oneOffs, before, after);
    const bool keepsOrders = hasRules(after);
    for (Memory& memory : memories) {
        if (!keepsOrders)
            memory.order = {};
        if (memory.span.isRunning() && spans[memory.span.entry])
            memory.span = {};
        if (memory.oneOff.isRunning() && oneOffs[memory.oneOff.entry])
            memory.oneOff.state = Cursor::State::Finished;
    }
}

} // namespace workaday
