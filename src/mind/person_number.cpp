#include "mind/person_number.h"

#include "base/error.h"
#include "base/phrase.h"

#include <charconv>

namespace workaday {

PersonId readPerson(std::string_view option, std::string_view text, std::size_t people) {
    if (people == 0)
        throw InputError(say("{}: nobody lives in this city; raise people.count", option));
    std::size_t number = 0;
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size() || number >= people)
        throw InputError(
            say("{}: there is no person {}; use a number from 0 to {}", option, text, people - 1));
    return PersonId(number);
}

} // namespace workaday
