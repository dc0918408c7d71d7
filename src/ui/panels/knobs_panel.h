// The few parameters that show the most: the head, the needs, and the size of things.
#pragma once

#include "scenario/scenario.h"

#include <QScrollArea>

namespace workaday {

class Document;

class KnobsPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit KnobsPanel(Document& document);

private:
    void build(Document& document);

    /// What the knobs were made for.
    CityKind cityKind_{};
    bool hasRoads_ = false;
};

} // namespace workaday
