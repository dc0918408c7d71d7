#include "scenario/map_tags.h"

#include "base/ascii.h"
#include "base/utf8_path.h"

namespace workaday {
namespace {

std::filesystem::path folderOf(const std::string& scenarioPath) {
    std::error_code ignored;
    return scenarioPath.empty()
               ? std::filesystem::current_path(ignored)
               : std::filesystem::absolute(pathOf(scenarioPath), ignored).lexically_normal().parent_path();
}

} // namespace

std::optional<MapTag> splitTag(std::string_view text) {
    const std::size_t sign = text.find('=');
    const auto trimmed = [](std::string_view part) { return std::string(withoutSpaces(part, " ")); };
    MapTag tag{trimmed(text.substr(0, sign)), sign == text.npos ? "" : trimmed(text.substr(sign + 1))};
    return tag.key.empty() || tag.value.empty() ? std::nullopt : std::optional(std::move(tag));
}

std::string mapPathFrom(const std::string& stated, const std::string& scenarioPath) {
    return stated.empty() || pathOf(stated).is_absolute()
               ? stated
               : genericUtf8Of((folderOf(scenarioPath) / pathOf(stated)).lexically_normal());
}

std::string mapPathAsSavedAt(const std::string& absolute, const std::string& scenarioPath) {
    const std::string relative =
        scenarioPath.empty() ? ""
                             : genericUtf8Of(pathOf(absolute).lexically_relative(folderOf(scenarioPath)));
    return relative.empty() || relative.starts_with("../../") ? absolute : relative;
}

std::string_view mapModel() {
    return
#include "map_model.inc"
        ;
}

} // namespace workaday
