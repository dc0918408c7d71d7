#include "record/file/database.h"

#include "base/error.h"
#include "base/file_access.h"
#include "base/hash.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "record/file/bytes.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <fstream>
#include <random>

namespace workaday {
namespace {

namespace fs = std::filesystem;

/// "WkDy"
constexpr std::int64_t kApplicationId = 0x576b4479;
constexpr int kPatienceMilliseconds = 10'000;
constexpr std::string_view kSqliteHeader{"SQLite format 3\0", 16};

/// A path that began with "file:" or was ":memory:" would mean something else to SQLite.
std::string absolutePath(const fs::path& path) {
    return utf8Of(fs::absolute(path));
}

std::int64_t checksumOf(const Row& row) {
    const std::vector<std::uint64_t> words(row.numbers.begin(), row.numbers.end());
    return static_cast<std::int64_t>(chainHash(chainHash(0, words), std::string_view(row.data)));
}

void checkIsFile(const std::string& utf8Path) {
    std::error_code ignored;
    if (fs::is_directory(pathOf(utf8Path), ignored))
        throw InputError(say("{}: this is a folder; name a file", utf8Path));
    if (!std::ifstream(pathOf(utf8Path)))
        throw InputError(say("{}: cannot be read: {}", utf8Path, std::generic_category().message(errno)));
    if (!Database::looksLikeOne(utf8Path))
        throw InputError(
            say("{}: this is not a saved run. One is made by \"workaday-cli run --record\", or by "
                "File ▸ Save the whole run",
                utf8Path));
}

} // namespace

Database::Database(const std::string& utf8Path, int flags, std::string name)
    : name_(std::move(name)), connection_(nullptr, sqlite3_close) {
    sqlite3* connection = nullptr;
    const std::string path = utf8Path.empty() ? utf8Path : absolutePath(pathOf(utf8Path));
    const int result = sqlite3_open_v2(path.c_str(), &connection, flags | SQLITE_OPEN_EXRESCODE, nullptr);
    connection_.reset(connection);
    check(result);
    sqlite3_busy_timeout(connection, kPatienceMilliseconds);
    // The journal guards against a program that is killed. Waiting for the disk would double a run's time.
    if ((flags & SQLITE_OPEN_READWRITE) != 0)
        run("PRAGMA synchronous = OFF");
}

Database Database::create(const std::string& utf8Path, std::string name) {
    Database database(utf8Path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, std::move(name));
    // The file is not under its real name yet, so a journal on disk would only be litter.
    database.run("PRAGMA journal_mode = MEMORY");
    database.transact([&] {
        database.run(fmt::format("PRAGMA application_id = {}", kApplicationId));
        database.run(fmt::format("PRAGMA user_version = {}", kRunFormat));
        for (const Table* table : {&kWriter, &kPlan, &kScenarios, &kCity, &kPopulation, &kEvents, &kSamples,
                                   &kBins, &kCheckpoints, &kEnding})
            database.run(
                fmt::format("CREATE TABLE {} ({} INTEGER, checksum INTEGER, data {}, PRIMARY KEY ({}))",
                            table->name, fmt::join(table->numbers, " INTEGER, "),
                            table->holdsText ? "TEXT" : "BLOB", table->numbers.front()));
    });
    return database;
}

Database Database::extend(const std::string& utf8Path) {
    return {utf8Path, SQLITE_OPEN_READWRITE, utf8Path};
}

Database Database::read(const std::string& utf8Path) {
    checkIsFile(utf8Path);
    Database database(utf8Path, SQLITE_OPEN_READONLY, utf8Path);
    sqlite3* connection = database.connection_.get();
    // With this SQLite reads a file that is shorter than its header says. The rest keep a file's own SQL
    // inert.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    if (sqlite3_exec(connection, "PRAGMA user_version", nullptr, nullptr, nullptr) ==
        SQLITE_READONLY_ROLLBACK)
        database.recoverFromJournal(utf8Path);

    if (database.run("PRAGMA application_id") != kApplicationId)
        throw InputError(say(
            "{}: this is a database of another program, or a run whose first bytes are damaged", utf8Path));
    if (const std::int64_t format = database.run("PRAGMA user_version"); format > kRunFormat)
        throw InputError(say("{}: this run is in format {}, from a newer Workaday; this one reads format {}",
                             utf8Path, format, kRunFormat));
    return database;
}

