// Loads the catalogues for the user's language, for the window's text and the core's.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace workaday {

/// Whether the machine has a font for that language. The application must exist.
bool hasFontFor(const QLocale& locale);

/// The core's messages are translated while it exists, even before there is an application.
class Translations {
public:
    /// `folder` holds workaday_LANGUAGE.qm. What is missing there stays in English.
    explicit Translations(const QLocale& wanted, const QString& folder = QStringLiteral(":/translations"));
    Translations(const Translations&) = delete;
    ~Translations();

    /// Translates the window's text too. The application must exist, and no window yet. With no font for the
    /// language, everything is in English from here on.
    void install();

private:
    /// It heeds EnglishOnly.
    class Catalogue final : public QTranslator {
    public:
        QString translate(const char* context, const char* sourceText, const char* disambiguation,
                          int n) const override;
    };

    /// It has only the plural forms, which the English in the sources lacks.
    QTranslator english_;
    QTranslator qt_;
    Catalogue own_;
    const QTranslator* former_;
};

} // namespace workaday
