// Labels that the panels share.
#pragma once

#include <QLabel>

namespace workaday {

/// Shows its text as it is, never as markup, and wraps it.
QLabel* makePlainLabel(const QString& text = {});
QLabel* makeHeading(const QString& text = {});
/// Paler, for captions and for what an empty panel says.
QLabel* makeHint(const QString& text = {});

} // namespace workaday
