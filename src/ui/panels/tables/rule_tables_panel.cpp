#include "ui/panels/tables/rule_tables_panel.h"

#include "scenario/rule_vocabulary.h"
#include "ui/document/look.h"
#include "ui/panels/buttons.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/tables/pliant_splitter.h"
#include "ui/panels/tables/predicate_list.h"
#include "ui/panels/tables/rows_pane.h"
#include "ui/panels/tables/rule_graph.h"
#include "ui/panels/tables/rule_words.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QThreadPool>
#include <QToolButton>

namespace workaday {
namespace {

/// A rest is this many times as long as the work before it, up to a limit.
constexpr int kRestPerWork = 2;
constexpr std::chrono::steady_clock::duration kLongestRest = std::chrono::seconds(3);
constexpr std::chrono::milliseconds kStatusInterval(250);
/// Of the room, in hundredths.
constexpr int kListShare = 34;
constexpr int kGraphShare = 64;

/// Taking the tables of a large city apart takes longer than a frame, so a worker does that too.
std::shared_ptr<const RuleView> freedOnWorker(std::shared_ptr<const RuleView> view) {
    const RuleView* address = view.get();
    return {address, [owner = std::move(view)](const RuleView* /*address*/) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)]() mutable { last.reset(); });
            }};
}

} // namespace

RuleTablesPanel::RuleTablesPanel(Document& document)
    : Panel(document), tabs_(new QTabBar), status_(makeHint()), trouble_(makeWarningLabel()),
      list_(new PredicateList), graph_(new RuleGraph),
      rows_(new RowsPane(document, tr("The rules' table as CSV…"))) {
    tabs_->setAccessibleName(tr("How the predicates are shown"));
    tabs_->setFont(smallFont(font()));
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    tabs_->addTab(tr("List"));
    tabs_->addTab(tr("Graph"));
    status_->setObjectName("status");
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    trouble_->setObjectName("trouble");
    trouble_->setMargin(4);
    trouble_->hide();
    rows_->exportAction()->setObjectName("exportRuleTable");
    rows_->setEmptyText(tr("It has no rows at this tick."));

    auto* pages = new QStackedWidget;
    pages->addWidget(list_);
    pages->addWidget(makeGraphPage());
    auto* splitter = new PliantSplitter;
    splitter->addWidget(pages);
    splitter->addWidget(rows_);
    splitter->divide(kListShare);
    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {tabs_, status_}, splitter);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, trouble_);

    connect(tabs_, &QTabBar::currentChanged, this, [pages, splitter](int tab) {
        pages->setCurrentIndex(tab);
        splitter->divide(tab == 0 ? kListShare : kGraphShare);
    });
    whileBusy_.setInterval(kStatusInterval);
    connect(&whileBusy_, &QTimer::timeout, this, &RuleTablesPanel::showStatus);
    connect(list_, &PredicateList::picked, this, &RuleTablesPanel::pick);
    connect(graph_, &RuleGraph::picked, this, &RuleTablesPanel::pick);
    connect(&document, &Document::runStarted, this, &RuleTablesPanel::forget);
    connect(&errand_, &Errand::failed, this, [this](const QString& reason) {
        reader_.reset();
        trouble_->setText(reason);
        trouble_->show();
    });
}

QWidget* RuleTablesPanel::makeGraphPage() {
    auto* foot = new QHBoxLayout;
    foot->addWidget(makeGraphKey(), 1);
    const std::tuple<QString, QString, std::function<void()>> zooms[] = {
        {tr("−"), tr("Zoom out of the graph"), [this] { graph_->zoomBy(-1); }},
        {tr("+"), tr("Zoom in to the graph"), [this] { graph_->zoomBy(1); }},
        {tr("Fit"), tr("Fit the whole graph"), [this] { graph_->fitWhole(); }}};
    for (const auto& [sign, text, zoom] : zooms) {
        auto* action = new QAction(text, graph_);
        action->setIconText(sign);
        action->setToolTip(text);
        connect(action, &QAction::triggered, graph_, zoom);
        graph_->addAction(action);
        QToolButton* button = makeActionButton(action);
        button->setAccessibleName(action->toolTip());
        button->setAutoRaise(true);
        foot->addWidget(button);
    }
    graph_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(graph_, 1);
    column->addLayout(foot);
    return page;
}

void RuleTablesPanel::fillMenu(QMenu& menu) {
    QMenu* graph = menu.addMenu(tr("Dependency &graph"));
    graph->addAction(tr("&Show the graph"));
    graph->addActions(graph_->actions());
    connect(graph, &QMenu::triggered, this, [this] {
        tabs_->setCurrentIndex(1);
        emit wantsAttention();
    });
}

