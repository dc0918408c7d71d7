#include "record/file/bytes.h"

#include "base/phrase.h"

#include <zstd.h>

namespace workaday {
namespace {

/// Higher levels gain little on these numbers, and recording must stay cheap.
constexpr int kLevel = 1;
constexpr std::size_t kMostExpandedBytes = std::size_t{1} << 31;

} // namespace

void ByteReader::fail() {
    throw Damage(say("a part of the run holds values that cannot be right"));
}

std::string compressed(const std::string& bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), kLevel);
    if (ZSTD_isError(size))
        throw std::runtime_error(ZSTD_getErrorName(size));
    frame.resize(size);
    return frame;
}

std::string expanded(const std::string& frame) {
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    ByteReader::expect(size <= kMostExpandedBytes); // its two errors are larger still
    std::string bytes(size, '\0');
    ByteReader::expect(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size);
    return bytes;
}

} // namespace workaday
