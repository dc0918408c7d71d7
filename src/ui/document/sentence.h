// Makes the core's lower-case words fit to open a sentence.
#pragma once

#include <QString>

namespace workaday {

inline QString asSentence(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace workaday
