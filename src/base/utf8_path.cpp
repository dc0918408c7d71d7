#include "base/utf8_path.h"

#include <system_error>

namespace workaday {

std::filesystem::path pathOf(std::string_view utf8Path) {
    return {std::u8string(utf8Path.begin(), utf8Path.end())};
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string genericUtf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool pathExists(std::string_view utf8Path) {
    std::error_code problem;
    return std::filesystem::status(pathOf(utf8Path), problem).type() != std::filesystem::file_type::not_found;
}

} // namespace workaday
