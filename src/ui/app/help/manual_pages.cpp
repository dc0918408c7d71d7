#include "ui/app/help/manual_pages.h"

#include <QDir>
#include <QRegularExpression>

namespace workaday {
namespace {

ManualPage pageAt(const QString& path) {
    static const QRegularExpression heading(QStringLiteral("^#+ +(.+)$"),
                                            QRegularExpression::MultilineOption);
    const QUrl url("qrc:/manual/" + path);
    const QString title = heading.match(textOf(url)).captured(1).remove('`').trimmed();
    return {url, title.isEmpty() ? url.fileName() : title};
}

} // namespace

QList<ManualPage> manualPages() {
    QList<ManualPage> pages{pageAt(QStringLiteral("README.md"))};
    const QString readme = textOf(pages.front().url);
    QStringList names = QDir(QStringLiteral(":/manual/docs")).entryList({"*.md"}, QDir::Files, QDir::Name);
    // The last mention is the one in its table of pages. With none, −1 becomes the largest number.
    std::ranges::stable_sort(names, {}, [&](const QString& name) {
        return static_cast<std::size_t>(readme.lastIndexOf("(docs/" + name + ")"));
    });
    for (const QString& name : names)
        pages.append(pageAt("docs/" + name));
    return pages;
}

QUrl firstPage() {
    return {QStringLiteral("qrc:/manual/docs/window.md")};
}

QString resourceOf(const QUrl& url) {
    return ':' + url.path();
}

QString textOf(const QUrl& url) {
    QFile file(resourceOf(url));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorFor(const QString& heading) {
    static const QRegularExpression punctuation(QStringLiteral("[^\\w\\- ]"),
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.trimmed().toLower().remove(punctuation).replace(' ', '-');
}

} // namespace workaday
