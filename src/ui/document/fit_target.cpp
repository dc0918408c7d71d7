#include "ui/document/fit_target.h"

#include "analysis/fit/target.h"
#include "base/error.h"
#include "base/staged_file.h"

namespace workaday {
namespace {

const Key kTargetKey{"fit", "target"};

} // namespace

FitTarget::FitTarget(Document& document, QObject* owner) : QObject(owner), document_(document) {
    connect(&document, &Document::scenarioChanged, this, &FitTarget::follow);
    follow();
}

void FitTarget::follow() {
    const Scenario& scenario = document_.scenario();
    if (scenario.fit.target == text_ && scenario.activities == activities_)
        return;
    text_ = scenario.fit.target;
    activities_ = scenario.activities;
    table_ = {};
    problem_.clear();
    try {
        if (!text_.empty())
            table_ = readTarget(text_, formatKey(kTargetKey), scenario);
    } catch (const InputError& error) {
        problem_ = QString::fromUtf8(error.what());
    }
    emit changed();
}

void FitTarget::open(const QString& path) {
    attempt([&] {
        store(tr("opening a target"), checkedText(loadTarget(path.toStdString(), document_.scenario())));
    });
}

void FitTarget::paste(const QString& text) {
    if (text.trimmed().isEmpty())
        return emit refused(tr("The clipboard holds no text. Copy a table with its headings first."));
    attempt([&] {
        store(tr("pasting a target"),
              checkedText(
                  readTarget(text.toStdString(), tr("The clipboard").toStdString(), document_.scenario())));
    });
}

void FitTarget::replace(const QString& what, const DayTable& table) {
    attempt([&] { store(what, checkedText(table)); });
}

void FitTarget::retouch(const DayTable& table, Document::Gesture gesture) {
    attempt([&] { document_.edit({kTargetKey, checkedText(table)}, gesture); });
}

void FitTarget::clear() {
    attempt([&] { store(tr("clearing the target"), {}); });
}

bool FitTarget::save(const QString& path) {
    return attempt([&] {
        StagedFile file(path.toStdString());
        file.write(text_);
        file.commit();
    });
}

std::string FitTarget::checkedText(const DayTable& table) const {
    std::string text = writeTarget(table);
    readTarget(text, tr("The target").toStdString(), document_.scenario());
    return text;
}

void FitTarget::store(const QString& what, const std::string& text) {
    document_.revise(what, [&](Scenario& scenario) { applyEdit(scenario, {kTargetKey, text}); });
}

bool FitTarget::attempt(const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const std::runtime_error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace workaday
