// Waits, with the event loop running, for what the worker thread or the window will do.
#pragma once

#include "ui/document/document.h"

#include <QtCore/qtestsupport_core.h>

#include <gtest/gtest.h>

/// So that a failed comparison shows the text.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace workaday {

/// The limit only keeps a broken test from hanging. The sanitizers make work many times slower.
template <typename Condition>
[[nodiscard]] bool eventually(Condition condition) {
    return QTest::qWaitFor(condition, WORKADAY_SANITIZED != 0 ? 600'000 : 60'000);
}

inline void seekAndWait(Document& document, Time time) {
    document.playback().seek(time);
    ASSERT_TRUE(eventually([&] { return document.moment().time() == time; }));
}

} // namespace workaday
