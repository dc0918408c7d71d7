// The pictures of the Watch workspace, and of the examples.
#include "pictures/studio.h"

#include <QPushButton>

namespace workaday {
namespace {

/// For a window whose docks would leave too little of the view.
constexpr QSize kRoomySize{1600, 900};

class Watching : public Studio {
protected:
    /// Of those in the middle of a walk to work, counting from 0.
    PersonId walkerToWork(int which) const {
        const Moment& moment = document->moment();
        const ActivityId work = findNamed(document->scenario().activities, "work");
        for (const PersonId person : moment.everyone()) {
            const Situation& situation = moment.situationOf(person);
            if (situation.isWalking() && situation.activity == work &&
                std::abs(situation.shareWalkedAt(moment.time()) - 0.5) < 0.3 && which-- == 0)
                return person;
        }
        throw std::logic_error("too few are walking to work");
    }
};

TEST_F(Watching, Day) {
    showExample("town", at(4, 15, 20), {1920, 1080});
    document->select({.person = PersonId(2)});
    saveWindow();
}

TEST_F(Watching, Night) {
    showExample("town", at(4, 19, 20));
    saveView();
}

TEST_F(Watching, Following) {
    showExample("town", at(4, 9, 10));
    document->select(Selection::following(walkerToWork(0)));
    saveWindow();
}

TEST_F(Watching, Why) {
    showExample("town", at(2, 12, 10));
    document->select({.person = PersonId(2)});
    dock("charts").close();
    dock("log").close();
    setHeight("inspector", 480);
    lookAt(city().places[document->moment().situationOf(PersonId(2)).place].grounds.centre());
    moveCamera(0, 10, 1.2F);
    saveWindow();
}

TEST_F(Watching, Tour) {
    showExample("town", at(2, 9));
    action("takeTour").trigger();
    for (int step = 1; step < 4; ++step)
        find<QPushButton>(*window, "tourNext").click();
    goTo(at(2, 9)); // the tour plays
    document->select(Selection::following(walkerToWork(1)));
    saveWindow();
}

TEST_F(Watching, Island) {
    showExample("island", at(1, 8, 40));
    saveView();
}

TEST_F(Watching, Fair) {
    showExample("state-fair", at(1, 15, 30));
    saveView();
}

TEST_F(Watching, Highrise) {
    showExample("highrise", at(1, 8, 20), kRoomySize);
    saveWindow();
}

TEST_F(Watching, Metropolis) {
    showExample("metropolis", at(1, 12, 40), kRoomySize);
    raise("performance");
    saveWindow();
}

TEST_F(Watching, EggHunt) {
    showExample("egg-hunt", at(1, 9, 20));
    dock("inspector").close();
    raise("chat");
    raise("scoreboard");
    saveWindow();
}

} // namespace
} // namespace workaday
