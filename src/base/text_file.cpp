#include "base/text_file.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace workaday {
namespace {

/// Throws std::system_error on a broken surrogate pair.
std::string utf16ToUtf8(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    // Paths are the standard library's only conversion that is not deprecated.
    return utf8Of(std::filesystem::path(units));
}

} // namespace

std::string readTextFile(const std::string& utf8Path, std::size_t mostBytes) {
    const auto unreadable = [&] {
        return InputError(say("{}: cannot be read: {}", utf8Path, std::generic_category().message(errno)));
    };
    std::error_code ignored;
    if (std::filesystem::is_directory(pathOf(utf8Path), ignored))
        throw InputError(say("{}: this is a folder; name a file", utf8Path));
    std::ifstream file(pathOf(utf8Path), std::ios::binary);
    if (!file)
        throw unreadable();

    // In pieces, since a pipe has no size to ask for.
    std::string text;
    for (std::string piece(1 << 16, '\0'); file && text.size() <= mostBytes;)
        text.append(piece, 0, static_cast<std::size_t>(file.read(piece.data(), std::ssize(piece)).gcount()));
    if (file.bad())
        throw unreadable();
    if (text.size() > mostBytes)
        throw InputError(say("{}: is larger than the limit of {} KiB", utf8Path, mostBytes / 1024));

    if (text.starts_with("\xEF\xBB\xBF"))
        return text.substr(3);
    if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF"))
        return text;
    try {
        return utf16ToUtf8(std::string_view(text).substr(2), text.starts_with('\xFE'));
    } catch (const std::system_error&) {
        throw InputError(say("{}: is damaged UTF-16; save it as UTF-8", utf8Path));
    }
}

} // namespace workaday
