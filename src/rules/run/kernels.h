// The loops over a batch's columns. None gives −0, so that equal cells have equal bits.
#pragma once

#include "rules/plan.h"
#include "rules/run/index.h"

namespace workaday::rules {

/// `b` is not read by an operation that takes one number.
void compute(Op op, const Cell* a, const Cell* b, Cell* results, std::size_t count);
/// Lists the rows for which the comparison holds, and returns how many there are.
std::size_t select(Op comparison, const Cell* a, const Cell* b, RowNumber* chosen, std::size_t count);
void spread(Cell value, Cell* to, std::size_t count);
/// `to` may be `from`, if the rows are in rising order.
void gather(const Cell* from, const RowNumber* rows, Cell* to, std::size_t count);

} // namespace workaday::rules
