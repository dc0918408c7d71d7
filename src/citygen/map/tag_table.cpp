#include "citygen/map/tag_table.h"

#include "scenario/map_tags.h"

namespace workaday {

TagTable::TagTable(const Scenario& scenario) {
    for (const PlaceKindId kind : scenario.placeKinds.ids()) {
        for (const std::string& text : scenario.placeKinds[kind].tags) {
            const auto [key, value] = splitTag(text).value_or(MapTag());
            (key == "building"  ? buildings_
             : key == "landuse" ? lands_
                                : uses_)
                .push_back({key, value, kind});
            if (!usual_ && key == "building" && value == kAnyValue)
                usual_ = kind;
        }
    }
    for (const PlaceKindId kind : scenario.placeKinds.ids())
        if (!usual_ && scenario.placeKinds[kind].role == PlaceRole::Home)
            usual_ = kind;
}

PlaceKindId TagTable::useOf(const Tags& tags) const {
    return find(uses_, tags, true);
}

PlaceKindId TagTable::find(const std::vector<Row>& rows, const Tags& tags, bool takesAny) {
    PlaceKindId vague;
    std::string_view key;
    std::string_view value;
    for (const Row& row : rows) {
        if (std::exchange(key, row.key) != row.key)
            value = tags[key].substr(0, tags[key].find(';'));
        if (!value.empty() && value == row.value)
            return row.kind;
        if (!vague && takesAny && row.value == kAnyValue && !value.empty() && value != "no" &&
            value != "vacant")
            vague = row.kind;
    }
    return vague;
}

} // namespace workaday
