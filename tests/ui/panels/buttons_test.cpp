#include "ui/panels/buttons.h"

#include <QAction>

#include <gtest/gtest.h>

namespace workaday {
namespace {

TEST(ActionButton, ShowsNoTraceOfAMenusMnemonic) {
    QAction action(QStringLiteral("開啟(&O)…"));
    const std::unique_ptr<QToolButton> button(makeActionButton(&action));
    EXPECT_EQ(button->text().toStdString(), "開啟…");
    EXPECT_EQ(button->toolTip().toStdString(), "開啟…");

    action.setText(QStringLiteral("&Rock && roll"));
    EXPECT_EQ(button->text().toStdString(), "Rock && roll");
    EXPECT_EQ(button->toolTip().toStdString(), "Rock & roll");
}

TEST(ActionButton, KeepsACaptionAndATipOfTheActionsOwn) {
    QAction action(QStringLiteral("開啟(&O)…"));
    action.setIconText(QStringLiteral("Open"));
    const std::unique_ptr<QToolButton> button(makeActionButton(&action));
    action.setToolTip(QStringLiteral("Opens it (O)"));
    EXPECT_EQ(button->text().toStdString(), "Open");
    EXPECT_EQ(button->toolTip().toStdString(), "Opens it (O)");
}

} // namespace
} // namespace workaday
