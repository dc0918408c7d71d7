// The tags of an object on a map, and the numbers that people write in them.
#pragma once

#include <optional>
#include <string>

namespace workaday {

class Tags {
public:
    void add(std::string_view key, std::string_view value);

    bool empty() const { return text_.empty(); }
    std::size_t count() const;
    /// Empty if it has no such tag.
    std::string_view operator[](std::string_view key) const;
    /// Whether it has the tag, with a value other than "no".
    bool has(std::string_view key) const { return !(*this)[key].empty() && (*this)[key] != "no"; }
    bool isAny(std::string_view key, std::initializer_list<std::string_view> values) const;

private:
    /// Keys and values in turn, each ended by a zero. One allocation for each object keeps a large map small.
    std::string text_;
};

/// From "12", "12 m", "89,10", "40'", "40'6\"" or "40 ft". Nothing unless it is from 0 to 1,000 m.
std::optional<double> metresIn(std::string_view value);
/// From "3", "2.5", or the highest of "3;4" and "1,2".
std::optional<double> levelsIn(std::string_view value);
/// In kilometres an hour, from "50", "30 mph", "walk" or "DE:zone30".
std::optional<double> speedIn(std::string_view value);

} // namespace workaday
