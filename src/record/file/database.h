// The SQLite file of a run: tables of checksummed rows. Nothing else in the project sees SQLite.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace workaday {

inline constexpr int kRunFormat = 5;

/// Its first number is the key. Every table also has `data` and `checksum`.
struct Table {
    std::string name;
    std::vector<std::string> numbers;
    bool holdsText = false;
};

/// `number` is how many inputs have been made, counting the one that brings this scenario in.
inline const Table kScenarios{"scenarios", {"number", "time"}, true};
inline const Table kPlan{"plan", {"number", "time"}, true};
/// The program and the version that wrote it.
inline const Table kWriter{"writer", {"number"}, true};
/// Revision 0 is the generated city, with the people of the first scenario. Revision n + 1 comes with
/// scenario n, and has a row only if it differs from the one before.
inline const Table kCity{"city", {"revision"}};
inline const Table kPopulation{"population", {"revision"}};
inline const Table kEvents{"events", {"first", "count"}};
/// Only a run with roads reads it, so no file before format 3 needs it.
inline const Table kSamples{"samples", {"time"}};
inline const Table kBins{"bins", {"time"}};
inline const Table kCheckpoints{"checkpoints", {"number", "time", "events", "inputs", "hash"}};
/// Its one row is written last, so a run that lacks it was cut short.
inline const Table kEnding{"ending", {"number", "time", "events", "inputs", "hash"}, true};

struct Row {
    std::vector<std::int64_t> numbers;
    std::string data;
};

/// One thread at a time. Its functions throw std::runtime_error; Damage, where the file's content is at
/// fault.
class Database {
public:
    /// `name` stands for it in messages. A path that is empty gives a temporary file, which nothing outlives.
    static Database create(const std::string& utf8Path, std::string name);
    static Database extend(const std::string& utf8Path);
    /// Never changes the file. Throws InputError if it is no run file of a format that can be read.
    static Database read(const std::string& utf8Path);

    /// Whether the file begins as SQLite's do.
    static bool looksLikeOne(const std::string& utf8Path);

    const std::string& name() const { return name_; }

    /// All that `write` inserts reaches the file, or none of it.
    void transact(const std::function<void()>& write);
    void insert(const Table& table, const Row& row);

    /// Throws Damage if there is none.
    Row rowAt(const Table& table, std::int64_t key) const;
    std::optional<Row> rowIfAt(const Table& table, std::int64_t key) const;
    /// The row with the least key that is greater, if there is one.
    std::optional<Row> rowAfter(const Table& table, std::int64_t key) const;

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    Database(const std::string& utf8Path, int flags, std::string name);

    void check(int result) const;
    Statement prepare(const std::string& sql) const;
    std::int64_t run(const std::string& sql) const;
    std::optional<Row> find(const Table& table, const std::string& condition, std::int64_t key) const;
    void recoverFromJournal(const std::string& utf8Path);

    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace workaday
