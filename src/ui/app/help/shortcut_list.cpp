#include "ui/app/help/shortcut_list.h"

#include "ui/panels/mnemonics.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QTextBrowser>

namespace workaday {
namespace {

/// Of plain text. The first row is its heading.
using Table = QList<QStringList>;

constexpr int kColumns = 3;

Table cameraControls() {
    return {
        {ShortcutList::tr("Camera"), ShortcutList::tr("Mouse"), ShortcutList::tr("Touchpad"),
         ShortcutList::tr("Keys, in the view")},
        {ShortcutList::tr("Orbit"), ShortcutList::tr("Drag"), ShortcutList::tr("Shift and two fingers"),
         ShortcutList::tr("Shift and arrows")},
        {ShortcutList::tr("Pan"), ShortcutList::tr("Right drag, or Shift and drag"),
         ShortcutList::tr("Two fingers"), ShortcutList::tr("Arrows, or W A S D")},
        {ShortcutList::tr("Zoom"), ShortcutList::tr("Wheel"),
         ShortcutList::tr("Pinch, or Ctrl and two fingers"), ShortcutList::tr("+ and −")},
        {ShortcutList::tr("Follow"), ShortcutList::tr("Click a person"), ShortcutList::tr("Tap a person"),
         QStringLiteral("F")},
        {ShortcutList::tr("Return"), ShortcutList::tr("Click elsewhere"), ShortcutList::tr("Tap elsewhere"),
         ShortcutList::tr("Esc")},
        {ShortcutList::tr("Use a tool"), ShortcutList::tr("Click or drag"), ShortcutList::tr("Tap or drag"),
         ShortcutList::tr("Enter; Shift+Enter begins a drag")},
    };
}

Table timelineControls() {
    return {{ShortcutList::tr("In the timeline"), {}},
            {ShortcutList::tr("Move by a minute"), ShortcutList::tr("Left, Right")},
            {ShortcutList::tr("Move by an hour"), ShortcutList::tr("Page Up, Page Down")},
            {ShortcutList::tr("Go to either end"), ShortcutList::tr("Home, End")}};
}

QStringList rowOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts())
        if (keys.isEmpty() || key[0].key() <= Qt::Key_F12) // Qt adds keys that few keyboards have
            keys.append(key.toString(QKeySequence::NativeText));
    return {plainCaption(action.text()).remove(QChar(u'…')),
            keys.size() == 1 ? keys[0] : ShortcutList::tr("%1 or %2").arg(keys[0], keys[1])};
}

/// Goes into submenus too.
void addRows(const QList<QAction*>& actions, Table& table, QSet<const QAction*>& seen) {
    for (const QAction* action : actions) {
        if (seen.contains(action))
            continue;
        seen.insert(action);
        if (const QMenu* menu = action->menu())
            addRows(menu->actions(), table, seen);
        else if (!action->shortcut().isEmpty() && !action->text().isEmpty() &&
                 !table.contains(rowOf(*action)))
            table.append(rowOf(*action));
    }
}

/// One for each menu, and one for the panels' own actions.
QList<Table> actionTables(const QMainWindow& window) {
    QList<Table> tables;
    QSet<const QAction*> seen;
    for (QAction* menu : window.menuBar()->actions()) {
        tables.append(Table{{plainCaption(menu->text()), {}}});
        addRows({menu}, tables.back(), seen);
    }
    tables.append(Table{{ShortcutList::tr("In the docks"), {}}});
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (!dynamic_cast<const HelpWindow*>(widget->window()))
            addRows(widget->actions(), tables.back(), seen);
    tables.removeIf([](const Table& table) { return table.size() == 1; });
    return tables;
}

QString markupOf(const Table& table, const QPalette& palette) {
    QString markup =
        QStringLiteral("<table width='100%' cellspacing='0' cellpadding='3' style='margin-bottom:12px'>");
    for (const QStringList& row : table) {
        const bool isHeading = &row == &table.front();
        markup += isHeading
                      ? "<tr style='font-weight:bold' bgcolor='" + palette.window().color().name() + "'>"
                      : QStringLiteral("<tr>");
        for (const QString& cell : row)
            markup += (row.size() == 2 && &cell == &row.front() ? "<td width='55%'>" : "<td>") +
                      cell.toHtmlEscaped() + "</td>";
        markup += QStringLiteral("</tr>");
    }
    return markup + "</table>";
}

/// Side by side, in columns of about the same length.
QString markupOf(const QList<Table>& tables, const QPalette& palette) {
    qsizetype total = 0;
    for (const Table& table : tables)
        total += table.size();
    std::array<QString, kColumns> columns;
    qsizetype before = 0;
    for (const Table& table : tables) {
        columns.at((before + table.size() / 2) * kColumns / total) += markupOf(table, palette);
        before += table.size();
    }
    QString markup = QStringLiteral("<table width='100%' cellspacing='0' cellpadding='8'><tr>");
    for (const QString& column : columns)
        markup += "<td width='33%'>" + column + "</td>";
    return markup + "</tr><tr><td colspan='3'>" + markupOf(cameraControls(), palette) + "</td></tr></table>";
}

} // namespace

ShortcutList::ShortcutList(QMainWindow& owner)
    : HelpWindow(owner, tr("Workaday shortcuts"), {68, 40}), owner_(owner), text_(new QTextBrowser) {
    text_->setAccessibleName(tr("Shortcuts"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
}

bool ShortcutList::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange)
        text_->setHtml(markupOf(actionTables(owner_) << timelineControls(), palette()));
    return HelpWindow::event(event);
}

} // namespace workaday
