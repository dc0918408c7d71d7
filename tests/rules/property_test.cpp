// The compiled, incremental, parallel evaluation against a naive one, on random programs and facts.
// WORKADAY_RULE_SEEDS=FIRST-END tries other seeds.
#include "base/threads.h"
#include "rules/naive_evaluator.h"
#include "rules/random_sketch.h"
#include "rules/run/batch.h"
#include "rules/toy_world.h"

#include <gmock/gmock.h>

namespace workaday::rules {
namespace {

using sketch::Table;

struct Scale {
    /// Of each given table, and of the one that is large.
    std::size_t rows = 0;
    std::size_t mostRows = 0;
    int ticks = 0;
    std::size_t patience = 0;
};

/// How often the comparison has met each thing, to show that it is not idle.
using Coverage = std::map<std::string, int>;

class Trial {
public:
    Trial(std::int64_t seed, const Scale& scale, Coverage& met)
        : scale_(scale), met_(met), dice_(seed, Purpose("facts")), sketch_(sketch::Inventor(seed).invent()),
          text_(sketch::Printer(sketch_, seed).text()), naive_(sketch_, scale.patience),
          large_(dice_.below(4)) {}

    const std::string& text() const { return text_; }

    void run() {
        // One alone; one that splits nearly everything among threads; and one that is saved and resumed.
        for (const std::size_t leastShared : {Limits().leastShared, std::size_t{1}, kBatchRows})
            toys_.emplace_back(text_, Limits{.work = 10 * scale_.patience, .leastShared = leastShared});
        for (int tick = 1; tick <= scale_.ticks && !testing::Test::HasFailure(); ++tick) {
            SCOPED_TRACE(fmt::format("tick {}", tick));
            if (dice_.chance(0.3))
                toys_[2].resume();
            changeFacts(tick == 1);
            toys_[0].tick();
            withThreads(3, [&] { toys_[1].tick(); });
            withThreads(2, [&] { toys_[2].tick(); });
            if (toys_[0].fault().problem.find("combinations") != std::string::npos)
                throw sketch::NaiveEvaluator::OutOfPatience();
            const bool isSound = naive_.tick(facts_, std::bind_front(&Trial::usher, this));
            for (const Toy& toy : toys_) {
                ASSERT_EQ(!toy.machine().fault(), isSound) << toy.fault().describe();
                ASSERT_TRUE(toy.machine().save() == toys_[0].machine().save())
                    << "machine " << &toy - toys_.data();
            }
            if (!isSound)
                return void(++met_["clash"]);
            compare();
            poke();
        }
    }

private:
    Cell anyCell(bool isSpread) {
        return static_cast<Cell>(dice_.below(isSpread && dice_.chance(0.9) ? scale_.mostRows : sketch::kFew));
    }

    void changeFacts(bool isFirst) {
        for (std::size_t index = 0; index < 4; ++index) {
            const Table& table = sketch_.tables[index];
            RowSet& rows = facts_[table.name];
            const double share = isFirst ? 1 : dice_.oneOf(std::array{0.0, 0.0, 0.0, 0.1, 0.2, 0.6});
            std::erase_if(rows, [&](const OwnRow&) { return dice_.chance(share); });
            for (std::size_t count = index == large_ ? scale_.mostRows : scale_.rows; count > 0; --count) {
                OwnRow row;
                for (const bool holdsThings : table.holdsThings)
                    row.push_back(anyCell(index == large_ && holdsThings));
                if (!dice_.chance(share))
                    continue;
                if (table.isKeyed)
                    rows.erase(rows.lower_bound({row[0]}), rows.lower_bound({row[0] + 1}));
                rows.insert(row);
            }
            for (Toy& toy : toys_)
                toy.given[table.name] = rows;
        }
    }

    void poke() {
        RowSet& poked = facts_["poked"] = {};
        while (dice_.chance(0.5))
            for (const OwnRow& row = *poked.insert({anyCell(false)}).first; const Toy& toy : toys_)
                toy.machine().raise(toy.idOf("poked"), row);
    }

