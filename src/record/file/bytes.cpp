#include "record/file/bytes.h"

#include "base/phrase.h"

#include <zstd.h>

#include <memory>

namespace workaday {
namespace {

/// Higher levels gain little on these numbers, and recording must stay cheap.
constexpr int kLevel = 1;
constexpr std::size_t kMostExpandedBytes = std::size_t{1} << 31;

/// So that a small file cannot ask for much memory.
bool isInProportion(unsigned long long expandedBytes, std::size_t frameBytes) {
    constexpr unsigned long long kAlwaysAllowed = 64 << 20;
    constexpr unsigned long long kMostTimesLarger = 1000;
    return expandedBytes <= kAlwaysAllowed + kMostTimesLarger * frameBytes;
}

/// No block is larger than the window; 0 leaves that to zstd.
std::string compressedWith(const std::string& bytes, int windowLog) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, kLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, windowLog);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size))
        throw std::runtime_error(ZSTD_getErrorName(size));
    frame.resize(size);
    return frame;
}

} // namespace

void ByteReader::fail() {
    throw Damage(say("a part of the run holds values that cannot be right"));
}

std::string compressed(const std::string& bytes) {
    // A block of 1 KiB takes at least four bytes, which is in proportion whatever it holds.
    constexpr int kSmallestWindowLog = 10;
    std::string frame = compressedWith(bytes, 0);
    return isInProportion(bytes.size(), frame.size()) ? std::move(frame)
                                                      : compressedWith(bytes, kSmallestWindowLog);
}

std::string expanded(const std::string& frame) {
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    ByteReader::expect(size <= kMostExpandedBytes); // its two errors are larger still
    ByteReader::expect(isInProportion(size, frame.size()));
    std::string bytes(size, '\0');
    ByteReader::expect(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size);
    return bytes;
}

} // namespace workaday
