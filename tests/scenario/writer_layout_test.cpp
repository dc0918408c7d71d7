// Random changes to hand-written files in every style of key.
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/structure.h"
#include "scenario/validation.h"
#include "scenario/writer.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <sstream>

namespace workaday {
namespace {

/// A comment at the end of a line repeats how the line starts.
const std::string kFiles[] = {
    "format = 1 #format\n# a\n[places.restaurant.also_offers] #[places\ncompany = true #company\n\n# b\n"
    "[groups.g.growth]\nhunger = 2\n# c\n[activities.eat.relief]\nsocial = 0.1 #social\n[groups.h]\n# d\n",
    "format = 1 #format\n# a\nplaces.restaurant.also_offers.company = true #places\ngroups.g.share = 0.2\n# b\n"
    "groups . 'h'.growth.hunger = 2\n[activities] #[activities\n  eat.relief.social = 0.1\n# c\n",
    "format = 1 #format\r\n# a\r\nneeds = { hunger = { growth = 0.1 }, fun.activity = 'eat' } #needs\r\n"
    "groups = { g = {}, \"h\" = { growth = { fun = 2 } } } #groups\r\n# b\r\nheads = {}\r\n[places]\r\n"
    "park = { also_offers.eat = true } #park\r\n",
    "format = 1 #format\n[needs.appetite] #[needs\nrenames = 'hunger'\n# a\n[needs.social]\nremoved = true\n"
    "[traits.t.sway]\neat = 0.5 #eat\n# b\n[traits.t]\nrange = [0, 0.5]\n[heads.needs]\nnearest = 2\n[heads]\n",
};

/// With `isStrict`, one that no longer ends the line that it names is marked.
std::vector<std::string> commentsIn(const std::string& text, bool isStrict) {
    std::vector<std::string> comments;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, '\r');
        const std::size_t at = line.rfind('#');
        if (at == std::string::npos || line.find_first_of("\"]", at) != std::string::npos)
            continue;
        const bool isInPlace = line[at + 1] == ' ' ? at == 0 : line.starts_with(line.substr(at + 1));
        comments.push_back(line.substr(at) + (isStrict && !isInPlace ? " (moved)" : ""));
    }
    return comments;
}

void changeAValue(Scenario& scenario, Dice& dice) {
    const Key key = dice.oneOf(keysOf(scenario));
    applyEdit(scenario, {key, dice.chance(0.3) ? defaultAt(key) : anyValueFor(key, scenario, dice)});
}

void renameOrDelete(Scenario& scenario, Dice& dice) {
    const Collection& list = collections()[dice.below(collections().size())];
    if (list.names(scenario).empty())
        return;
    const Key entry{std::string(list.key), dice.oneOf(list.names(scenario))};
    if (dice.chance(0.5))
        renameEntry(scenario, entry, entry[1] + " too");
    else
        deleteEntry(scenario, entry);
}

void checkSaves(void (*change)(Scenario&, Dice&), int changesPerSave, bool isStrict) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed, Purpose("layouts"));
        const std::string& original = kFiles[seed % std::ssize(kFiles)];
        std::string text = original;
        Scenario scenario = readScenario(text, "city.toml");
        for (int step = 1; step <= 3 * changesPerSave; ++step) {
            Scenario changed = scenario;
            change(changed, dice);
            scenario = findProblem(changed) ? scenario : changed;
            if (step % changesPerSave != 0)
                continue;
            text = writeScenario(scenario, text);
            ASSERT_TRUE(readScenario(text, "saved") == scenario) << text;
            ASSERT_TRUE(text.starts_with("format = 1 #format")) << seed << '\n' << text;
            ASSERT_EQ(text.find("base = "), std::string::npos) << text;
            ASSERT_EQ(commentsIn(text, isStrict), commentsIn(original, isStrict)) << text;
        }
    }
}

TEST(WriterLayout, ChangingValuesNeverMovesOrLosesAComment) {
    checkSaves(changeAValue, 25, true);
}

TEST(WriterLayout, RenamingAndDeletingKeepTheFileAndTheOrderOfItsComments) {
    checkSaves(renameOrDelete, 2, false);
}

} // namespace
} // namespace workaday
