// Hashes that are the same on every machine.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace workaday {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014): a bijection that scatters nearby numbers.
constexpr std::uint64_t scatter(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
}

/// FNV-1a, which unlike xxHash can run at compile time.
constexpr std::uint64_t hashName(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    return hash;
}

/// Extends a running hash by some words. The hash itself is all the state that there is.
std::uint64_t chainHash(std::uint64_t hash, std::span<const std::uint64_t> words);
std::uint64_t chainHash(std::uint64_t hash, std::string_view bytes);

} // namespace workaday
