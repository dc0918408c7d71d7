// Random edits that mostly fit their city.
#pragma once

#include "base/dice.h"
#include "city/atlas.h"
#include "city/lookup.h"
#include "city/street_course.h"
#include "mind/world.h"
#include "scenario/structure.h"

namespace workaday {

inline CityEdit anyCityEdit(const World& world, Time now, Dice& dice) {
    using enum CityEdit::Action;
    const City& city = world.city();
    const StreetId id(dice.below(city.streets.size()));
    Street street = city.streets[id];
    if (city.atlas && !isRemoved(city, id)) { // one straight piece of it
        const std::vector<Vec2> points = courseOf(city, id).line.points();
        const std::size_t piece = dice.below(points.size() - 1);
        std::tie(street.from, street.to) = std::pair(points[piece], points[piece + 1]);
    }
    const Vec2 onStreet = street.pointAt(std::round(dice.between(0, street.length())));
    const Vec2 aside = street.direction().turnedRight() * (dice.chance(0.5) ? 1 : -1);
    const Vec2 atPlace = pointIn(city, PlaceId(dice.below(city.places.size())));
    const auto& kinds = world.scenario().placeKinds;
    const std::string kind = kinds[PlaceKindId(dice.below(kinds.size()))].name;
    const Vec2 size{dice.between(5, 14), dice.between(5, 14)};

    CityEdit edit{static_cast<CityEdit::Action>(dice.below(static_cast<std::size_t>(Crossing) + 1))};
    edit.action =
        dice.chance(0.3) ? dice.oneOf(std::array{Clear, DrawStreet, DrawStreet, RemoveStreet}) : edit.action;
    const auto span = [&](const Rect& area) {
        std::tie(edit.from, edit.to) = std::pair(area.low, area.high);
    };
    if (edit.action == Build) {
        edit.kind = kind;
        span(Rect::around(dice.chance(0.5) ? atPlace : onStreet + aside * 17, size));
    } else if (edit.action == Zone || edit.action == Clear) {
        edit.kind = edit.action == Zone ? kind : "";
        span(Rect::around(onStreet, size * (edit.action == Zone ? 6 : 12)));
    } else if (edit.action == Demolish || edit.action == Change) {
        edit.at = atPlace;
    } else if (edit.action == DrawStreet && city.atlas) {
        edit.from = onStreet;
        edit.to = onStreet + (aside + street.direction() * dice.between(-0.6, 0.6)) * dice.between(25, 130);
    } else if (edit.action == DrawStreet) {
        // From a point or a junction of one street to one that runs beside it, or to nowhere.
        const std::optional<Stretch> stretch = stretchAt(city, onStreet);
        edit.from = stretch && dice.chance(0.5) ? stretch->from
                    : stretch                   ? lerp(stretch->from, stretch->to, 0.5)
                                                : onStreet;
        double length = dice.chance(0.2) ? 40 : 400;
        for (const Street& other : city.streets)
            if (const double away = (other.from - *edit.from).dot(aside);
                away > 1 && other.holds(*edit.from + aside * away))
                length = std::min(length, away);
        edit.to = *edit.from + aside * length;
    } else if (edit.action == DrawFootpath) {
        edit.from = onStreet + aside * (street.width / 2 + 1.5);
        edit.to = *edit.from + aside * dice.between(5, 50) + street.direction() * dice.between(-20, 20);
    } else {
        const bool isForPath =
            (edit.action == RemoveFootpath || edit.action == CloseFootpath) && !city.works.patches.empty();
        edit.at = isForPath ? dice.oneOf(city.works.patches).to : onStreet;
        if (city.atlas && (edit.action == RemoveFootpath || edit.action == CloseFootpath) &&
            !city.atlas->lines.empty() && dice.chance(0.5))
            edit.at = dice.oneOf(dice.oneOf(city.atlas->lines).points);
    }
    if (edit.action == Change) {
        switch (dice.below(5)) {
        case 0: edit.into = kind; break;
        case 1: edit.terms.capacity = static_cast<int>(dice.below(4)); break;
        case 2: edit.terms.hours = Span{10, 15}; break;
        case 3: edit.terms.parking = static_cast<int>(dice.below(9)); break;
        default: span(Rect::around(atPlace, size));
        }
    }
    edit.to = edit.action == OneWay ? onStreet + aside.turnedRight() : edit.to;
    edit.speed = edit.action == SpeedLimit ? std::optional(15.0) : std::nullopt;
    if (dice.chance(0.15)) {
        edit.since = floorTo(now, kMinute) + static_cast<int>(dice.below(5)) * kMinute;
        edit.until = *edit.since + static_cast<int>(1 + dice.below(20)) * kMinute;
    }
    return readCityEdit(formatCityEdit(edit));
}

/// It may leave a scenario that cannot run.
inline void changeTowersAnyhow(Scenario& scenario, Dice& dice) {
    const std::string& tower = scenario.towers[DesignId(0)].name;
    const std::string name = "new " + std::to_string(dice.below(6));
    const auto level = static_cast<double>(dice.below(12));
    switch (dice.below(5)) {
    case 0: scenario.towers[DesignId(0)].floors = 3 + static_cast<int>(dice.below(14)); break;
    case 1:
        scenario.storeys[StoreysId(dice.below(scenario.storeys.size()))].units =
            static_cast<int>(dice.below(4));
        break;
    case 2:
        if (!findNamed(scenario.storeys, name))
            scenario.storeys.add({name, tower, {level, level + 1}, {45, 60}, "restaurant", 1});
        break;
    case 3:
        if (!findNamed(scenario.connectors, name))
            scenario.connectors.add({.name = name,
                                     .tower = tower,
                                     .kind = static_cast<ConnectorKind>(dice.below(4)),
                                     .tile = static_cast<int>(dice.below(60))});
        break;
    default: scenario.connectors.erase(ConnectorId(dice.below(scenario.connectors.size())));
    }
}

} // namespace workaday
