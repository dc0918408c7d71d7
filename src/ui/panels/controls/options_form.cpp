#include "ui/panels/controls/options_form.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/fields.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QPushButton>

namespace workaday {
namespace {

constexpr int kNameLetters = 10;

const std::string& choiceOf(const RuleOption& option) {
    return option.choice.empty() && !option.choices.empty() ? option.choices.front() : option.choice;
}

bool differsFromStart(const Document& document) {
    const Record& record = document.record();
    const auto& atStart =
        record.worldAfter(record.markOf(record.firstCheckpoint()).inputCount)->scenario().options;
    return !document.playback().isRestarting() &&
           std::ranges::any_of(document.scenario().options, [&](const RuleOption& option) {
               const OptionId id = findNamed(atStart, option.name);
               return id &&
                      (atStart[id].number != option.number || choiceOf(atStart[id]) != choiceOf(option));
           });
}

QLabel* makeSmallHint(const QString& text = {}) {
    QLabel* hint = makeHint(text);
    hint->setFont(smallFont(hint->font()));
    return hint;
}

} // namespace

OptionsForm::OptionsForm(Document& document) : document_(document), restart_(new QWidget) {
    setObjectName("options");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(2);
    column->addWidget(makeHeading(tr("Options of the rules")));
    for (const RuleOption& option : document.scenario().options) {
        const QString name = QString::fromStdString(option.name);
        const Row& row = rows_.emplace_back(makeParameterEditor(document, {"options", option.name, "choice"}),
                                            makeParameterEditor(document, {"options", option.name, "number"}),
                                            makeSmallHint());
        const int width = kNameLetters * fontMetrics().averageCharWidth();
        QLabel* label = makePlainLabel(fontMetrics().elidedText(name, Qt::ElideRight, width));
        label->setFixedWidth(width);
        auto* line = new QHBoxLayout;
        line->addWidget(label);
        for (QWidget* control : {row.choice, row.number}) {
            control->setAccessibleName(name);
            line->addWidget(control, 1);
        }
        row.help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.help->setWordWrap(true); // which has its height follow its width again
        column->addSpacing(3);
        column->addLayout(line);
        column->addWidget(row.help);
    }

    auto* button = new QPushButton(tr("Restart with these"));
    button->setObjectName("restartWithOptions");
    button->setFocusPolicy(Qt::TabFocus);
    auto* offer = new QVBoxLayout(restart_);
    offer->setContentsMargins(0, 4, 0, 0);
    offer->setSpacing(2);
    offer->addWidget(button);
    button->setToolTip(tr("The run began with other values, and what is over stays over."));
    column->addWidget(restart_);

    connect(button, &QPushButton::clicked, &document, &Document::restart);
    connect(&document, &Document::scenarioChanged, this, &OptionsForm::follow);
    connect(&document, &Document::runAdopted, this, &OptionsForm::follow);
    follow();
}

void OptionsForm::follow() {
    const auto& options = document_.scenario().options;
    for (const OptionId id : options.ids()) {
        const Row& row = rows_[id.index()];
        row.choice->setVisible(!options[id].choices.empty());
        row.number->setVisible(options[id].choices.empty());
        row.help->setText(QString::fromStdString(options[id].help));
        row.help->setVisible(!options[id].help.empty());
    }
    restart_->setVisible(differsFromStart(document_));
}

QWidget* makeOptionChoice(Document& document, const Key& key) {
    QComboBox* box = makeChoice(formatKey(key).c_str());
    const auto follow = [box, &document, name = key[1]] {
        const RuleOption& option = document.scenario().options[findNamed(document.scenario().options, name)];
        QStringList choices;
        for (const std::string& choice : option.choices)
            choices.append(QString::fromStdString(choice));
        const QSignalBlocker blocker(box);
        setChoices(*box, choices);
        box->setCurrentText(QString::fromStdString(choiceOf(option)));
    };
    QObject::connect(box, &QComboBox::currentTextChanged, box,
                     [&document, key](const QString& choice) { document.edit({key, choice.toStdString()}); });
    QObject::connect(&document, &Document::scenarioChanged, box, follow);
    follow();
    return box;
}

} // namespace workaday
