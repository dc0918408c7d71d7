#include "ui/app/monkey/monkey.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

int settingOr(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// A Qt warning fails it too, as it does every test of the window.
TEST(MonkeyInTheWindow, NothingCrashesHangsOrWarns) {
    const int steps = settingOr("WORKADAY_MONKEY_STEPS", 300);
    Monkey monkey(settingOr("WORKADAY_MONKEY_SEED", 1), qEnvironmentVariableIsSet("WORKADAY_MONKEY_LOG"));
    const Monkey::Tally tally = monkey.play(steps);
    std::cout << "The monkey made " << tally.actions << " actions in " << tally.windows << " windows, with "
              << tally.edits << " edits and " << tally.dialogs << " in dialogs.\n";
    // So that it is noticed if its events stop reaching the window.
    EXPECT_GE(tally.edits, tally.actions / 100);
    EXPECT_GE(tally.dialogs, tally.actions / 200);
}

} // namespace
} // namespace workaday
