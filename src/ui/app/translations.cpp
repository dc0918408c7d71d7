#include "ui/app/translations.h"

#include "base/english_only.h"
#include "base/phrase.h"

#include <QFile>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibraryInfo>

#include <atomic>

namespace workaday {
namespace {

/// Where translations/refresh files the core's text.
constexpr const char* kCoreContext = "Core";

std::atomic<const QTranslator*> coreCatalogue = nullptr;

std::string translateCore(std::string_view english) {
    const QTranslator* catalogue = coreCatalogue;
    return catalogue ? catalogue->translate(kCoreContext, std::string(english).c_str()).toStdString()
                     : std::string();
}

/// Qt goes by the country, and would find nothing for Hong Kong, Macao or zh_Hant.
QLocale localeToLoad(const QLocale& wanted, const QString& folder) {
    for (const QString& tag : wanted.uiLanguages()) {
        const QLocale next(tag);
        if (next.script() == QLocale::TraditionalHanScript)
            return {QLocale::Chinese, QLocale::Taiwan};
        if (QFile::exists(folder + "/workaday_" + QLocale::languageToCode(next.language()) + ".qm"))
            break;
    }
    return wanted;
}

} // namespace

bool hasFontFor(const QLocale& locale) {
    return locale.script() != QLocale::TraditionalHanScript ||
           !QFontDatabase::families(QFontDatabase::TraditionalChinese).isEmpty();
}

QString Translations::Catalogue::translate(const char* context, const char* sourceText,
                                           const char* disambiguation, int n) const {
    return EnglishOnly::isInForce() ? QString()
                                    : QTranslator::translate(context, sourceText, disambiguation, n);
}

Translations::Translations(const QLocale& wanted, const QString& folder) {
    const QLocale locale = localeToLoad(wanted, folder);
    // One that is not found stays empty, and translates nothing.
    std::ignore = english_.load(QStringLiteral(":/translations/workaday_en.qm"));
    std::ignore = qt_.load(locale, QStringLiteral("qtbase"), QStringLiteral("_"),
                           QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    std::ignore = own_.load(locale, QStringLiteral("workaday"), QStringLiteral("_"), folder);
    former_ = coreCatalogue.exchange(&own_);
    setTranslator(translateCore);
}

Translations::~Translations() {
    coreCatalogue = former_;
}

void Translations::install() {
    QCoreApplication::installTranslator(&english_);
    if (!own_.isEmpty() && !hasFontFor(QLocale(own_.language()))) {
        coreCatalogue = nullptr;
        return;
    }
    // The last to be installed is asked first.
    for (QTranslator* catalogue : std::initializer_list<QTranslator*>{&qt_, &own_})
        if (!catalogue->isEmpty())
            QCoreApplication::installTranslator(catalogue);
    // Qt's Arabic or Hebrew alone would mirror a window that is still in English.
    QGuiApplication::setLayoutDirection(own_.isEmpty() ? Qt::LeftToRight
                                                       : QLocale(own_.language()).textDirection());
}

} // namespace workaday
