#include "rules/run/executor.h"

#include "rules/run/folding.h"
#include "rules/run/kernels.h"

#include <numeric>
#include <utility>

namespace workaday::rules {
namespace {

using Chosen = std::array<RowNumber, kBatchRows>;

class Execution {
public:
    /// What it finds goes to the folding, if there is one.
    Execution(const Plan& plan, const Context& context, std::size_t& work,
              const std::function<void(Row)>* take, Folding* folding, Share share = {})
        : plan_(plan), context_(context), work_(work), take_(take), folding_(folding), share_(share) {}

    /// It may change the batch.
    void run(std::size_t first, Batch& batch) {
        for (std::size_t index = first; index < plan_.steps.size() && batch.rows > 0; ++index) {
            const Step& step = plan_.steps[index];
            switch (step.kind) {
            case Step::Kind::Compute: calculate(step, batch); break;
            case Step::Kind::Compare: compare(step, batch); break;
            case Step::Kind::Fold: fold(step, batch); break;
            case Step::Kind::Join: return join(index, batch);
            default: probe(step, batch);
            }
        }
        if (folding_)
            folding_->take(batch);
        else if (share_.part == 0)
            hand(batch);
        else // there was nothing to share
            work_ = 0;
    }

private:
    void calculate(const Step& step, const Batch& batch) const {
        Cell* results = batch[step.results.front()];
        if (step.op == Op::Constant || step.op == Op::Seed)
            return spread(step.op == Op::Seed ? std::bit_cast<Cell>(firstStateOf(context_.seed))
                                              : step.constant,
                          results, batch.rows);
        if (step.op != Op::Call)
            return compute(step.op, batch[step.operands.front()], batch[step.operands.back()], results,
                           batch.rows);
        std::array<const Cell*, std::tuple_size_v<RowBuffer>> arguments{};
        for (std::size_t operand = 0; operand < step.operands.size(); ++operand)
            arguments[operand] = batch[step.operands[operand]];
        context_.host.call(step.function, std::span(arguments).first(step.operands.size()),
                           {results, batch.rows});
        for (Cell& result : std::span(results, batch.rows))
            result += 0.0; // −0 becomes 0
    }

    static void keep(const Step& step, Batch& batch, const Chosen& chosen, std::size_t count) {
        if (count == batch.rows)
            return;
        for (const std::vector<Register>* holders : {&step.kept, &step.results})
            for (const Register holder : *holders)
                gather(batch[holder], chosen.data(), batch[holder], count);
        batch.rows = count;
    }

    static void compare(const Step& step, Batch& batch) {
        Chosen chosen;
        keep(step, batch, chosen,
             select(step.op, batch[step.operands[0]], batch[step.operands[1]], chosen.data(), batch.rows));
    }

    static std::span<const RowNumber> matches(const Step& step, const Relation& table, const Index& index,
                                              const Batch& batch, std::size_t row) {
        RowBuffer key;
        for (std::size_t part = 0; part < step.operands.size(); ++part)
            key[part] = batch[step.operands[part]][row];
        return table.find(index, key.data());
    }

    void probe(const Step& step, Batch& batch) const {
        const Relation& table = context_.tables[step.table];
        const Index* index = step.mask == 0 ? nullptr : &table.indexOn(step.mask);
        Chosen chosen;
        std::size_t count = 0;
        for (RowNumber row = 0; row < batch.rows; ++row) {
            const std::size_t size = index ? matches(step, table, *index, batch, row).size() : table.size();
            if (step.kind == Step::Kind::Size)
                batch[step.results.front()][row] = static_cast<Cell>(size);
            chosen[count] = row;
            count +=
                step.kind == Step::Kind::Size || (size > 0) == (step.kind == Step::Kind::Present) ? 1 : 0;
        }
        keep(step, batch, chosen, count);
    }

    void fold(const Step& step, Batch& batch) const {
        Folding folding(step, batch);
        Batch inside(step.inner.registers);
        inside.rows = batch.rows;
        for (std::size_t input = 0; input < step.operands.size(); ++input)
            std::copy_n(batch[step.operands[input]], batch.rows, inside[input]);
        std::iota(inside[step.operands.size()], inside[step.operands.size()] + batch.rows, 0.0);
        Execution(step.inner, context_, work_, nullptr, &folding).run(0, inside);
        folding.finish();

        Chosen chosen;
        std::size_t count = 0;
        for (RowNumber row = 0; row < batch.rows; ++row)
            if (folding.has(row))
                chosen[count++] = row;
        keep(step, batch, chosen, count);
    }