    /// Takes the machine's word for who passes, if that is as many as may and none has waited less than one
    /// who stays.
    RowSet usher(const Table& queue, const std::map<OwnRow, double>& line) {
        RowSet passing = toys_[0][queue.name];
        if (toys_[0].machine().fault())
            return passing;
        std::vector<double> all;
        std::vector<double> passed;
        for (const auto& [row, since] : line) {
            all.push_back(since);
            if (passing.contains(row))
                passed.push_back(since);
        }
        std::ranges::sort(all);
        all.resize(std::min(all.size(), queue.pace));
        EXPECT_EQ(passing.size(), all.size()) << queue.name;
        EXPECT_TRUE(std::ranges::is_permutation(passed, all)) << queue.name;
        met_["waiting"] += line.size() > queue.pace ? 1 : 0;
        return passing;
    }

    void compare() {
        for (std::size_t index = 0; index < sketch_.tables.size(); ++index) {
            const Table& table = sketch_.tables[index];
            if (table.kind == Table::Kind::Given)
                continue;
            const RowSet& rows = naive_.rowsOf(index);
            for (const Toy& toy : toys_)
                ASSERT_EQ(toy[table.name], rows) << table.name << " of machine " << &toy - toys_.data();
            met_["large"] += rows.size() > kBatchRows ? 1 : 0;
            if (std::ranges::includes(rows, naive_.formerRowsOf(index)))
                continue;
            const Predicate& predicate = toys_[0].machine().program().predicates[toys_[0].idOf(table.name)];
            const bool isRecursive =
                std::ranges::any_of(predicate.rules, [](const Rule& rule) { return !rule.onNews.empty(); });
            ++met_[isRecursive                        ? "loss in a recursion"
                   : table.kind == Table::Kind::Timer ? "loss of a timer"
                   : table.kind == Table::Kind::Table ? "loss in a table"
                                                      : "other loss"];
        }
        ++met_["tick"];
    }

    Scale scale_;
    Coverage& met_;
    Dice dice_;
    sketch::Sketch sketch_;
    std::string text_;
    sketch::NaiveEvaluator naive_;
    std::size_t large_;
    std::map<std::string, RowSet> facts_{{"poked", {}}};
    std::vector<Toy> toys_;
};

Coverage compareOn(std::int64_t end, const Scale& scale) {
    std::int64_t seed = 0;
    if (const char* seeds = std::getenv("WORKADAY_RULE_SEEDS")) {
        char dash = 0;
        std::istringstream(seeds) >> seed >> dash >> end;
    }
    Coverage met;
    for (; seed < end && !testing::Test::HasFailure(); ++seed) {
        Trial trial(seed, scale, met);
        SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, trial.text()));
        try {
            trial.run();
        } catch (const sketch::NaiveEvaluator::OutOfPatience&) {
            ++met["cut short"];
        } catch (const RuleError& error) {
            ADD_FAILURE() << error.what();
        }
    }
    for (const auto& [what, times] : met)
        testing::Test::RecordProperty(what, times);
    return met;
}

TEST(RandomRules, GiveWhatANaiveEvaluatorGives) {
    Coverage met = compareOn(70, {.rows = 6, .mostRows = 9, .ticks = 14, .patience = 200'000});
    EXPECT_GT(met["tick"], 700);
    EXPECT_GT(met["clash"], 0);
    for (const char* what :
         {"loss in a recursion", "loss of a timer", "loss in a table", "other loss", "waiting"})
        EXPECT_GT(met[what], 20) << what;
}

TEST(RandomRules, DoSoOnTablesOfSeveralBatches) {
    Coverage met = compareOn(10, {.rows = 5, .mostRows = 3 * kBatchRows, .ticks = 4, .patience = 600'000});
    EXPECT_GT(met["tick"], 20);
    EXPECT_GT(met["large"], 2);
}

} // namespace
} // namespace workaday::rules
