// Spoils a sample run file behind its checksums, which would otherwise turn nearly every change away.
//
// The input's first three bytes choose the sample, the table and the row. Each three after them are an offset
// and a byte.
#include "base/error.h"
#include "fuzz/fuzz_targets.h"
#include "record/file/bytes.h"
#include "record/file/database.h"
#include "record/file/run_reader.h"
#include "sim/run.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <fmt/core.h>
#include <zstd.h>

namespace workaday {
namespace {

const std::array kTables{&kWriter, &kScenarios, &kPlan, &kCity,        &kPopulation,
                         &kEvents, &kSamples,   &kBins, &kCheckpoints, &kEnding};

struct SampleFile {
    std::string bytes;
    std::array<std::vector<Row>, kTables.size()> rows;
};

std::string unpacked(const std::string& frame) {
    std::string bytes(ZSTD_getFrameContentSize(frame.data(), frame.size()), '\0');
    ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size());
    return bytes;
}

std::string packed(const std::string& bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
    return frame;
}

SampleFile readSample(int format) {
    const std::string path = fmt::format(WORKADAY_SOURCE_DIR "/tests/samples/format-{}.workaday", format);
    const Database database = Database::read(path);
    SampleFile sample{bytesOf(path)};
    for (std::size_t table = 0; table < kTables.size(); ++table) {
        if (kTables[table] == &kSamples && format < 3)
            continue;
        for (std::optional<Row> row = database.rowAfter(*kTables[table], -1); row;
             row = database.rowAfter(*kTables[table], row->numbers.front()))
            sample.rows[table].push_back(*row);
    }
    return sample;
}

const std::vector<SampleFile>& samples() {
    static const std::vector<SampleFile> all = [] {
        std::vector<SampleFile> read;
        for (int format = 1; format <= kRunFormat; ++format)
            read.push_back(readSample(format));
        return read;
    }();
    return all;
}

template <typename Patch>
void forEachPatch(std::span<const unsigned char> input, const Patch& patch) {
    for (; input.size() >= 3; input = input.subspan(3))
        patch(std::size_t{input[0]} << 8 | input[1], input[2]);
}

void spoil(Row& row, bool isPacked, std::span<const unsigned char> patches) {
    row.data = isPacked ? unpacked(row.data) : row.data;
    constexpr std::size_t kFirstOfNumbers = 0xff00;
    forEachPatch(patches, [&](std::size_t offset, unsigned char byte) {
        if (offset >= kFirstOfNumbers)
            row.numbers[offset % row.numbers.size()] ^=
                static_cast<std::int64_t>(std::uint64_t{byte} << (offset & 0x38));
        else if (!row.data.empty())
            row.data[offset % row.data.size()] = static_cast<char>(byte);
    });
    row.data = isPacked ? packed(row.data) : row.data;
}

/// False if two rows came to have one key.
bool write(const SampleFile& sample, const std::string& path) {
    std::filesystem::remove(path);
    try {
        Database database = Database::create(path, path);
        database.transact([&] {
            for (std::size_t table = 0; table < kTables.size(); ++table)
                for (const Row& row : sample.rows[table])
                    database.insert(*kTables[table], row);
        });
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

void use(const std::string& path) {
    const OpenedRun opened = openRun(path, {}, [](const Scenario& scenario) {
        if (scenario.people.count > 1000)
            throw InputError("too slow to fuzz");
    });
    const Record& record = opened.record;
    for (const Time time :
         {record.start(), record.start() + (record.end() - record.start()) / 2, record.end()}) {
        const Moment moment = record.momentAt(time);
        for (const PersonId id : moment.world().population().ids())
            moment.person(id).spot();
    }
    Run run(record, record.end(), opened.sequel.plan);
    run.advanceTo(record.end() + 10 * kMinute);
}

} // namespace

void feedRunFile(std::string_view input) {
    static const ScratchFolder folder;
    const std::span bytes(reinterpret_cast<const unsigned char*>(input.data()), input.size());
    if (bytes.size() < 3)
        return;
    SampleFile sample = samples()[bytes[0] % samples().size()];
    const std::size_t table = bytes[1] % (kTables.size() + 1);
    const std::string path = folder.pathOf("fuzz.workaday");
    if (table == kTables.size()) { // the file as SQLite sees it
        forEachPatch(bytes.subspan(3), [&](std::size_t offset, unsigned char byte) {
            sample.bytes[(offset + (std::size_t{bytes[2]} << 16)) % sample.bytes.size()] =
                static_cast<char>(byte);
        });
        folder.write("fuzz.workaday", sample.bytes);
    } else {
        if (std::vector<Row>& rows = sample.rows[table]; !rows.empty())
            spoil(rows[bytes[2] % rows.size()], !kTables[table]->holdsText, bytes.subspan(3));
        if (!write(sample, path))
            return;
    }
    try {
        use(path);
    } catch (const Damage& damage) {
        throw InputError(damage.what());
    }
}

std::vector<std::string> runFileSeeds() {
    std::vector<std::string> seeds;
    for (char sample = 0; sample < kRunFormat; ++sample)
        for (std::size_t table = 0; table <= kTables.size(); ++table)
            seeds.push_back({sample, static_cast<char>(table), 1, 0, 40, 1});
    return seeds;
}

} // namespace workaday
