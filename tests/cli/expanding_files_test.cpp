// Small files that would expand enormously are refused before they have.
#include "base/error.h"
#include "citygen/map/extract.h"
#include "record/file/bytes.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <zlib.h>

namespace workaday {
namespace {

constexpr std::size_t kMebibyte = 1 << 20;

/// A street with that many mebibytes of spaces before it.
std::string paddedMapIn(const ScratchFolder& folder, int mebibytes) {
    OsmText map;
    map.way({{0, 0}, {100, 0}}, "highway=residential");
    const std::string text = map.text();
    const std::size_t start = text.find("<node");
    const std::string spaces(kMebibyte, ' ');
    std::string path = folder.pathOf("map.osm.gz");
    gzFile file = gzopen(path.c_str(), "wb1");
    gzwrite(file, text.data(), static_cast<unsigned>(start));
    for (int count = 0; count < mebibytes; ++count)
        gzwrite(file, spaces.data(), kMebibyte);
    gzputs(file, text.substr(start).c_str());
    gzclose(file);
    return path;
}

TEST(ExpandingFiles, AMapIsRefusedOnceItHasUnpackedOutOfAllProportion) {
    const ScratchFolder folder;
    ImportReport report;
    const auto waysWith = [&](int mebibytes) {
        return readExtract(paddedMapIn(folder, mebibytes), {}, report, [](double) {}).ways.size();
    };
    EXPECT_EQ(waysWith(31), 1U);
    EXPECT_THAT([&] { waysWith(80); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("over 100 times its size")));
}

TEST(ExpandingFiles, APbfMapIsRefusedByWhatItsBlocksClaim) {
    using namespace std::literals;
    // A header of 13 bytes, and then a block of 7 that says that it unpacks to 16 MiB.
    const std::string block = "\0\0\0\x0d\x0a\x09OSMHeader\x18\x07\x10\x80\x80\x80\x08\x1a\0"s;
    const ScratchFolder folder;
    const auto read = [&] {
        ImportReport report;
        readExtract(folder.write("map.pbf", block + block + block), {}, report, [](double) {});
    };
    EXPECT_THAT(read, testing::ThrowsMessage<InputError>(testing::HasSubstr("over 100 times its size")));
}

/// A zstd frame in which each four bytes stand for 128 KiB of zeros.
std::string frameOfZeros(std::uint64_t size) {
    std::string frame = "\x28\xb5\x2f\xfd\xc0\x38";
    for (int byte = 0; byte < 8; ++byte)
        frame += static_cast<char>(size >> (8 * byte));
    for (std::uint64_t left = size >> 17; left > 0; --left)
        frame += {left == 1 ? '\x03' : '\x02', '\0', '\x10', '\0'};
    return frame;
}

TEST(ExpandingFiles, APartOfARunIsRefusedUnreadIfItClaimsTooMuch) {
    EXPECT_EQ(expanded(frameOfZeros(64 * kMebibyte)).size(), 64 * kMebibyte);
    EXPECT_THROW(expanded(frameOfZeros(70 * kMebibyte)), Damage);
    EXPECT_THROW(expanded(frameOfZeros(2048 * kMebibyte)), Damage);
}

TEST(ExpandingFiles, WhateverIsWrittenToARunCanBeReadAgain) {
    const std::string zeros(80 * kMebibyte, '\0');
    EXPECT_TRUE(expanded(compressed(zeros)) == zeros);
}

} // namespace
} // namespace workaday
