// An extract laid out on the ground: where its nodes are in metres, and which part of it is used.
#pragma once

#include "base/polygon.h"
#include "citygen/map/extract.h"

namespace workaday {

/// A node that is on the sheet.
struct SheetNode {
    /// Nothing for a point where a way was cut at the edge.
    std::optional<OsmId> id;
    Vec2 point;
};

/// A stretch of a way whose nodes are all there.
struct WayPart {
    std::vector<SheetNode> nodes;
    /// At each end, whether the way goes on, past the edge or to a node that is absent.
    std::array<bool, 2> isCut{};

    std::vector<Vec2> points() const;
};

class Sheet {
public:
    /// It covers the buildings within the crop, and some room round them. Throws InputError if there are
    /// none, or too many.
    Sheet(const Extract& source, const std::string& path, const GeoBox& crop);

    const Extract& extract;

    GeoPoint origin() const { return origin_; }
    /// About the origin.
    const Rect& bounds() const { return bounds_; }
    /// Whether the first of its nodes that is there lies within the crop.
    bool isInCrop(const Extract::Way& way) const;
    bool isInCrop(const Extract::Relation& relation) const;

    /// Nothing if the node is absent.
    std::optional<Vec2> pointOf(OsmId node) const;
    const Tags& tagsOf(OsmId node) const;
    bool hasGap(const Extract::Way& way) const;

    /// Each has at least two nodes. No line is drawn across a gap.
    std::vector<WayPart> partsOf(const Extract::Way& way) const;
    /// The same, cut at the bounds.
    std::vector<WayPart> partsWithin(const Extract::Way& way) const;

    struct Outline {
        /// Empty unless some ring closes.
        Shape shape;
        bool wasMended = false;
    };
    /// Ways are joined end to end, and nesting tells the holes, whatever their roles say.
    Outline outlineOf(const std::vector<const Extract::Way*>& ways) const;
    /// Those that are there.
    std::vector<const Extract::Way*> waysOf(const Extract::Relation& relation) const;

private:
    GeoBox findCover(const std::string& path) const;
    void takeInDetours();

    GeoBox crop_;
    GeoPoint origin_;
    Rect bounds_;
    /// For each of the extract's positions.
    std::vector<Vec2> points_;
};

/// Joins lines that end where others do. If they are directed, none is turned round.
std::vector<std::vector<Vec2>> chained(std::vector<std::vector<Vec2>> lines, bool areDirected);

} // namespace workaday
