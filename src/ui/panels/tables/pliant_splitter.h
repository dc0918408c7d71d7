// A splitter that lays its parts side by side while it is wide, and else one above the other.
#pragma once

#include <QSplitter>

namespace workaday {

class PliantSplitter : public QSplitter {
public:
    /// The first part's share of the room, in hundredths.
    void divide(int share);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int share_ = 50;
};

} // namespace workaday