/// An errand is left to finish, so that a playhead that never rests still gets tables.
void RuleTablesPanel::refresh() {
    if (visibleRegion().isEmpty()) // behind another tab, where Qt still counts it as visible
        return stopReading();
    const std::pair wanted(floorTo(document().moment().time(), kSecond), document().moment().sharedWorld());
    if (errand_.isBusy() || (document().playback().isPlaying() && !rest_.hasExpired()) ||
        std::exchange(asked_, wanted) == wanted)
        return showStatus();
    if (!reader_)
        reader_ = std::make_shared<RuleReader>();
    errand_.start(
        [reader = reader_, record = document().record(), time = wanted.first](const Progress& progress) {
            return freedOnWorker(reader->fullViewAt(record, time, progress));
        },
        [this, begun = std::chrono::steady_clock::now()](std::shared_ptr<const RuleView> view) {
            rest_.setRemainingTime(
                std::min(kLongestRest, kRestPerWork * (std::chrono::steady_clock::now() - begun)));
            adopt(std::move(view));
            if (!document().playback().isPlaying())
                refresh();
        });
    whileBusy_.start();
    showStatus();
}

/// Nothing else tells it that its tab has come to the front.
void RuleTablesPanel::paintEvent(QPaintEvent* /*event*/) {
    if (!asked_.second)
        QTimer::singleShot(0, this, &RuleTablesPanel::refreshIfSeen);
}

void RuleTablesPanel::hideEvent(QHideEvent* /*event*/) {
    stopReading();
}

void RuleTablesPanel::stopReading() {
    errand_.cancel();
    reader_.reset(); // the cancelled work may still be using it
    asked_ = {};
    rest_ = {};
}

void RuleTablesPanel::forget() {
    stopReading();
    view_.reset();
    outline_.reset();
    list_->present(nullptr, nullptr);
    graph_->present(nullptr, nullptr);
    rows_->forget();
    rows_->setTitle({});
    trouble_->hide();
}

void RuleTablesPanel::adopt(std::shared_ptr<const RuleView> view) {
    const rules::Program& program = view->program();
    if (!view_ || &view_->program() != &program)
        outline_ = std::make_shared<const RuleOutline>(program);
    view_ = std::move(view);
    list_->present(view_, outline_);
    graph_->present(view_, outline_);
    pick(pickedIn(program));
    const std::optional<rules::Fault>& fault = view_->fault();
    trouble_->setText(fault ? RuleWords::fault(*fault) : QString::fromStdString(view_->doubt()));
    trouble_->setVisible(!trouble_->text().isEmpty());
    showStatus();
}

/// The same as before if it can; or else the widest table that the rules change, or where people are.
rules::PredicateId RuleTablesPanel::pickedIn(const rules::Program& program) const {
    if (picked_.index() < program.predicates.size() && program.predicates[picked_].name == pickedName_)
        return picked_;
    if (const rules::PredicateId namesake = program.find(pickedName_))
        return namesake;
    const auto own = std::ranges::max_element(outline_->entries, {}, [&](const RuleOutline::Entry& entry) {
        const rules::Predicate& table = program.predicates[entry.parts.front()];
        return std::pair(entry.kind > RuleOutline::Kind::Taken,
                         table.actions.empty() ? 0 : table.columns.size());
    });
    return own->kind > RuleOutline::Kind::Taken ? own->parts.front() : predicateOf(CityTable::At);
}

void RuleTablesPanel::pick(rules::PredicateId predicate) {
    const rules::Program& program = view_->program();
    picked_ = predicate;
    pickedName_ = program.predicates[predicate].name;
    list_->mark(predicate);
    graph_->mark(predicate);
    rows_->setTitle(QString::fromStdString(pickedName_), RuleWords::about(predicate, program));
    rows_->list(view_, predicate);
}

void RuleTablesPanel::showStatus() {
    if (!errand_.isBusy())
        whileBusy_.stop();
    if (!view_ || (errand_.isBusy() && !document().playback().isPlaying()))
        return status_->setText(errand_.isBusy()
                                    ? tr("Working out the tables: %1 %").arg(qRound(100 * errand_.share()))
                                    : QString());
    double seconds = 0;
    for (const RuleOutline::Entry& entry : outline_->entries)
        seconds += costOf(entry.parts, *view_).value_or(0);
    const QString when = RuleWords::tick(view_->time());
    status_->setText(view_->costs().ticks == 0 ? when
                                               : tr("%1 · %2 a tick").arg(when, RuleWords::cost(seconds)));
    status_->setToolTip(view_->costs().ticks == 0 ? QString()
                                                  : tr("Times are means over the last %Ln tick(s).", nullptr,
                                                       static_cast<int>(view_->costs().ticks)));
}

} // namespace workaday
