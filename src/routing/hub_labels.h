// Each junction's distances up to all its ancestors in a hierarchy. A shortest walk is then one pass over two
// short arrays, which the compiler turns into vector instructions.
#pragma once

#include "routing/hierarchy.h"

namespace workaday {

class HubLabels {
public:
    /// Weights the hierarchy, which must outlive the labels, with the links' lengths.
    HubLabels(const Hierarchy& hierarchy, const IdVector<LinkId, JunctionGraph::Link>& links);

    /// kUnreachable if no walk joins them.
    Millimetres between(JunctionId one, JunctionId other) const;
    /// Starts loading what `between` will read of one label, so that the waits for several overlap.
    void prefetch(JunctionId junction, std::size_t ancestors) const;
    std::size_t bytes() const { return distances_.size() * sizeof(Millimetres); }

private:
    /// Indexed by an ancestor's depth.
    Millimetres* labelOf(JunctionId junction) { return distances_.data() + starts_[junction]; }
    void weighShortcuts(const IdVector<LinkId, JunctionGraph::Link>& links);
    void extendUpward();

    const Hierarchy& hierarchy_;
    IdVector<JunctionId, std::size_t> starts_;
    LargeVector<Millimetres> distances_;
};

} // namespace workaday
