#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace workaday {
namespace {

namespace fs = std::filesystem;

const fs::path kSources = fs::path(WORKADAY_SOURCE_DIR) / "src";

/// The folders in the order of src/CMakeLists.txt.
std::vector<std::string> layers() {
    const std::string opening = "add_subdirectory(";
    std::vector<std::string> found;
    std::ifstream file(kSources / "CMakeLists.txt");
    for (std::string line; std::getline(file, line);)
        if (line.starts_with(opening))
            found.push_back(line.substr(opening.size(), line.find(')') - opening.size()));
    return found;
}

struct Include {
    fs::path file;
    /// With its quotes or angle brackets.
    std::string header;
};

std::vector<Include> includes() {
    std::vector<Include> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kSources)) {
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);)
            if (line.starts_with("#include "))
                found.push_back({entry.path().lexically_relative(kSources), line.substr(9)});
    }
    return found;
}

TEST(Layers, AFolderIncludesOnlyFoldersAboveIt) {
    const std::vector<std::string> order = layers();
    const auto rankOf = [&](const std::string& path) {
        return std::ranges::find_if(order,
                                    [&](const std::string& layer) { return path.starts_with(layer + '/'); });
    };
    int checked = 0;
    for (const auto& [file, header] : includes()) {
        ASSERT_NE(rankOf(file.generic_string()), order.end()) << file << " is in no listed folder";
        if (header.starts_with('"') && !header.ends_with(".inc\"")) {
            EXPECT_LE(rankOf(header.substr(1)), rankOf(file.generic_string()))
                << file << " includes " << header;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

/// Two of one name would share their inline functions and templates, with no word from the linker.
TEST(Layers, NoTwoHeadersDefineATypeOfOneName) {
    std::map<std::pair<std::string, std::string>, fs::path> defined;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kSources)) {
        std::ifstream file(entry.path());
        std::string space;
        for (std::string line; entry.path().extension() == ".h" && std::getline(file, line);) {
            std::istringstream words(line);
            std::string kind;
            std::string name;
            words >> kind >> name;
            if (kind == "namespace")
                space = name;
            if (name == "class")
                words >> name;
            if ((kind != "struct" && kind != "class" && kind != "enum") || line.starts_with(' ') ||
                name.ends_with(';'))
                continue;
            const auto [first, isNew] = defined.emplace(std::pair(space, name), entry.path());
            EXPECT_TRUE(isNew) << name << " is in " << first->second << " and " << entry.path();
        }
    }
    EXPECT_GT(defined.size(), 500);
}

TEST(Layers, QtStaysInUiAndQtChartsInUiCharts) {
    for (const auto& [file, header] : includes()) {
        const std::string path = file.generic_string();
        EXPECT_FALSE(header.starts_with("<Q") && !path.starts_with("ui/")) << file << " includes " << header;
        EXPECT_FALSE(header.starts_with("<QtCharts") && !path.starts_with("ui/charts/")) << file;
    }
}

TEST(Layers, EngineCodeNamesNoNeedActivityOrKindOfPlace) {
    for (const std::string folder :
         {"city", "citygen", "routing", "mind", "record", "sim", "analysis", "exchange"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kSources / folder)) {
            if (entry.is_directory())
                continue;
            std::ifstream file(entry.path());
            const std::string text(std::istreambuf_iterator<char>(file), {});
            for (const std::string name : {"fatigue", "hunger", "social", "backlog", "sleep", "eat",
                                           "company", "work", "office", "restaurant", "park"})
                EXPECT_EQ(text.find('"' + name + '"'), std::string::npos)
                    << entry.path() << " names " << name;
        }
    }
}

} // namespace
} // namespace workaday
