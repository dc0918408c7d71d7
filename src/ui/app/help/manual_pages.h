// The manual's pages: the README and docs/, compiled in and laid out as in the checkout.
#pragma once

#include <QList>
#include <QUrl>

namespace workaday {

struct ManualPage {
    QUrl url;
    /// Its first heading.
    QString title;
};

/// The README, the pages that it links to in its order, and then any others.
QList<ManualPage> manualPages();

/// Where the manual opens. Whoever reads it there has no need of the README's build commands.
QUrl firstPage();

/// The resource that a URL of the manual names.
QString resourceOf(const QUrl& url);
QString textOf(const QUrl& url);

/// What follows # in a link to a heading, by GitHub's rule, so that one link works there and here.
QString anchorFor(const QString& heading);

} // namespace workaday
