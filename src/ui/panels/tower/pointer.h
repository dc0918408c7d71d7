// What is under the pointer in the cut-away, and what to say of it.
#pragma once

#include "ui/document/selection.h"
#include "ui/panels/tower/lens.h"
#include "ui/panels/tower/occupants.h"

#include <QCoreApplication>

namespace workaday {

class Document;

/// It refers to one frame's parts, and does not outlive them.
class Pointer {
    Q_DECLARE_TR_FUNCTIONS(Pointer)
public:
    Pointer(QPointF pixel, const Section& section, const Bustle& bustle, const Lens& lens)
        : pixel_(pixel), section_(section), bustle_(bustle), lens_(lens) {}

    /// A person within a few pixels, else a unit, else nothing.
    Selection pick() const;
    /// Plain text, of that or of a connector.
    QString describe(const Document& document) const;

private:
    PersonId person() const;
    PlaceId unit() const;
    static QString describe(PlaceId unit, const Document& document);
    QString describe(const Section::Shaft& shaft, const Commons& commons) const;

    QPointF pixel_;
    const Section& section_;
    const Bustle& bustle_;
    const Lens& lens_;
};

} // namespace workaday