/// Its writer was killed within a transaction. Rolling that back would change the file, so a copy is read.
void Database::recoverFromJournal(const std::string& utf8Path) {
    const fs::path original = fs::canonical(pathOf(utf8Path));
    const fs::path copy = fs::temp_directory_path() / fmt::format("workaday-{:08x}", std::random_device()());
    const auto removeCopies = [&](const void*) {
        std::error_code ignored;
        for (const char* ending : {"", "-journal"})
            fs::remove(fs::path(copy) += ending, ignored);
    };
    const std::unique_ptr<const void, decltype(removeCopies)> tidy(this, removeCopies);
    for (const char* ending : {"", "-journal"}) {
        fs::copy_file(fs::path(original) += ending, fs::path(copy) += ending);
        fs::permissions(fs::path(copy) += ending, fs::perms::owner_read | fs::perms::owner_write);
    }
    *this = Database(absolutePath(copy), SQLITE_OPEN_READWRITE, name_);
    run("PRAGMA user_version");
}

bool Database::looksLikeOne(const std::string& utf8Path) {
    std::error_code ignored;
    if (!fs::is_regular_file(pathOf(utf8Path), ignored))
        return false; // reading from a pipe would use it up
    std::string start(kSqliteHeader.size(), ' ');
    std::ifstream(pathOf(utf8Path), std::ios::binary).read(start.data(), std::ssize(start));
    return start == kSqliteHeader;
}

void Database::transact(const std::function<void()>& write) {
    run("BEGIN");
    try {
        write();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::insert(const Table& table, const Row& row) {
    const Statement statement = prepare(fmt::format("INSERT INTO {} VALUES ({}, {}, ?)", table.name,
                                                    fmt::join(row.numbers, ", "), checksumOf(row)));
    check(
        table.holdsText
            ? sqlite3_bind_text64(statement.get(), 1, row.data.data(), row.data.size(), nullptr, SQLITE_UTF8)
            : sqlite3_bind_blob64(statement.get(), 1, row.data.data(), row.data.size(), nullptr));
    check(sqlite3_step(statement.get()));
}

Row Database::rowAt(const Table& table, std::int64_t key) const {
    std::optional<Row> row = rowIfAt(table, key);
    if (!row)
        throw Damage(say("a row of its table \"{}\" is missing", table.name));
    return std::move(*row);
}

std::optional<Row> Database::rowIfAt(const Table& table, std::int64_t key) const {
    return find(table, fmt::format("{} = ?", table.numbers.front()), key);
}

std::optional<Row> Database::rowAfter(const Table& table, std::int64_t key) const {
    return find(table, fmt::format("{0} > ? ORDER BY {0}", table.numbers.front()), key);
}

std::optional<Row> Database::find(const Table& table, const std::string& condition, std::int64_t key) const {
    const Statement statement = prepare(fmt::format("SELECT checksum, data, {} FROM {} WHERE {} LIMIT 1",
                                                    fmt::join(table.numbers, ", "), table.name, condition));
    sqlite3_bind_int64(statement.get(), 1, key);
    if (const int result = sqlite3_step(statement.get()); result != SQLITE_ROW) {
        check(result);
        return std::nullopt;
    }
    Row row;
    if (const auto* data = static_cast<const char*>(sqlite3_column_blob(statement.get(), 1)))
        row.data.assign(data, static_cast<std::size_t>(sqlite3_column_bytes(statement.get(), 1)));
    for (int column = 2; column < sqlite3_column_count(statement.get()); ++column)
        row.numbers.push_back(sqlite3_column_int64(statement.get(), column));
    if (checksumOf(row) != sqlite3_column_int64(statement.get(), 0))
        throw Damage(say("a row of its table \"{}\" fails its checksum", table.name));
    return row;
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    const std::error_code systemError = lastError();
    const std::string cause = sqlite3_errmsg(connection_.get());
    const int kind = result & 0xff;
    if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB || kind == SQLITE_ERROR || kind == SQLITE_TOOBIG)
        throw Damage(cause);
    if (result == SQLITE_READONLY_DBMOVED)
        throw std::runtime_error(
            say("{}: another program has replaced or moved it while it was being written", name_));
    if (kind == SQLITE_FULL)
        throw std::runtime_error(cannotWrite(name_, std::make_error_code(std::errc::no_space_on_device)));
    if (result == SQLITE_IOERR_WRITE && systemError)
        throw std::runtime_error(cannotWrite(name_, systemError));
    throw std::runtime_error(name_ + ": " + cause);
}

Database::Statement Database::prepare(const std::string& sql) const {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
    return {statement, sqlite3_finalize};
}

/// Returns the first value of the result, if it has one.
std::int64_t Database::run(const std::string& sql) const {
    const Statement statement = prepare(sql);
    const int result = sqlite3_step(statement.get());
    check(result);
    return result == SQLITE_ROW ? sqlite3_column_int64(statement.get(), 0) : 0;
}

} // namespace workaday
