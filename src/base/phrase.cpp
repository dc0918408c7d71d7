#include "base/phrase.h"

#include "base/english_only.h"

#include <fmt/format.h>

#include <atomic>

namespace workaday {
namespace {

std::atomic<Translator>& installed() {
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    installed() = translator;
}

std::string translated(std::string_view english) {
    const Translator translator = EnglishOnly::isInForce() ? nullptr : installed().load();
    const std::string translation = translator && !english.empty() ? translator(english) : std::string();
    return translation.empty() ? std::string(english) : translation;
}

std::string sayWith(fmt::string_view english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translated({english.data(), english.size()}), arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, arguments); // the translation's fields are wrong
    }
}

} // namespace workaday
