#include "record/file/rule_codecs.h"

#include "record/rule_details.h"
#include "rules/run/index.h"

#include <cmath>

namespace workaday {
namespace {

/// Most cells are small whole numbers. So that those take a byte or two, the bytes go in reverse.
std::uint64_t reversedBytes(std::uint64_t bits) {
    std::uint64_t reversed = 0;
    for (std::size_t byte = 0; byte < sizeof bits; ++byte, bits >>= 8)
        reversed = reversed << 8 | (bits & 0xff);
    return reversed;
}

void transferNumber(ByteWriter& writer, double number) {
    writer.bits(reversedBytes(std::bit_cast<std::uint64_t>(number)));
}

void transferNumber(ByteReader& reader, double& number) {
    number = std::bit_cast<double>(reversedBytes(reader.natural())) + 0.0;
    ByteReader::expect(std::isfinite(number));
}

void transferRows(ByteWriter& writer, const rules::Rows& rows) {
    writer.natural(rows.width());
    writer.natural(rows.size());
    for (const rules::Row row : rows)
        for (const double cell : row)
            transferNumber(writer, cell);
}

void transferRows(ByteReader& reader, rules::Rows& rows) {
    const std::uint64_t width = reader.natural();
    const std::uint64_t size = reader.natural();
    ByteReader::expect(width <= rules::RowBuffer().size() && (width > 0 || size <= 1));
    rows = rules::Rows(width);
    rules::OwnRow row(width);
    while (rows.size() < size) {
        for (double& cell : row)
            transferNumber(reader, cell);
        rows.add(row);
    }
}

void transferState(auto& codec, auto& tables) {
    codec.size(tables);
    for (auto& table : tables) {
        codec.text(table.name);
        codec.text(table.shape);
        transferRows(codec, table.going);
        for (auto* noted : {&table.held, &table.coming}) {
            transferRows(codec, noted->rows);
            codec.size(noted->notes);
            ByteReader::expect(noted->notes.size() == noted->rows.size() &&
                               noted->rows.width() == table.going.width());
            for (auto& note : noted->notes) {
                codec.within(note.since, -1, (kMostDays + 2) * (kDay / kSecond));
                transferNumber(codec, note.until);
            }
        }
    }
}

void transferFaults(auto& codec, auto& faults) {
    codec.size(faults);
    for (auto& fault : faults) {
        for (auto* number : {&fault.where.line, &fault.where.column, &fault.where.length})
            codec.within(*number, 0, kMostInt32);
        codec.text(fault.problem);
        codec.text(fault.hint);
    }
}

void transferOrders(auto& codec, auto& memories, auto& commons, const World& world) {
    for (auto& memory : memories) {
        codec.idOrNone(memory.order.place, world.city().places.size());
        if (memory.order.place)
            codec.id(memory.order.activity, world.scenario().activities.size());
        codec.within(memory.order.isToLeave, 0, 1);
    }
    for (auto& standing : commons.standings)
        codec.within(standing.isOutside, 0, 1);
}

void transferTallies(auto& codec, auto& tallies, std::size_t people) {
    codec.size(tallies);
    for (auto& tally : tallies) {
        codec.text(tally.name);
        transferNumber(codec, tally.total);
        std::vector<std::pair<PersonId, double>> credits(tally.credits.begin(), tally.credits.end());
        codec.size(credits);
        for (auto& [person, amount] : credits) {
            codec.id(person, people);
            transferNumber(codec, amount);
        }
        if constexpr (std::is_same_v<decltype(codec), ByteReader&>)
            tally.credits.insert(credits.begin(), credits.end());
    }
}

void transferTotals(auto& codec, auto& bins) {
    for (auto& bin : bins) {
        codec.size(bin.tallies);
        for (auto& total : bin.tallies)
            transferNumber(codec, total);
    }
}

} // namespace

void writeRules(ByteWriter& writer, const Checkpoint& checkpoint) {
    const People& people = checkpoint.people;
    transferOrders(writer, people.memories(), *people.commons(), people.world());
    transferTallies(writer, people.commons()->tallies, 0);
    transferState(writer, checkpoint.rules.tables);
    const std::vector<rules::Fault> faults(checkpoint.rules.fault ? 1 : 0,
                                           checkpoint.rules.fault.value_or(rules::Fault()));
    transferFaults(writer, faults);
}

rules::State readRules(ByteReader& reader, LargeVector<Memory>& memories, Commons& commons,
                       const World& world) {
    transferOrders(reader, memories, commons, world);
    transferTallies(reader, commons.tallies, memories.size());
    rules::State state;
    transferState(reader, state.tables);
    std::vector<rules::Fault> faults;
    transferFaults(reader, faults);
    if (!faults.empty())
        state.fault = faults.front();
    return state;
}

void writeTallies(ByteWriter& writer, const std::vector<Bin>& bins) {
    transferTotals(writer, bins);
}

void readTallies(ByteReader& reader, std::vector<Bin>& bins) {
    transferTotals(reader, bins);
}

bool isSoundUnderRules(const Event& event, const World& world) {
    const auto isSomeone = [&](PersonId person) {
        return !person || person.index() < world.population().size();
    };
    switch (event.kind) {
    case EventKind::Ordered: return !event.place || event.activity;
    case EventKind::Nudged:
        return event.detail >> 32 < world.scenario().needs.size() && std::isfinite(nudgeIn(event).amount);
    case EventKind::Said: return isSomeone(speechIn(event).listener) && isSomeone(speechIn(event).named);
    case EventKind::Tallied:
        return isSomeone(countIn(event).credited) && std::isfinite(countIn(event).amount);
    default: return true;
    }
}

} // namespace workaday
