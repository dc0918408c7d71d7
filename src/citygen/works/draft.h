// A city while edits are being made to it.
#pragma once

#include "city/city.h"

#include <map>
#include <stdexcept>

namespace workaday {

/// Why an edit cannot be made. It is thrown before anything has been changed.
class Objection : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// It begins as the generated city, with all that earlier revisions added to that marked as gone. Whatever
/// the edits add again takes its old number.
class Draft {
public:
    Draft(const Scenario& given, const City& site, const City& former);

    const Scenario& scenario;
    City city;
    /// The centres of junctions, and whether each is to have signals.
    std::vector<std::pair<Vec2, bool>> signalled;

    /// The functions below look only at what reaches into this area, so that a large city is gone through
    /// once for each edit.
    void focusOn(const Rect& area);
    /// The open ones. It is a copy, so the walks can be changed while it is gone through.
    std::vector<EdgeId> edges() const;
    /// The standing ones.
    std::vector<PlaceId> places() const;

    Vec2 startOf(EdgeId edge) const { return city.walks.nodes[city.walks.edges[edge].a]; }
    Vec2 endOf(EdgeId edge) const { return city.walks.nodes[city.walks.edges[edge].b]; }
    Vec2 middleOf(EdgeId edge) const { return lerp(startOf(edge), endOf(edge), 0.5); }

    /// An open edge that passes through the point, or none.
    EdgeId edgeThrough(Vec2 point) const;
    /// The node that is there, or a new one. An edge that passes through the point is split at it.
    NodeId nodeAt(Vec2 point);
    /// Unless an open edge joins them already.
    void join(NodeId a, NodeId b, EdgeKind kind);
    void close(EdgeId edge) { city.walks.edges[edge].isClosed = true; }
    /// Closes the edges whose middles lie within the area.
    void closeWithin(const Rect& area);
    /// Replaces it by one of another kind.
    void remake(EdgeId edge, EdgeKind kind);

    /// Gives it a number, an identity that follows from `key`, and a name. It has no building yet, unless it
    /// names one.
    PlaceId addPlace(Place place, std::uint64_t key);
    /// Gives a place that is no unit the building that its kind has, or none.
    void raise(PlaceId id, std::optional<double> height);
    void rename(PlaceId id);

private:
    NodeId addNode(Vec2 point);
    void addEdge(const Edge& edge);

    std::vector<EdgeId> edges_;
    std::vector<PlaceId> places_;

    // All that is not generated.
    std::map<std::pair<long, long>, NodeId> addedNodes_;
    std::map<std::tuple<NodeId, NodeId, Millimetres, EdgeKind>, EdgeId> addedEdges_;
    std::map<std::uint64_t, PlaceId> addedPlaces_;
    std::map<PlaceId, BuildingId> addedBuildings_;
};

/// For keying dice and identities by where something is.
std::uint64_t keyOf(Vec2 point);

} // namespace workaday
