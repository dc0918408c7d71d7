// One line of what the inspector says of someone or somewhere. Its texts are plain, never markup.
#pragma once

#include "base/id.h"

#include <QColor>
#include <QString>

namespace workaday {

struct Fact {
    QString caption;
    QString text;
    /// If it has one, the text leads there.
    PlaceId link;
    /// If it has a colour, a bar stands before the text, filled to the share.
    QColor colour;
    double share = 0;

    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

} // namespace workaday
