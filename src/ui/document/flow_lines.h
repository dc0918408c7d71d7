// A city's edges or lanes, cut into pieces of ground, so that what an edit splits or replaces stays one
// thing.
#pragma once

#include "base/geometry.h"
#include "ui/document/flow_estimate.h"

#include <span>

namespace workaday {

struct City;
struct Lane;

/// Between the middles of its junctions, so that a new junction leaves no gap. On a map it follows the
/// bends, and goes only a little way into a large junction.
std::vector<Vec2> courseOf(const Lane& lane, const City& city);

/// The count of a replaced link dies away as that of its successor grows, so their sum holds still.
class FlowLines {
public:
    struct Piece {
        Vec2 from;
        Vec2 to;
        /// The open link that lies on it, or else any.
        std::size_t link = 0;
    };

    FlowLines(const City& city, FlowMode mode);

    /// Those of one straight line come in order. Lanes that run opposite ways are on different lines.
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// For each piece, over the links on it. The flows can be of an earlier revision, which has fewer links.
    std::vector<double> sum(const std::vector<double>& flows) const;

private:
    struct Course;

    void match(std::span<const Course> courses);
    void cut(std::span<const Course> line, Vec2 onward);

    std::vector<Piece> pieces_;
    /// A piece, and a link that lies on it.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> covers_;
};

} // namespace workaday
