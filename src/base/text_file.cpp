#include "base/text_file.h"

#include "base/error.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace workaday {
namespace {

std::filesystem::path pathOf(const std::string& utf8Path) {
    return {std::u8string(utf8Path.begin(), utf8Path.end())};
}

/// Throws std::system_error on a broken surrogate pair.
std::string utf16ToUtf8(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    // Paths are the standard library's only conversion that is not deprecated.
    const std::u8string converted = std::filesystem::path(units).u8string();
    return {converted.begin(), converted.end()};
}

} // namespace

std::string readTextFile(const std::string& utf8Path, std::size_t mostBytes) {
    const auto refusal = [&](std::string_view why) {
        return InputError(fmt::format("{}: {}", utf8Path, why));
    };
    std::error_code ignored;
    if (std::filesystem::is_directory(pathOf(utf8Path), ignored))
        throw refusal("this is a folder; name a file");
    std::ifstream file(pathOf(utf8Path), std::ios::binary);
    if (!file)
        throw refusal("cannot be read: " + std::generic_category().message(errno));

    std::string text(mostBytes + 1, '\0');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (file.bad())
        throw refusal("cannot be read: " + std::generic_category().message(errno));
    text.resize(static_cast<std::size_t>(file.gcount()));
    if (text.size() > mostBytes)
        throw refusal(fmt::format("is larger than the limit of {} KiB", mostBytes / 1024));

    if (text.starts_with("\xEF\xBB\xBF"))
        return text.substr(3);
    if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF"))
        return text;
    try {
        return utf16ToUtf8(std::string_view(text).substr(2), text.starts_with('\xFE'));
    } catch (const std::system_error&) {
        throw refusal("is damaged UTF-16; save it as UTF-8");
    }
}

bool pathExists(const std::string& utf8Path) {
    std::error_code problem;
    return std::filesystem::status(pathOf(utf8Path), problem).type() != std::filesystem::file_type::not_found;
}

} // namespace workaday
