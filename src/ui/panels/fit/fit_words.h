// How the Fit panel speaks of parameters' values and of a search.
#pragma once

#include "ui/document/fit_search.h"

#include <QCoreApplication>

namespace workaday {

class FitWords {
    Q_DECLARE_TR_FUNCTIONS(FitWords)
public:
    /// "0.0753", "06:10–15:45", "×0.4–1.8, peak 07:00"
    static QString briefly(const Value& value, const Parameter& parameter);
    /// For each change of a search that has ended: its name, the value before and the value after.
    static QList<QStringList> changesOf(const FitAccount& account);
    /// "Round 12 of 100 · about 4 min left"
    static QString progressOf(const FitSearch& search);

    /// With either decimal mark; nothing if it is no number.
    static std::optional<double> readNumber(const QString& typed);
};

} // namespace workaday
