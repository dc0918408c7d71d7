// What the benchmarks of the playing window share.
#pragma once

#include "ui/app/main_window.h"

#include <QDockWidget>
#include <QEventLoop>
#include <QTableView>
#include <QTimer>

namespace workaday {

inline constexpr std::chrono::seconds kMeasured(15);

inline void spin(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// With every dock of Watch open, and the overseer sorted by a need.
inline void showAtItsBusiest(MainWindow& window) {
    window.show();
    window.findChild<QDockWidget*>("performance")->show();
    window.findChild<QDockWidget*>("overseer")
        ->findChild<QTableView*>()
        ->sortByColumn(4, Qt::DescendingOrder);
}

} // namespace workaday
