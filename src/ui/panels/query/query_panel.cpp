#include "ui/panels/query/query_panel.h"

#include "analysis/rules/sample_questions.h"
#include "scenario/rule_vocabulary.h"
#include "ui/document/look.h"
#include "ui/document/picked_set.h"
#include "ui/models/roles.h"
#include "ui/panels/buttons.h"
#include "ui/panels/labels.h"
#include "ui/panels/rules/rule_editor.h"
#include "ui/panels/tables/rows_pane.h"
#include "ui/panels/tables/rule_words.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace workaday {
namespace {

constexpr const char* kEarlierKey = "query/earlier";
constexpr qsizetype kMostRemembered = 12;
constexpr int kQuestionRole = Qt::UserRole;

} // namespace

struct QueryPanel::Outcome {
    /// Null if there is a fault.
    std::shared_ptr<const RuleView> view;
    PickedSet::Members members;
    rules::Fault fault;
};

QueryPanel::QueryPanel(Document& document)
    : Panel(document), editor_(new RuleEditor(RuleEditor::Shape::Line)), ask_(new QAction(tr("Ask"), this)),
      clear_(new QAction(tr("Clear the answers"), this)), trouble_(makeWarningLabel()), status_(makeHint()),
      samples_(new QListWidget), answers_(new RowsPane(document, tr("The answers as CSV…"))) {
    setFocusProxy(editor_);
    editor_->setAccessibleName(tr("Question"));
    editor_->setPlaceholderText(tr("Conditions, such as: at(P, Place), kind(Place, Kind)"));
    ask_->setObjectName("ask");
    ask_->setToolTip(tr("Ask the moment at the playhead (Enter)"));
    clear_->setObjectName("clearAnswers");
    clear_->setIconText(tr("Clear"));
    clear_->setToolTip(tr("Drop the answers, and show everyone again"));
    auto* questions = new QToolButton;
    questions->setText(tr("Questions"));
    questions->setToolTip(tr("Examples, and your earlier questions"));
    questions->setPopupMode(QToolButton::InstantPopup);
    questions->setMenu(new QMenu(questions));
    trouble_->setObjectName("trouble");
    status_->setObjectName("status");
    status_->setFont(smallFont(font()));
    samples_->setAccessibleName(tr("Example questions"));
    samples_->setFrameShape(QFrame::NoFrame);
    samples_->setWordWrap(true);
    samples_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    samples_->setSpacing(2);
    answers_->exportAction()->setObjectName("exportAnswers");
    answers_->setTitle(tr("Answers"));
    answers_->setEmptyText(tr("Nothing fits the question at that moment."));

    auto* header = new QGridLayout;
    header->setContentsMargins(6, 3, 6, 2);
    header->setSpacing(3);
    header->addWidget(editor_, 0, 0, 1, 2);
    header->addWidget(makeActionButton(ask_), 0, 2);
    header->addWidget(status_, 1, 0);
    header->addWidget(questions, 1, 1);
    header->addWidget(makeActionButton(clear_), 1, 2);
    header->addWidget(trouble_, 2, 0, 1, 3);
    header->setColumnStretch(0, 1);
    for (const int row : {0, 1})
        header->itemAtPosition(row, 2)->widget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(samples_, 1);
    column->addWidget(answers_, 1);

    connect(editor_, &RuleEditor::submitted, this, &QueryPanel::submit);
    connect(editor_, &RuleEditor::textChanged, this, &QueryPanel::refreshIfSeen);
    connect(ask_, &QAction::triggered, this, &QueryPanel::submit);
    connect(clear_, &QAction::triggered, this, &QueryPanel::forgetAnswers);
    connect(questions->menu(), &QMenu::aboutToShow, this,
            [this, questions] { listQuestions(*questions->menu()); });
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(samples_, picked, this,
                [this](const QListWidgetItem* sample) { ask(sample->data(kQuestionRole).toString()); });
    connect(answers_, &RowsPane::listed, this, [this] {
        if (std::exchange(isUnexplained_, false) && !answers_->listing()->rows.empty())
            answers_->explainRow(0);
    });
    connect(&errand_, &Errand::failed, this, &QueryPanel::showTrouble);
    connect(&document, &Document::runStarted, this, &QueryPanel::forgetAnswers);
    forgetAnswers();
}

void QueryPanel::ask(const QString& question) {
    editor_->replaceText(question);
    submit();
}

void QueryPanel::rememberIn(QSettings* settings) {
    settings_ = settings;
    if (settings)
        earlier_ = settings->value(kEarlierKey).toStringList().mid(0, kMostRemembered);
}

void QueryPanel::fillMenu(QMenu& menu) {
    QMenu* questions = menu.addMenu(tr("Quest&ions"));
    questions->setObjectName("questions");
    connect(questions, &QMenu::aboutToShow, this, [this, questions] {
        listQuestions(*questions);
        questions->addSeparator();
        questions->addActions({ask_, clear_});
    });
    connect(questions, &QMenu::triggered, this, &QueryPanel::wantsAttention);
}

