// Loads the catalogues for the user's language, for the window's text and the core's.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace workaday {

/// The core's messages are translated while it exists, even before there is an application.
class Translations {
public:
    /// `folder` holds workaday_LANGUAGE.qm. What is missing there stays in English.
    explicit Translations(const QLocale& locale, const QString& folder = QStringLiteral(":/translations"));
    Translations(const Translations&) = delete;
    ~Translations();

    /// Translates the window's text too. The application must exist, and no window yet.
    void install();

private:
    /// It has only the plural forms, which the English in the sources lacks.
    QTranslator english_;
    QTranslator qt_;
    QTranslator own_;
    const QTranslator* former_;
};

} // namespace workaday
