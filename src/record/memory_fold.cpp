#include "record/memory_fold.h"

#include "record/details.h"

#include <algorithm>

namespace workaday {
namespace {

void report(Memory& memory, Cursor::State state) {
    if (memory.cursor().isRunning())
        memory.cursor().state = state;
}

bool isEdited(const auto& entry, const auto& edited, const Scenario& before, const Scenario& after) {
    return entry.script != edited.script || entry.activity != edited.activity ||
           before.scripts != after.scripts;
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
    case EventKind::MovedIn: memory = {}; break;
    default: break;
    }
}

void forgetEdited(Memory& memory, const Scenario& before, const Scenario& after) {
    if (const SpanId id(memory.span.entry);
        memory.span.isRunning() && isEdited(before.spans[id], after.spans[id], before, after))
        memory.span = {};
    if (const OneOffId id(memory.oneOff.entry);
        memory.oneOff.isRunning() && isEdited(before.oneOffs[id], after.oneOffs[id], before, after))
        memory.oneOff.state = Cursor::State::Finished;
}

} // namespace workaday
