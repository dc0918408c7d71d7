// The window at its smallest promised size, with what the tests of why, branches and analysis share.
#pragma once

#include "support/export_fixture.h"

#include <QPointer>
#include <QTabBar>
#include <QTableWidget>

namespace workaday {

class Workspaces : public Exporting {
protected:
    static constexpr QSize kSize{1366, 768};

    void SetUp() override { open({}, kSize); }

    void clickTab(const QString& title) const {
        // A change of workspace can delete the docks' tab bars.
        const QList<QTabBar*> bars = window->findChildren<QTabBar*>();
        for (const QPointer<QTabBar>& bar : QList<QPointer<QTabBar>>(bars.begin(), bars.end()))
            for (int tab = 0; bar && tab < bar->count(); ++tab)
                if (bar->isVisible() && bar->tabText(tab) == title)
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        QTest::qWait(50);
    }
    [[nodiscard]] bool runStarts() const {
        return eventually([&] { return !document->playback().isRestarting(); });
    }
    /// The cells of the row that begins so; empty if there is none.
    QStringList rowOf(const char* table, const QString& first) const {
        const auto& cells = find<QTableWidget>(*window, table);
        QStringList row;
        for (const QTableWidgetItem* item : cells.findItems(first, Qt::MatchStartsWith))
            for (int column = 0; item->column() == 0 && column < cells.columnCount(); ++column)
                row.append(cells.item(item->row(), column)->text());
        return row;
    }
    Time now() const { return document->moment().time(); }
};

} // namespace workaday
