// A picture to lay over the city, of where people are or where they walk.
#pragma once

#include <QImage>
#include <QString>

namespace workaday {

struct Survey;

struct HeatMap {
    /// Seen from above, with north at the top. It is clear where there is nothing to show.
    QImage picture;
    /// Half the side of the square that it covers, about the origin.
    double reach = 0;
    QString title;
    /// The values at the middle and at the top of the scale, which begins at 0.
    QString middle;
    QString top;

    static HeatMap ofPresence(const Survey& survey);
    static HeatMap ofFootfall(const Survey& survey);
    /// For a position on the scale, from 0 to 1.
    static QColor colourAt(double position);
};

} // namespace workaday
