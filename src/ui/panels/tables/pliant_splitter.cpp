#include "ui/panels/tables/pliant_splitter.h"

namespace workaday {

void PliantSplitter::divide(int share) {
    constexpr int kScale = 100; // so that no part counts as below its least size
    share_ = share;
    setChildrenCollapsible(false);
    setSizes({share * kScale, (100 - share) * kScale});
}

void PliantSplitter::resizeEvent(QResizeEvent* event) {
    const bool isWide = 2 * width() > 3 * height() && width() > 30 * fontMetrics().height();
    if (const Qt::Orientation wanted = isWide ? Qt::Horizontal : Qt::Vertical; wanted != orientation()) {
        setOrientation(wanted);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        divide(share_);
    }
    QSplitter::resizeEvent(event);
}

} // namespace workaday
