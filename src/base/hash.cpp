#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

namespace workaday {

static_assert(std::endian::native == std::endian::little, "words are hashed as their bytes");

std::uint64_t chainHash(std::uint64_t hash, std::span<const std::uint64_t> words) {
    return XXH3_64bits_withSeed(words.data(), words.size_bytes(), hash);
}

std::uint64_t chainHash(std::uint64_t hash, std::string_view bytes) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
}

} // namespace workaday
