#include "analysis/sweep/stored_map.h"

#include "base/hash.h"
#include "base/utf8_path.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <tuple>

namespace workaday {
namespace {

std::uint64_t hashOfFile(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::uint64_t hash = 0;
    for (std::string bytes(1 << 16, '\0'); file.read(bytes.data(), std::ssize(bytes)).gcount() > 0;)
        hash = chainHash(hash, std::string_view(bytes).substr(0, static_cast<std::size_t>(file.gcount())));
    return hash;
}

} // namespace

std::string storedNameOfMap(const std::string& path) {
    std::error_code missing;
    const std::tuple version(path, std::filesystem::file_size(pathOf(path), missing),
                             std::filesystem::last_write_time(pathOf(path), missing));
    if (missing || !std::filesystem::is_regular_file(pathOf(path), missing))
        return {};
    thread_local std::map<std::remove_const_t<decltype(version)>, std::uint64_t> known;
    const auto [hash, isNew] = known.try_emplace(version);
    if (isNew)
        hash->second = hashOfFile(pathOf(path));
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t suffix = std::min({name.rfind(".osm"), name.rfind('.'), name.size()});
    return fmt::format("map-{:016x}{}", hash->second, name.substr(suffix));
}

} // namespace workaday
