#include "support/workspace_fixture.h"
#include "ui/document/explainer.h"
#include "ui/models/roles.h"
#include "ui/panels/why/option_bars.h"

#include <QComboBox>

namespace workaday {
namespace {

class Asking : public Workspaces {
protected:
    const Explanation& explanation() const {
        document->settle();
        if (!document->why().explanation())
            throw std::logic_error("nothing is explained");
        return *document->why().explanation();
    }
    QString text(const char* label) const { return find<QLabel>(dock("inspector"), label).text(); }
};

TEST_F(Asking, TheInspectorAndTheViewShowTheDecisionAtThePlayhead) {
    seekAndWait(*document, at(2, 12, 10));
    document->select({.person = PersonId(2)});
    ASSERT_EQ(explanation().options.size(), 6);
    EXPECT_TRUE(text("summary").startsWith("12:01, carrying on: Iris Tran chose to work at Cosmos Works"));
    EXPECT_TRUE(text("notOnOffer").contains("sleep: fatigue 0.54 is below 0.75"));
    EXPECT_TRUE(text("whatIfs").contains("eat at Beacon Bistro if that walk were 7.5 min shorter"));
    EXPECT_TRUE(find<OptionBars>(dock("inspector"))
                    .accessibleDescription()
                    .contains("0.367 = 0.0675 backlog + 0.300 commitment"));

    window->view().settleCamera();
    EXPECT_EQ(stage().routes().tags()->item(0)->data(Qt::UserRole), "work 0.367");
    const QImage withRoutes = window->view().picture();
    press(Qt::Key_O);
    EXPECT_FALSE(stage().routes().isShown());
    EXPECT_NE(window->view().picture(), withRoutes);
}

TEST_F(Asking, KeysStepFromDecisionToDecisionAndOnPastThePresent) {
    seekAndWait(*document, at(2, 12));
    document->select({.person = PersonId(5)});
    const Time first = explanation().thought.time;
    press(Qt::Key_P);
    EXPECT_LT(explanation().thought.time, first);
    EXPECT_EQ(now(), explanation().thought.time + Duration(1));
    press(Qt::Key_N);
    EXPECT_EQ(explanation().thought.time, first);

    QTest::keyClick(&window->view(), Qt::Key_N, Qt::ShiftModifier);
    ASSERT_TRUE(eventually([&] { return now() > at(2, 12) && !document->playback().awaitedTime(); }));
    EXPECT_TRUE(explanation().thought.changesPlan());
    EXPECT_EQ(document->moment().situationOf(PersonId(5)).since, explanation().thought.time);
}

TEST_F(Asking, ALineOfTheLogLeadsToTheDecisionBehindIt) {
    seekAndWait(*document, at(2, 12));
    clickTab("Log");
    find<QComboBox>(dock("log")).setCurrentText("arrived");
    PersonRows& lines = rowsOf("log");
    const QModelIndex line = lines.model()->index(2, 0);
    const PersonId person = personAt(line);
    const Time arrival(Duration(line.data(kTimeRole).toLongLong()));
    clickRow(lines, 2);
    QTest::mouseDClick(lines.viewport(), Qt::LeftButton, {}, lines.visualRect(line).center());

    EXPECT_EQ(document->selection().person, person);
    EXPECT_EQ(document->moment().situationOf(person).arrival(), arrival);
    EXPECT_EQ(explanation().thought.time, document->moment().situationOf(person).since);
}

TEST(OptionBars, GainsRiseFromZeroAndLossesFallBackToTheScore) {
    using Kind = Term::Kind;
    const Explanation::Option option{
        .score = 0.5,
        .terms = {{Kind::Need, false, 1}, {Kind::Walk, true, 0.25}, {Kind::Commitment, true, 2}}};
    EXPECT_EQ(OptionBars::piecesOf(option), (std::vector<OptionBars::Piece>{{0, 1}, {1, 1.25}, {1.25, 0.5}}));
}

} // namespace
} // namespace workaday