    void join(std::size_t at, const Batch& batch) {
        const Step& step = plan_.steps[at];
        const Relation& table = step.readsNews ? *context_.news : context_.tables[step.table];
        const Index* index = step.mask == 0 ? nullptr : &table.indexOn(step.mask);
        const Share share = std::exchange(share_, {});
        // Every part has done what came before. It counts once, so that the limit does not depend on threads.
        work_ = share.part == 0 ? work_ : 0;
        Batch joined(plan_.registers);
        for (std::size_t row = 0; row < batch.rows; ++row) {
            const std::span found =
                index ? matches(step, table, *index, batch, row) : std::span<const RowNumber>();
            const std::size_t size = index ? found.size() : table.size();
            std::size_t next = share.parts == 1 ? 0 : size * share.part / share.parts;
            const std::size_t end = share.parts == 1 ? size : size * (share.part + 1) / share.parts;
            if (work_ += end - next; work_ > context_.mostWork)
                throw TooMuchWork();
            while (next < end) {
                const std::size_t count = std::min(end - next, kBatchRows - joined.rows);
                copy(step, table, batch, row, index ? found.data() : nullptr, next, count, joined);
                next += count;
                if (joined.rows == kBatchRows) {
                    run(at + 1, joined);
                    joined.rows = 0;
                }
            }
        }
        if (joined.rows > 0)
            run(at + 1, joined);
    }

    /// Adds one row of the batch beside each of `count` rows of the table: from `first` on, or those listed
    /// there.
    static void copy(const Step& step, const Relation& table, const Batch& batch, std::size_t row,
                     const RowNumber* listed, std::size_t first, std::size_t count, Batch& joined) {
        for (const Register holder : step.kept) {
            if (count == 1)
                joined[holder][joined.rows] = batch[holder][row];
            else
                spread(batch[holder][row], joined[holder] + joined.rows, count);
        }
        for (const auto& [column, target] : step.reads) {
            if (listed)
                gather(table.column(column), listed + first, joined[target] + joined.rows, count);
            else
                std::copy_n(table.column(column) + first, count, joined[target] + joined.rows);
        }
        joined.rows += count;
    }

    void hand(const Batch& batch) {
        row_.resize(plan_.outputs.size());
        for (std::size_t row = 0; row < batch.rows; ++row) {
            for (std::size_t column = 0; column < row_.size(); ++column)
                row_[column] = batch[plan_.outputs[column]][row];
            if (std::ranges::all_of(row_, [](Cell cell) { return std::isfinite(cell); }))
                (*take_)(row_);
        }
    }

    const Plan& plan_;
    const Context& context_;
    std::size_t& work_;
    const std::function<void(Row)>* take_;
    Folding* folding_;
    /// Until the first join has taken it.
    Share share_;
    OwnRow row_;
};

} // namespace

std::size_t execute(const Plan& plan, const Context& context, std::span<const Cell> inputs, Share share,
                    const std::function<void(Row)>& take) {
    std::size_t work = 0;
    Batch batch(plan.registers);
    if (plan.inputs == 0) {
        if (share.part > 0 && std::ranges::count(plan.steps, Step::Kind::Join, &Step::kind) == 0)
            return 0;
        batch.rows = 1;
        Execution(plan, context, work, &take, nullptr, share).run(0, batch);
        return work;
    }
    Execution execution(plan, context, work, &take, nullptr);
    const std::size_t end = inputs.size() * (share.part + 1) / share.parts;
    for (std::size_t first = inputs.size() * share.part / share.parts; first < end; first += kBatchRows) {
        batch.rows = std::min(kBatchRows, end - first);
        std::copy_n(inputs.data() + first, batch.rows, batch[0]);
        work += batch.rows;
        execution.run(0, batch);
    }
    return work;
}

void execute(const Plan& plan, const Context& context, Row input, const std::function<void(Row)>& take) {
    std::size_t work = 0;
    Batch batch(plan.registers);
    batch.rows = 1;
    for (std::size_t holder = 0; holder < input.size(); ++holder)
        *batch[holder] = input[holder];
    Execution(plan, context, work, &take, nullptr).run(0, batch);
}

} // namespace workaday::rules
