// The tabs at the side of the Charts dock, which choose a set of charts.
#pragma once

#include <QTabBar>

namespace workaday {

enum class ChartSet { Tallies, Traffic, Trips, Crowds, Needs };

class SetTabs final : public QTabBar {
    Q_OBJECT
public:
    SetTabs();

    /// The choice stays if it is among them, unless the first is another. It sends no signal.
    void offer(const QList<ChartSet>& sets);
    ChartSet chosen() const { return sets_.value(currentIndex(), ChartSet::Needs); }

private:
    static QString nameOf(ChartSet set);

    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

    QList<ChartSet> sets_;
};

} // namespace workaday
