// Looks for the point at which a noisy simulation comes closest to a target. It knows nothing of cities.
//
// Each round tries pairs of opposite steps along all axes at once, in an orthogonal design. That gives every
// cell's slope along every axis, and NLopt finds the best point of that linear model nearby.
#pragma once

#include "analysis/fit/search_space.h"

namespace workaday {

class Search {
public:
    using Cells = std::vector<double>;
    using Neighbours = std::vector<std::pair<std::size_t, std::size_t>>;

    /// Cells of the target that are NaN do not count. Neighbours are drawn a little toward each other.
    Search(Position start, std::vector<double> leastReaches, Neighbours neighbours, Cells target);

    const Position& centre() const { return centre_; }
    /// The mean of the centres of the last quarter, in which their noise cancels.
    const Position& settled() const { return settled_; }
    /// Goes on from elsewhere, such as from before a step that proved bad.
    void moveTo(Position position) { centre_ = std::move(position); }

    /// The points to try in a round. Points 2n and 2n + 1 are a pair, and should have the same luck.
    /// `stage` goes from 0 to 1 over the search, and the steps shrink with it.
    std::vector<Position> probes(int round, double stage);
    /// Moves the centre. It takes the cells at each probe, or none where that could not be run.
    void learn(const Cells& atCentre, const std::vector<Cells>& atProbes, double stage);

private:
    void updateSlopes(const std::vector<Cells>& atProbes);

    Position start_;
    std::vector<double> leastReaches_;
    Neighbours neighbours_;
    Cells target_;
    Position centre_ = start_;
    Position settled_ = start_;
    int settledRounds_ = 0;
    /// Of the round's probes, along each axis.
    std::vector<double> reaches_;
    /// For each pair of probes, 1 or −1 along each axis.
    std::vector<std::vector<double>> signs_;
    /// For each cell, along each axis.
    std::vector<std::vector<double>> slopes_;
};

} // namespace workaday