void QueryPanel::refresh() {
    followScenario();
    const bool hasAnswers = !answered_.isEmpty();
    const bool hasMoved = floorTo(document().moment().time(), kSecond) != answeredAt_;
    ask_->setText(hasAnswers && editor_->text() == answered_ ? tr("Ask again") : tr("Ask"));
    status_->setText(errand_.isBusy() ? tr("Working…")
                     : !hasAnswers    ? tr("Pick an example, or write your own.")
                     : hasMoved ? tr("Asked at %1. The playhead has moved.").arg(RuleWords::tick(answeredAt_))
                                : tr("Asked at %1.").arg(RuleWords::tick(answeredAt_)));
}

void QueryPanel::submit() {
    const QString question = editor_->text();
    if (question.trimmed().isEmpty())
        return showTrouble(tr("Write a question first, or pick an example."));
    errand_.start(
        [record = document().record(), time = document().moment().time(),
         text = question.toStdString()](const Progress& progress) {
            try {
                const std::shared_ptr<const RuleView> view = RuleReader().ask(record, time, text, progress);
                const rules::PredicateId answer = view->program().answer;
                return Outcome{view, {peopleIn(*view, answer), placesIn(*view, answer)}};
            } catch (const rules::RuleError& error) {
                return Outcome{.fault = error.fault()};
            }
        },
        [this, question](const Outcome& outcome) { adopt(question, outcome); });
    editor_->setFault({});
    showTrouble({});
    clear_->setEnabled(true);
}

void QueryPanel::adopt(const QString& question, const Outcome& outcome) {
    if (!outcome.view) {
        forgetAnswers();
        if (outcome.fault.where.source == rules::Source::Question && editor_->text() == question)
            editor_->setFault(outcome.fault);
        return showTrouble(RuleWords::fault(outcome.fault));
    }
    showTrouble(QString::fromStdString(outcome.view->doubt()));
    if (question != answered_)
        answers_->forget();
    remember(question);
    answered_ = question;
    answeredAt_ = outcome.view->time();
    isUnexplained_ = true;
    answers_->list(outcome.view, outcome.view->program().answer);
    samples_->hide();
    answers_->show();
    PickedSet::Members members = outcome.members;
    members.when = RuleWords::tick(answeredAt_);
    document().pickedSet().pick(std::move(members));
    refreshIfSeen();
}

void QueryPanel::remember(const QString& question) {
    earlier_.removeAll(question);
    earlier_.prepend(question);
    earlier_ = earlier_.mid(0, kMostRemembered);
    if (settings_)
        settings_->setValue(kEarlierKey, earlier_);
}

void QueryPanel::forgetAnswers() {
    errand_.cancel();
    answered_.clear();
    answers_->forget();
    answers_->hide();
    samples_->show();
    clear_->setEnabled(false);
    document().pickedSet().clear();
    showTrouble({});
}

void QueryPanel::showTrouble(const QString& text) {
    trouble_->setText(text);
    trouble_->setVisible(!text.isEmpty());
    refreshIfSeen();
}

/// Most changes of the world leave its words alone.
void QueryPanel::followScenario() {
    const std::shared_ptr<const World>& world = document().moment().sharedWorld();
    if (world == world_.lock())
        return;
    world_ = world;
    const Scenario& scenario = world->scenario();
    const std::pair words(vocabularyOf(scenario), scenario.rules.text);
    if (std::exchange(words_, words) == words)
        return;
    editor_->setGlossary(Glossary(words.first, QString::fromStdString(words.second)));
    samples_->clear();
    for (const SampleQuestion& sample : sampleQuestionsFor(scenario)) {
        auto* item = new QListWidgetItem(QString::fromStdString(sample.title), samples_);
        item->setData(kQuestionRole, QString::fromStdString(sample.text));
        item->setToolTip(plainToolTip(QString::fromStdString(sample.text)));
    }
}

void QueryPanel::listQuestions(QMenu& menu) {
    followScenario();
    menu.clear();
    const auto offer = [&](const QString& title, const QString& question) {
        const QString line = menu.fontMetrics().elidedText(title.simplified(), Qt::ElideRight,
                                                           36 * menu.fontMetrics().height());
        menu.addAction(withoutMnemonic(line), this, [this, question] { ask(question); });
    };
    menu.addSection(tr("Examples"));
    for (int row = 0; row < samples_->count(); ++row)
        offer(samples_->item(row)->text(), samples_->item(row)->data(kQuestionRole).toString());
    if (!earlier_.isEmpty())
        menu.addSection(tr("Earlier"));
    for (const QString& question : earlier_)
        offer(question, question);
}

} // namespace workaday
