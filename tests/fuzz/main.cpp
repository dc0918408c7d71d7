// Hands the target that WORKADAY_FUZZ names to libFuzzer. It first writes that target's seeds and words in
// the current folder, as corpus/ and words.txt.
#include "base/error.h"
#include "fuzz/fuzz_targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

// libFuzzer calls these by its own names.
int initialise(int* argc, char*** argv) asm("LLVMFuzzerInitialize");
int feed(const std::uint8_t* bytes, std::size_t size) asm("LLVMFuzzerTestOneInput");

namespace workaday {
namespace {

const FuzzTarget* chosen = nullptr;

void writeStart() {
    constexpr std::size_t kLongestWord = 60;
    std::filesystem::create_directory("corpus");
    for (int index = 0; const std::string& seed : chosen->seeds())
        std::ofstream(fmt::format("corpus/seed-{}", index++), std::ios::binary) << seed;
    std::ofstream words("words.txt");
    words << "\"0\"\n";
    for (const std::string& word : chosen->words()) {
        if (word.empty() || word.size() > kLongestWord)
            continue;
        words << '"';
        for (const unsigned char byte : word)
            words << fmt::format("\\x{:02x}", byte);
        words << "\"\n";
    }
}

} // namespace
} // namespace workaday

int initialise(int* /*argc*/, char*** /*argv*/) {
    using namespace workaday;
    const char* name = std::getenv("WORKADAY_FUZZ");
    const auto target = std::ranges::find(fuzzTargets(), name ? name : "", &FuzzTarget::name);
    if (target == fuzzTargets().end()) {
        fmt::print(stderr, "Name rules, scenario, csv, times, run or map.\n");
        std::exit(kExitBadInput);
    }
    chosen = &*target;
    writeStart();
    return 0;
}

int feed(const std::uint8_t* bytes, std::size_t size) {
    try {
        workaday::chosen->feed({reinterpret_cast<const char*>(bytes), size});
    } catch (const workaday::InputError&) {
        return 0;
    }
    return 0;
}
