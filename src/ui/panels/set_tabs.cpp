#include "ui/panels/set_tabs.h"

#include "ui/document/look.h"

#include <QStyleOptionTab>
#include <QStylePainter>

namespace workaday {

SetTabs::SetTabs() {
    setObjectName("chartSets");
    setAccessibleName(tr("Which charts are shown"));
    setShape(RoundedWest);
    setFont(smallFont(font()));
    setDrawBase(false);
}

void SetTabs::offer(const QList<ChartSet>& sets) {
    if (sets == sets_)
        return;
    const QSignalBlocker blocker(this);
    const ChartSet kept = sets_.startsWith(sets.front()) ? chosen() : sets.front();
    while (count() > 0)
        removeTab(0);
    sets_ = sets;
    for (const ChartSet set : sets)
        addTab(nameOf(set));
    // A set that is no longer offered has been merged into its neighbour.
    const ChartSet heir = kept == ChartSet::Trips ? ChartSet::Traffic : ChartSet::Needs;
    setCurrentIndex(static_cast<int>(sets.indexOf(sets.contains(kept) ? kept : heir)));
}

QString SetTabs::nameOf(ChartSet set) {
    switch (set) {
    case ChartSet::Tallies: return tr("Tallies");
    case ChartSet::Traffic: return tr("Traffic");
    case ChartSet::Trips: return tr("Trips");
    case ChartSet::Crowds: return tr("Crowds");
    case ChartSet::Needs: break;
    }
    return tr("Needs");
}

/// The names are level, since they would not fit end to end beside a low chart.
QSize SetTabs::tabSizeHint(int /*index*/) const {
    const int line = fontMetrics().height();
    int widest = 0;
    for (const ChartSet set : sets_)
        widest = std::max(widest, fontMetrics().horizontalAdvance(nameOf(set)));
    return {widest + line, line + 10};
}

void SetTabs::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    for (int index = 0; index < count(); ++index) {
        QStyleOptionTab tab;
        initStyleOption(&tab, index);
        painter.drawControl(QStyle::CE_TabBarTabShape, tab);
        QFont marked = font();
        marked.setUnderline(index == currentIndex() && hasFocus());
        painter.setFont(marked);
        painter.drawText(tab.rect, Qt::AlignCenter, tab.text);
    }
}

} // namespace workaday
