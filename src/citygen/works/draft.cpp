#include "citygen/works/draft.h"

#include "citygen/lots.h"
#include "citygen/place_names.h"
#include "citygen/site_works.h"

namespace workaday {
namespace {

/// Points nearer than this, in metres, are one.
constexpr double kSamePoint = 0.05;

std::pair<long, long> millimetresOf(Vec2 point) {
    return {std::lround(1000 * point.x), std::lround(1000 * point.y)};
}

} // namespace

Draft::Draft(const Scenario& given, const City& site, const City& former) : scenario(given), city(former) {
    city.streets = site.streets;
    city.works = {};
    std::ranges::copy(site.places, city.places.begin());
    std::ranges::copy(site.buildings, city.buildings.begin());
    std::ranges::copy(site.walks.edges, city.walks.edges.begin());

    for (std::size_t index = site.walks.nodes.size(); index < city.walks.nodes.size(); ++index)
        addedNodes_.emplace(millimetresOf(city.walks.nodes[NodeId(index)]), index);
    for (std::size_t index = site.walks.edges.size(); index < city.walks.edges.size(); ++index) {
        Edge& edge = city.walks.edges[EdgeId(index)];
        edge.isClosed = true;
        addedEdges_.emplace(std::tuple(edge.a, edge.b, edge.length, edge.kind), index);
    }
    for (std::size_t index = site.buildings.size(); index < city.buildings.size(); ++index) {
        city.buildings[BuildingId(index)].isGone = true;
        addedBuildings_.emplace(city.buildings[BuildingId(index)].place, index);
    }
    for (std::size_t index = site.places.size(); index < city.places.size(); ++index) {
        city.places[PlaceId(index)].use = PlaceUse::Gone;
        addedPlaces_.emplace(city.places[PlaceId(index)].identity, index);
    }
}

void Draft::focusOn(const Rect& area) {
    edges_.clear();
    places_.clear();
    for (const EdgeId id : city.walks.edges.ids())
        if (!city.walks.edges[id].isClosed && Rect::spanning(startOf(id), endOf(id)).overlaps(area))
            edges_.push_back(id);
    for (const PlaceId id : city.places.ids())
        if (city.places[id].grounds.overlaps(area) && !city.places[id].isGone())
            places_.push_back(id);
}

std::vector<EdgeId> Draft::edges() const {
    std::vector<EdgeId> open = edges_;
    std::erase_if(open, [&](EdgeId edge) { return city.walks.edges[edge].isClosed; });
    return open;
}

std::vector<PlaceId> Draft::places() const {
    std::vector<PlaceId> standing = places_;
    std::erase_if(standing, [&](PlaceId place) { return city.places[place].isGone(); });
    return standing;
}

EdgeId Draft::edgeThrough(Vec2 point) const {
    for (const EdgeId edge : edges_)
        if (!city.walks.edges[edge].isClosed &&
            Rect::spanning(startOf(edge), endOf(edge)).grown(kSamePoint).contains(point) &&
            distanceToLine(point, startOf(edge), endOf(edge)) < kSamePoint)
            return edge;
    return {};
}

NodeId Draft::nodeAt(Vec2 point) {
    const EdgeId id = edgeThrough(point);
    if (!id)
        return addNode(point);
    const Edge whole = city.walks.edges[id];
    for (const NodeId end : {whole.a, whole.b})
        if ((city.walks.nodes[end] - point).length() < 2 * kSamePoint)
            return end;

    // The parts add up to the whole, so no walk through them changes its length.
    const Millimetres walked = whole.walked(whole.length);
    const Millimetres toll = whole.length - walked;
    const double share = (point - startOf(id)).length() / (endOf(id) - startOf(id)).length();
    const auto first = static_cast<Millimetres>(std::lround(share * walked));
    const NodeId node = addNode(point);
    close(id);
    addEdge({whole.a, node, first + toll, whole.kind});
    addEdge({node, whole.b, whole.length - first, whole.kind});
    return node;
}

void Draft::join(NodeId a, NodeId b, EdgeKind kind) {
    const auto joinsThem = [&](EdgeId id) {
        const Edge& edge = city.walks.edges[id];
        return !edge.isClosed && std::minmax(edge.a, edge.b) == std::minmax(a, b);
    };
    if (a == b || std::ranges::any_of(edges_, joinsThem))
        return;
    const Vec2 from = city.walks.nodes[a];
    const Vec2 to = city.walks.nodes[b];
    const Dice dice(scenario.seed, Purpose("new edges"), keyOf(from), keyOf(to));
    addEdge({a, b, edgeLengthOf((to - from).length(), kind, dice) + 2, kind});
}

void Draft::closeWithin(const Rect& area) {
    for (const EdgeId edge : edges_)
        if (area.contains(middleOf(edge)))
            close(edge);
}

void Draft::remake(EdgeId edge, EdgeKind kind) {
    close(edge);
    join(city.walks.edges[edge].a, city.walks.edges[edge].b, kind);
}

NodeId Draft::addNode(Vec2 point) {
    const auto [known, isNew] = addedNodes_.try_emplace(millimetresOf(point));
    if (isNew)
        known->second = city.walks.nodes.add(point);
    return known->second;
}

void Draft::addEdge(const Edge& edge) {
    const auto [known, isNew] = addedEdges_.try_emplace({edge.a, edge.b, edge.length, edge.kind});
    if (isNew)
        known->second = city.walks.edges.add(edge);
    city.walks.edges[known->second].isClosed = false;
    if (std::ranges::count(edges_, known->second) == 0)
        edges_.push_back(known->second);
}

PlaceId Draft::addPlace(Place place, std::uint64_t key) {
    const auto isTaken = [&] {
        const auto known = addedPlaces_.find(place.identity);
        return known != addedPlaces_.end() && !city.places[known->second].isGone();
    };
    place.identity = scatter(key);
    while (isTaken())
        place.identity = scatter(place.identity);
    const auto [known, isNew] = addedPlaces_.try_emplace(place.identity);
    if (isNew)
        known->second = city.places.add({});
    city.places[known->second] = std::move(place);
    rename(known->second);
    if (std::ranges::count(places_, known->second) == 0)
        places_.push_back(known->second);
    return known->second;
}

void Draft::rename(PlaceId id) {
    Place& place = city.places[id];
    constexpr std::size_t kNamesApart = 997;
    place.name =
        placeName(scenario.seed, scenario.placeKinds[place.kind],
                  scatter(keyOf(place.grounds.centre()) + place.identity + place.perch().tile) % kNamesApart);
}

void Draft::raise(PlaceId id, std::optional<double> height) {
    Place& place = city.places[id];
    const PlaceKind& kind = scenario.placeKinds[place.kind];
    if (!isBuilding(kind.form)) {
        if (const BuildingId building = std::exchange(place.building, {}))
            city.buildings[building].isGone = true;
        return;
    }
    if (!place.building) {
        const auto [known, isNew] = addedBuildings_.try_emplace(id);
        place.building = known->second = isNew ? city.buildings.add({}) : known->second;
    }
    Dice dice(scenario.seed, Purpose("new heights"), keyOf(place.grounds.centre()));
    const double usual = kind.height.from + (kind.height.to - kind.height.from) * dice.between(0.1, 0.6);
    city.buildings[place.building] = {place.grounds, height.value_or(usual), kind.form, id};
}

std::uint64_t keyOf(Vec2 point) {
    const auto [east, north] = millimetresOf(point);
    return scatter(static_cast<std::uint64_t>(east)) ^ static_cast<std::uint64_t>(north);
}

} // namespace workaday
