// The data roles that the item models share.
#pragma once

#include "base/id.h"

#include <QModelIndex>

namespace workaday {

/// The number of the person whom a row is about.
inline constexpr int kPersonRole = Qt::UserRole;
/// The QColor of the cell's activity or need.
inline constexpr int kColourRole = Qt::UserRole + 1;
/// True if the person is only on the way to the cell's activity.
inline constexpr int kWalkingRole = Qt::UserRole + 2;
/// The level of the cell's need, and its threshold.
inline constexpr int kLevelRole = Qt::UserRole + 3;
inline constexpr int kThresholdRole = Qt::UserRole + 4;

/// The milliseconds of the row's event.
inline constexpr int kTimeRole = Qt::UserRole + 5;
/// The number of the vehicle that a row is about.
inline constexpr int kVehicleRole = Qt::UserRole + 6;
/// The number of the place that a cell is about.
inline constexpr int kPlaceRole = Qt::UserRole + 7;
/// The cell's number in full, where its text is rounded.
inline constexpr int kNumberRole = Qt::UserRole + 8;

inline PersonId personAt(const QModelIndex& index) {
    return index.isValid() ? PersonId(index.data(kPersonRole).toUInt()) : PersonId();
}

/// Qt reads a tool tip as markup if it looks like some; this keeps a user's text as it is.
inline QString plainToolTip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace workaday
