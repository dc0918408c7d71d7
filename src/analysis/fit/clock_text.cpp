#include "analysis/fit/clock_text.h"

#include "base/ascii.h"
#include "base/csv_reader.h"
#include "base/phrase.h"

#include <tao/pegtl.hpp>

namespace workaday {
namespace {

enum class Half { Unsaid, Morning, Afternoon };

struct Clock {
    /// The hour, then any minutes and seconds, as they are written.
    std::vector<std::string> parts;
    bool hasPoint = false;
    bool hasHourWord = false;
    Half half = Half::Unsaid;
};

namespace grammar {

using namespace tao::pegtl;

struct Gap : star<sor<blank, utf8::one<0xA0, 0x202F>>> {};
struct Part : rep_min_max<1, 9, digit> {};
struct Point : one<'.', ','> {};
struct HourWord : sor<string<'u', 'h', 'r'>, one<'h'>, utf8::one<U'時'>> {};
struct Morning : seq<one<'a'>, opt<one<'.'>>, Gap, one<'m'>, opt<one<'.'>>> {};
struct Afternoon : seq<one<'p'>, opt<one<'.'>>, Gap, one<'m'>, opt<one<'.'>>> {};
struct Noon : string<'n', 'o', 'o', 'n'> {};
struct Midnight : string<'m', 'i', 'd', 'n', 'i', 'g', 'h', 't'> {};
struct Mark : sor<one<':'>, utf8::one<U'：'>, seq<one<'h'>, at<digit>>, Point> {};
struct Opening : success {};
struct Digits : seq<Part, rep_opt<2, Mark, Part>, Gap, opt<sor<Morning, Afternoon, HourWord>>> {};
struct OneClock : seq<Opening, sor<Noon, Midnight, Digits>, Gap> {};
struct Dash
    : seq<sor<utf8::one<U'-', U'–', U'—', U'−', U'~', U'〜', U'～'>, string<'t', 'o'>, string<'b', 'i', 's'>>,
          Gap> {};
struct Whole : seq<opt<string<'f', 'r', 'o', 'm'>>, Gap, OneClock, opt<Dash, OneClock>, eof> {};

template <typename Rule>
struct Note {
    template <typename Input>
    static void apply(const Input& input, std::vector<Clock>& clocks) {
        if constexpr (std::is_same_v<Rule, Opening>)
            clocks.emplace_back();
        else if constexpr (std::is_same_v<Rule, Part>)
            clocks.back().parts.push_back(input.string());
        else if constexpr (std::is_same_v<Rule, Point>)
            clocks.back().hasPoint = true;
        else if constexpr (std::is_same_v<Rule, HourWord>)
            clocks.back().hasHourWord = true;
        else if constexpr (std::is_same_v<Rule, Morning> || std::is_same_v<Rule, Afternoon>)
            clocks.back().half = std::is_same_v<Rule, Morning> ? Half::Morning : Half::Afternoon;
        else if constexpr (std::is_same_v<Rule, Noon> || std::is_same_v<Rule, Midnight>)
            clocks.back() = {.parts = {"12"},
                             .half = std::is_same_v<Rule, Noon> ? Half::Afternoon : Half::Morning};
    }
};

} // namespace grammar

/// A survey's day may run from 04:00 to 28:00.
Duration timeOf(const Clock& clock, std::string_view text) {
    std::array<int, 3> numbers{};
    std::ranges::transform(clock.parts, numbers.begin(),
                           [](const std::string& part) { return std::stoi(part); });
    auto [hour, minute, second] = numbers;
    const bool isClearlyClock = clock.half != Half::Unsaid || clock.hasHourWord || clock.parts.size() == 3 ||
                                (clock.parts.front().size() == 2 && clock.parts.front().front() == '0');
    if (clock.hasPoint && minute != 0 && (!isClearlyClock || clock.parts[1].size() != 2))
        throw InputError(
            say("{} could be hours and minutes, or a decimal number of hours or days; write it as 7:30",
                quotedCell(text)));
    if (hour > (clock.half == Half::Unsaid ? 36 : 12) || minute > 59 || second > 59)
        throw InputError(
            say("{} is no time of day; write one such as 7:00, 19:30 or 7:30 PM", quotedCell(text)));
    if (clock.half != Half::Unsaid)
        hour = hour % 12 + (clock.half == Half::Afternoon ? 12 : 0);
    return hour * kHour + (minute + (second >= 30 ? 1 : 0)) * kMinute;
}

Duration lengthBetween(Duration from, Duration to) {
    return (to % kDay - from % kDay + kDay) % kDay;
}

} // namespace

std::optional<DayPart> readDayPart(std::string_view text) {
    std::vector<Clock> clocks;
    if (const std::string folded = foldedCase(text);
        !tao::pegtl::parse<grammar::Whole, grammar::Note>(tao::pegtl::memory_input(folded, ""), clocks))
        return std::nullopt;
    // In "7.15–7.30 am", what follows the end is said of both.
    clocks.front().hasHourWord |= clocks.back().hasHourWord || clocks.back().half != Half::Unsaid;
    Duration from = timeOf(clocks.front(), text);
    if (clocks.size() == 1)
        return DayPart{from % kDay, from % kDay};

    Duration to = timeOf(clocks.back(), text);
    if (to % (5 * kMinute) == 4 * kMinute && from % (5 * kMinute) == Duration(0))
        to += kMinute; // 07:00–07:14 takes in its last minute
    if (clocks.front().half == Half::Unsaid && clocks.back().half != Half::Unsaid && from < 13 * kHour)
        from += lengthBetween(from, to) > 12 * kHour ? 12 * kHour : Duration(0);
    if (from == to)
        throw InputError(say("{} ends as it begins; write a single time for an instant", quotedCell(text)));
    const Duration length = lengthBetween(from, to);
    if (length > 12 * kHour && to < from)
        throw InputError(
            say("{} ends before it begins; use a 24-hour clock, or AM and PM", quotedCell(text)));
    return DayPart{from % kDay, from % kDay + (length == Duration(0) ? kDay : length)};
}

} // namespace workaday
