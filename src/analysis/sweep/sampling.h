// Where in the unit cube an experiment that is no grid puts its combinations.
#pragma once

#include <cstdint>
#include <vector>

namespace workaday {

/// A position from 0 to 1 for each parameter.
using UnitPoint = std::vector<double>;

/// Each of `count` equal stretches of each axis has one point (McKay, Beckman and Conover, 1979).
std::vector<UnitPoint> latinHypercube(std::size_t axes, std::size_t count, std::int64_t seed);

/// Paths of axes + 1 points on a grid of four levels, which move along each axis once (Morris, 1991).
std::vector<UnitPoint> morrisPaths(std::size_t axes, std::size_t paths, std::int64_t seed);

/// Blocks of axes + 2 points: A and B from a Sobol sequence, then A with each of B's positions in turn
/// (Saltelli and others, 2010).
std::vector<UnitPoint> saltelliBlocks(std::size_t axes, std::size_t blocks, std::int64_t seed);

} // namespace workaday
