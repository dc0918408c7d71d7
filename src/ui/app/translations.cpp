#include "ui/app/translations.h"

#include "base/phrase.h"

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

} // namespace

Translations::Translations(const QLocale& locale, const QString& folder) {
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
    // The last to be installed is asked first.
    for (QTranslator* catalogue : {&english_, &qt_, &own_})
        if (!catalogue->isEmpty())
            QCoreApplication::installTranslator(catalogue);
    // Qt's Arabic or Hebrew alone would mirror a window that is still in English.
    QGuiApplication::setLayoutDirection(own_.isEmpty() ? Qt::LeftToRight
                                                       : QLocale(own_.language()).textDirection());
}

} // namespace workaday
