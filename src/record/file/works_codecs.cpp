#include "record/file/works_codecs.h"

namespace workaday {
namespace {

template <typename Item>
void transferOptional(ByteWriter& writer, const std::optional<Item>& item, auto transferItem) {
    writer.natural(item ? 1 : 0);
    if (item)
        transferItem(*item);
}

template <typename Item>
void transferOptional(ByteReader& reader, std::optional<Item>& item, auto transferItem) {
    if (reader.natural() != 0)
        transferItem(item.emplace());
}

void transferPlaceStates(auto& codec, auto& city) {
    for (auto& place : city.places) {
        codec.within(place.use, 0, static_cast<int>(PlaceUse::Gone));
        for (auto* count : {&place.terms.capacity, &place.terms.parking})
            transferOptional(codec, *count, [&](auto& number) { codec.within(number, 0, kMostInt32); });
        transferOptional(codec, place.terms.hours, [&](auto& hours) {
            codec.real(hours.from);
            codec.real(hours.to);
            ByteReader::expect(std::min(hours.from, hours.to) >= 0 && std::max(hours.from, hours.to) <= 24);
        });
        codec.bits(place.identity);
        if (place.identity == 0)
            continue;
        codec.idOrNone(place.tower, city.towers.size());
        codec.within(place.floor, 0, kTopFloor);
        codec.within(place.tiles.first, 0, kMostTiles);
        codec.within(place.tiles.end, 0, kMostTiles);
    }
    for (auto& tower : city.towers) {
        codec.size(tower.units);
        for (auto& unit : tower.units)
            codec.id(unit, city.places.size());
    }
}

void transferLine(auto& codec, auto& line) {
    transferPoint(codec, line.from);
    transferPoint(codec, line.to);
    codec.real(line.width);
}

void transferWorks(auto& codec, auto& city) {
    for (auto& street : city.streets)
        codec.within(street.isMain, 0, 1);
    for (auto& edge : city.walks.edges)
        codec.within(edge.isClosed, 0, 1);
    for (auto& building : city.buildings)
        codec.within(building.isGone, 0, 1);
    for (auto& lane : city.roads.lanes)
        codec.within(lane.use, 0, static_cast<int>(LaneUse::Gone));
    transferPlaceStates(codec, city);

    auto& works = city.works;
    codec.bits(works.signature);
    codec.size(works.patches);
    for (auto& patch : works.patches) {
        codec.within(patch.kind, 0, static_cast<int>(Patch::Kind::Footpath));
        transferLine(codec, patch);
    }
    codec.size(works.signs);
    for (auto& sign : works.signs) {
        codec.within(sign.kind, 0, static_cast<int>(Sign::Kind::GiveWay));
        transferLine(codec, sign);
        transferPoint(codec, sign.post);
        codec.real(sign.speed);
    }
    codec.size(works.misfits);
    for (auto& misfit : works.misfits) {
        codec.text(misfit.edit);
        codec.text(misfit.reason);
    }
}

} // namespace

void writeWorks(ByteWriter& writer, const City& city) {
    transferWorks(writer, city);
}

void readWorks(ByteReader& reader, City& city) {
    if (reader.hasMore())
        return transferWorks(reader, city);
    // Before format 4, only their lanes say which streets are main ones.
    for (const Lane& lane : city.roads.lanes)
        city.streets[lane.street].isMain = lane.rank >= 2;
}

} // namespace workaday
