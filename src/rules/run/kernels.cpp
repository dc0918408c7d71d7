#include "rules/run/kernels.h"

#include "base/portable_math.h"
#include "base/vectorised.h"

#include <cmath>
#include <limits>

namespace workaday::rules {
namespace {

constexpr Cell kUndefined = std::numeric_limits<Cell>::quiet_NaN();

template <typename Work>
[[gnu::always_inline]] inline void each(const Cell* __restrict a, const Cell* __restrict b,
                                        Cell* __restrict results, std::size_t count, Work work) {
    for (std::size_t row = 0; row < count; ++row)
        results[row] = work(a[row], b[row]);
}

template <typename Test>
std::size_t those(const Cell* a, const Cell* b, RowNumber* chosen, std::size_t count, Test test) {
    std::size_t found = 0;
    for (RowNumber row = 0; row < count; ++row) {
        chosen[found] = row;
        found += test(a[row], b[row]) ? 1 : 0;
    }
    return found;
}

Cell power(Cell base, Cell exponent) {
    if (!std::isfinite(base) || !std::isfinite(exponent) || (base < 0 && exponent != std::floor(exponent)))
        return kUndefined;
    if (base < 0)
        return std::fmod(exponent, 2) == 0 ? power(-base, exponent) : 0 - power(-base, exponent);
    constexpr Cell kMostMultiplied = 64;
    Cell result = 1;
    // Small whole powers are exact.
    if (const Cell size = std::abs(exponent); size > kMostMultiplied || size != std::floor(size))
        result = raised(base, size);
    else
        for (int factor = 0; factor < size; ++factor)
            result *= base;
    return exponent < 0 ? 1 / result : result;
}

} // namespace

WORKADAY_VECTORISED void compute(Op op, const Cell* a, const Cell* b, Cell* results, std::size_t count) {
    using Bits = std::uint64_t;
    switch (op) {
    case Op::Add: return each(a, b, results, count, [](Cell x, Cell y) { return x + y; });
    case Op::Subtract: return each(a, b, results, count, [](Cell x, Cell y) { return x - y; });
    case Op::Multiply: return each(a, b, results, count, [](Cell x, Cell y) { return x * y + 0.0; });
    case Op::Divide: return each(a, b, results, count, [](Cell x, Cell y) { return x / y + 0.0; });
    case Op::Modulo:
        return each(a, b, results, count, [](Cell x, Cell y) { return x - y * std::floor(x / y); });
    case Op::Power: return each(a, b, results, count, power);
    case Op::Least:
        return each(a, b, results, count, [](Cell x, Cell y) { return x <= y ? x : y < x ? y : kUndefined; });
    case Op::Greatest:
        return each(a, b, results, count, [](Cell x, Cell y) { return x >= y ? x : y > x ? y : kUndefined; });
    case Op::Negate: return each(a, a, results, count, [](Cell x, Cell) { return 0 - x; });
    case Op::Absolute: return each(a, a, results, count, [](Cell x, Cell) { return std::abs(x); });
    case Op::Root: return each(a, a, results, count, [](Cell x, Cell) { return std::sqrt(x); });
    case Op::Floor: return each(a, a, results, count, [](Cell x, Cell) { return std::floor(x); });
    case Op::Ceiling: return each(a, a, results, count, [](Cell x, Cell) { return std::ceil(x) + 0.0; });
    case Op::Round: return each(a, a, results, count, [](Cell x, Cell) { return std::floor(x + 0.5); });
    case Op::Exponential:
        return each(a, a, results, count, [](Cell x, Cell) { return std::isnan(x) ? x : exponential(x); });
    case Op::Logarithm:
        return each(a, a, results, count,
                    [](Cell x, Cell) { return x > 0 && std::isfinite(x) ? logarithm(x) + 0.0 : kUndefined; });
    // Between these two, a register holds a hash's bits and no number.
    case Op::Mix:
        return each(a, b, results, count,
                    [](Cell x, Cell y) { return std::bit_cast<Cell>(mixed(std::bit_cast<Bits>(x), y)); });
    case Op::Unit:
        return each(a, a, results, count, [](Cell x, Cell) { return unitOf(std::bit_cast<Bits>(x)); });
    default: return;
    }
}

std::size_t select(Op comparison, const Cell* a, const Cell* b, RowNumber* chosen, std::size_t count) {
    switch (comparison) {
    case Op::Equal: return those(a, b, chosen, count, [](Cell x, Cell y) { return x == y; });
    case Op::Unequal:
        return those(a, b, chosen, count, [](Cell x, Cell y) { return std::islessgreater(x, y); });
    case Op::Less: return those(a, b, chosen, count, [](Cell x, Cell y) { return x < y; });
    default: return those(a, b, chosen, count, [](Cell x, Cell y) { return x <= y; });
    }
}

WORKADAY_VECTORISED void spread(Cell value, Cell* to, std::size_t count) {
    for (std::size_t row = 0; row < count; ++row)
        to[row] = value;
}

void gather(const Cell* from, const RowNumber* rows, Cell* to, std::size_t count) {
    for (std::size_t row = 0; row < count; ++row)
        to[row] = from[rows[row]];
}

} // namespace workaday::rules
