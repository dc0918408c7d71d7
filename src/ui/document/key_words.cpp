#include "ui/document/key_words.h"

#include "base/phrase.h"

#include <QStringList>

namespace workaday {

QString wordsFor(const Key& key) {
    QStringList steps;
    const bool isInEntry = collectionOf(key) != nullptr;
    if (isInEntry)
        steps.append(QString::fromStdString(key[1]));
    if (!isInEntry || key.size() > 2) {
        const Parameter& parameter = parameterOf(key);
        steps.append(QString::fromStdString(translated(parameter.label)));
        if (parameter.hasColumns())
            steps.append(QString::fromStdString(key.back()));
    }
    return steps.join(QStringLiteral(" › "));
}

} // namespace workaday
