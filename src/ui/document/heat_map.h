// A picture to lay over the city, of where people are, where they walk, or where they are unhappy.
#pragma once

#include "mind/cause.h"

#include <QImage>
#include <QString>

namespace workaday {

class Moment;
struct Survey;

/// How those who live or work somewhere feel.
struct PlaceMood {
    int people = 0;
    /// Summed over them.
    PerCause<float> losses;

    void add(const PerCause<float>& more, int morePeople);
    /// The mean, from 0 to 1.
    double lost() const;
    /// None if next to nothing weighs on them.
    Cause chiefCause() const;
    /// "62 % happy: a long line"; empty where there is nobody.
    QString inWords() const;
};

struct HeatMap {
    /// Seen from above, with north at the top. It is clear where there is nothing to show.
    QImage picture;
    /// Half the side of the square that it covers, about the origin.
    double reach = 0;
    QString title;
    /// The values at the middle and at the top of the scale, which begins at 0.
    QString middle;
    QString top;
    /// A map of happiness has these in place of a picture and a scale. The unhappy count for their chief
    /// cause.
    IdVector<PlaceId, PlaceMood> moods;
    PerCause<int> unhappy;

    bool showsMoods() const { return !moods.empty(); }
    /// A place that was built since has nobody.
    PlaceMood moodAt(PlaceId place) const {
        return place.index() < moods.size() ? moods[place] : PlaceMood();
    }

    static HeatMap ofPresence(const Survey& survey);
    static HeatMap ofFootfall(const Survey& survey);
    /// The moment must have commons.
    static HeatMap ofMoods(const Moment& moment);
    /// For a position on the scale, from 0 to 1.
    static QColor colourAt(double position);
};

} // namespace workaday
