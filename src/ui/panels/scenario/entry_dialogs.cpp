#include "ui/panels/scenario/entry_dialogs.h"

#include "base/error.h"
#include "scenario/edit.h"
#include "scenario/starters.h"
#include "scenario/structure.h"
#include "ui/panels/controls/span_shift.h"
#include "ui/panels/labels.h"
#include "ui/panels/mnemonics.h"
#include "ui/panels/rules/rule_tokens.h"
#include "ui/panels/scenario/defaults.h"
#include "ui/panels/scenario/outline.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace workaday {
namespace {

constexpr qsizetype kMostListed = 12;

QString bulleted(QStringList lines) {
    lines.removeDuplicates();
    if (const qsizetype more = lines.size() - kMostListed; more > 1)
        lines = lines.first(kMostListed) << EntryDialogs::tr("and %L1 more").arg(more);
    return "\n  • " + lines.join(QStringLiteral("\n  • "));
}

/// Empty if nothing depends on it.
QString consequencesOf(const std::vector<Dependent>& dependents) {
    QStringList cleared;
    QStringList shortened;
    QStringList deleted;
    for (const auto& [key, isDeleted] : dependents) {
        const bool isScript = parameterOf(key).type == ValueType::Steps;
        (isDeleted  ? deleted
         : isScript ? shortened
                    : cleared)
            .append(Outline::pathOf(isDeleted || isScript ? tableOf(key) : key));
    }
    QStringList paragraphs;
    if (!cleared.isEmpty())
        paragraphs.append(EntryDialogs::tr("These refer to it, and will be cleared:") + bulleted(cleared));
    if (!shortened.isEmpty())
        paragraphs.append(EntryDialogs::tr("These scripts will lose the steps that name it:") +
                          bulleted(shortened));
    if (!deleted.isEmpty())
        paragraphs.append(EntryDialogs::tr("These depend on it, and will be deleted too:") +
                          bulleted(deleted));
    return paragraphs.join(QStringLiteral("\n\n"));
}

QString noteOnWords(const Activity& activity) {
    const auto orName = [&](const std::string& words) {
        return QString::fromStdString(words.empty() ? activity.name : words);
    };
    return EntryDialogs::
        tr("The log says “set off to %1” and “started %2”. Words that are the old name follow the new one; change the others in the activity's fields.")
            .arg(orName(activity.verb), orName(activity.ongoing));
}

bool isOfRules(const std::string& list) {
    return list == "options" || list == "tables";
}

/// The word is changed in the rules only if they need that, since it may also name something else there.
void renameWithRules(Scenario& scenario, const Key& entry, const std::string& name) {
    renameWithWords(scenario, entry, name);
    if (findRuleProblem(scenario))
        scenario.rules.text =
            withNameChanged(QString::fromStdString(scenario.rules.text), QString::fromStdString(entry[1]),
                            QString::fromStdString(name), entry[0] == "tables")
                .toStdString();
}

} // namespace

EntryDialogs::EntryDialogs(Document& document, Defaults& defaults, QWidget& parent)
    : QObject(&parent), document_(document), defaults_(defaults), parent_(parent) {}

void EntryDialogs::add(const std::string& list, const std::string& owner, int minute) {
    const auto start = [=](Scenario& scenario, const std::string& name) {
        startEntry(scenario, {list, name});
        if (const Parameter* ownership = Outline::ownershipOf(list)) {
            const std::vector<std::string> owners = findCollection(ownership->refersTo)->names(scenario);
            applyEdit(scenario, {{list, name, ownership->parts.back()},
                                 owner.empty() && !owners.empty() ? owners.back() : owner});
        }
        if (list == "spans")
            placeInGap(scenario, scenario.spans[findNamed(scenario.spans, name)], minute);
    };
    askForName({plainCaption(Outline::wordsFor(list).add).remove(QStringLiteral("…")),
                {},
                tr("adding %1"),
                list,
                {},
                start});
}

