// A few rules to begin with, written in the words of the city at hand.
#pragma once

#include "base/time.h"

#include <QCoreApplication>

namespace workaday {

class World;

class StarterRules {
    Q_DECLARE_TR_FUNCTIONS(StarterRules)
public:
    enum class Kind { Concert, FireDrill, SmallTalk };
    static constexpr Kind kKinds[] = {Kind::Concert, Kind::FireDrill, Kind::SmallTalk};

    static QString titleOf(Kind kind);
    /// An event begins at the first full hour after that time, or late in the evening the next morning. It
    /// is empty if the city has no public place to hold it.
    static QString textOf(Kind kind, const World& world, Time time);

private:
    static QString concert();
    static QString fireDrill();
    static QString smallTalk();
};

} // namespace workaday
