#include "exchange/quoting.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace workaday {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

struct Character {
    char32_t code = kReplacement;
    std::string_view bytes = "\uFFFD";
};

/// Takes it off the text, which must not be empty. Of a faulty sequence it takes one byte.
Character takeCharacter(std::string_view& text) {
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t length = ones == 0 ? 1 : ones;
    bool isSound = ones != 1 && length < kLeastOfLength.size() && length <= text.size();
    char32_t code = lead & (0x7FU >> ones);
    for (std::size_t index = 1; isSound && index < length; ++index) {
        const auto next = static_cast<unsigned char>(text[index]);
        isSound = next >> 6 == 2;
        code = code << 6 | (next & 0x3FU);
    }
    isSound =
        isSound && code >= kLeastOfLength[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    const Character character = isSound ? Character{code, text.substr(0, length)} : Character{};
    text.remove_prefix(isSound ? length : 1);
    return character;
}

} // namespace

std::string jsonText(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const auto [code, bytes] = takeCharacter(text);
        if (code < ' ')
            quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        else
            quoted.append(code == '"' || code == '\\' ? "\\" : "").append(bytes);
    }
    return quoted + '"';
}

std::string xmlText(std::string_view text) {
    std::string quoted;
    while (!text.empty()) {
        const auto [code, bytes] = takeCharacter(text);
        switch (code) {
        case '&': quoted += "&amp;"; break;
        case '<': quoted += "&lt;"; break;
        case '>': quoted += "&gt;"; break;
        case '"': quoted += "&quot;"; break;
        // A parser would make spaces of these in an attribute.
        case '\t':
        case '\n':
        case '\r': quoted += fmt::format("&#{};", static_cast<unsigned>(code)); break;
        default: quoted += code < ' ' || code == 0xFFFE || code == 0xFFFF ? Character().bytes : bytes;
        }
    }
    return quoted;
}

} // namespace workaday