void EntryDialogs::duplicate(const Key& entry) {
    const QString original = QString::fromStdString(entry[1]);
    QString suggestion = original;
    for (int number = 2; collectionOf(entry)->has(document_.scenario(), suggestion.toStdString()); ++number)
        suggestion = original + ' ' + QString::number(number);
    askForName({tr("Duplicate %1").arg(original), suggestion, tr("adding %1"), entry[0], entry[1],
                [entry](Scenario& scenario, const std::string& name) { startCopy(scenario, entry, name); }});
}

void EntryDialogs::rename(const Key& entry) {
    const QString former = QString::fromStdString(entry[1]);
    askForName(
        {tr("Rename %1").arg(former), former, tr("renaming to %1"), entry[0], entry[1],
         [entry](Scenario& scenario, const std::string& name) { renameWithRules(scenario, entry, name); }});
}

void EntryDialogs::remove(const Key& entry) {
    const QString name = QString::fromStdString(entry[1]);
    const Document::Change deletion = [entry](Scenario& scenario) { deleteEntry(scenario, entry); };
    const auto carryOut = [=, this] {
        if (document_.objectionTo(deletion).isEmpty())
            document_.revise(tr("deleting %1").arg(name), deletion);
    };
    const QString objection = document_.objectionTo(deletion);
    const QString consequences = consequencesOf(dependentsOf(document_.scenario(), entry));
    if (objection.isEmpty() && consequences.isEmpty())
        return carryOut();

    auto* box = new QMessageBox(
        QMessageBox::Warning, tr("Delete %1").arg(name),
        objection.isEmpty() ? tr("Delete “%1”?").arg(name) + "\n\n" + consequences
                            : tr("“%1” cannot be deleted: %2.").arg(name, objection),
        objection.isEmpty() ? QMessageBox::Yes | QMessageBox::Cancel : QMessageBox::Ok, &parent_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (QAbstractButton* yes = box->button(QMessageBox::Yes)) {
        yes->setText(tr("&Delete"));
        connect(yes, &QAbstractButton::clicked, this, carryOut, Qt::QueuedConnection);
    }
    box->open();
}

void EntryDialogs::askForName(const Naming& naming) {
    auto* dialog = new QDialog(&parent_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(naming.title);
    dialog->setMinimumWidth(50 * dialog->fontMetrics().averageCharWidth());
    auto* field = new QLineEdit(naming.suggestion);
    field->selectAll();
    QLabel* objection = makeWarningLabel();
    objection->setMinimumHeight(2 * dialog->fontMetrics().lineSpacing());
    objection->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("&Name"), field);
    const auto& activities = document_.scenario().activities;
    if (naming.list == "activities" && !naming.original.empty())
        form->addRow(makeHint(noteOnWords(activities[findNamed(activities, naming.original)])));
    form->addRow(makeHint(isOfRules(naming.list) ? tr("Rules read it by this name.")
                          : changesLive(*findCollection(naming.list))
                              ? tr("The run goes on, and this can be undone.")
                              : tr("This starts a new run from day 1, and can be undone.")));
    form->addRow(objection);
    form->addRow(buttons);

    const auto typedName = [field] { return field->text().trimmed().toStdString(); };
    const Document::Change change = [=](Scenario& scenario) {
        if (isOfRules(naming.list) && !isPlainName(field->text().trimmed()))
            throw InputError(
                tr("use one word that begins with a small letter, and is no keyword").toStdString());
        naming.change(scenario, typedName());
    };
    const auto check = [=, this] {
        const QString reason = document_.objectionTo(change);
        objection->setText(reason.isEmpty() || typedName().empty() ? QString()
                                                                   : tr("⚠ Not possible: %1").arg(reason));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(reason.isEmpty());
        return reason.isEmpty();
    };
    connect(field, &QLineEdit::textChanged, dialog, check);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, this] {
        if (!check())
            return;
        dialog->accept();
        defaults_.noteOrigin({naming.list, typedName()}, naming.original);
        document_.revise(naming.step.arg(field->text().trimmed()), change);
        emit made({naming.list, typedName()});
    });
    check();
    dialog->open();
}

} // namespace workaday
