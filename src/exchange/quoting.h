// Users' text as JSON and XML, in which it stays text whatever it holds.
#pragma once

#include <string>
#include <string_view>

namespace workaday {

inline constexpr std::string_view kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// With its quotes. Each byte that is not UTF-8 becomes U+FFFD.
std::string jsonText(std::string_view text);
/// For an element's content or an attribute. Such bytes become U+FFFD too, and so does each character that
/// XML 1.0 cannot hold.
std::string xmlText(std::string_view text);

} // namespace workaday
