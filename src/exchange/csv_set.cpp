#include "exchange/csv_set.h"

#include "exchange/cells.h"
#include "exchange/world_tables.h"

namespace workaday {

CsvSet::CsvSet(const std::string& utf8Folder, CsvDialect dialect)
    : folder_(utf8Folder), people_(folder_.pathOf(kFileNames[0]), dialect),
      places_(folder_.pathOf(kFileNames[1]), dialect), events_(folder_.pathOf(kFileNames[2]), dialect),
      trips_(folder_.pathOf(kFileNames[3]), dialect), activities_(folder_.pathOf(kFileNames[4]), dialect),
      hourly_(folder_.pathOf(kFileNames[5]), dialect) {}

void CsvSet::begin(const Outset& outset) {
    world_ = outset.world;
    sample_ = outset.sample;
    credit_.emplace(world_->city(), folder_.pathOf(kFileNames[0]));
    writePeople(people_, *world_, sample_);
    beginPlaces(places_);
    writeNewPlaces(places_, *world_);

    std::vector<std::string> columns = eventColumns();
    columns.emplace_back("detail");
    events_.header(columns);
    legs_.begin(outset);
    hours_.begin(outset);
}

void CsvSet::add(std::span<const Event> events) {
    if (sample_.share < 1) {
        sampled_.clear();
        std::ranges::copy_if(events, std::back_inserter(sampled_),
                             [&](const Event& event) { return !event.person || sample_.has(event.person); });
        events = sampled_;
    }
    for (const Event& event : events) {
        writeEvent(events_, event, world_->scenario());
        writeDetail(events_, event, *world_);
        events_.endRow();
    }
    legs_.add(events);
    hours_.add(events);
}

void CsvSet::change(const Input& input) {
    if (const std::size_t known = world_->city().places.size(); input.world->city().places.size() > known)
        writeNewPlaces(places_, *input.world, known, input.time);
    world_ = input.world;
    legs_.change(input);
}

/// All are on the disk before any is renamed, so a full disk cannot leave the files of two runs mixed.
void CsvSet::end(Time time) {
    legs_.end(time);
    hours_.end(time);
    for (CsvFile* file : files())
        file->close();
}

void CsvSet::commit() {
    for (CsvFile* file : files())
        file->commit();
    if (credit_)
        credit_->commit();
}

} // namespace workaday
