#include "ui/panels/inspector/person_page.h"

#include "ui/charts/person_chart.h"
#include "ui/document/explainer.h"
#include "ui/document/vehicle_wording.h"
#include "ui/panels/buttons.h"
#include "ui/panels/facts/fact_sheet.h"
#include "ui/panels/facts/person_facts.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/why/why_page.h"

#include <QEvent>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace workaday {
namespace {

/// "Office: <link>Atlas Tower</link>, 12 Elm Street", with the user's text escaped.
QString placeMarkup(const Wording& wording, PlaceId place) {
    QString markup = PersonPage::tr("%1: <a href='%2'>%3</a>")
                         .arg(wording.kindOf(place).toHtmlEscaped(), QString::number(place.index()),
                              wording.titleOf(place).toHtmlEscaped());
    if (wording.addressOf(place) != wording.titleOf(place))
        markup += QStringLiteral(", ") + wording.addressOf(place).toHtmlEscaped();
    return markup;
}

QLabel* makeLinkLabel(Document& document) {
    QLabel* label = makePlainLabel();
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    QObject::connect(label, &QLabel::linkActivated, &document, [&document](const QString& link) {
        document.select({.place = PlaceId(link.toUInt())});
    });
    return label;
}

enum Tab { WhyTab, DaysTab, RoutineTab, HappinessTab };

QWidget* makeScrolling(FactSheet* sheet, const QString& name) {
    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 6, 6, 4);
    column->addWidget(sheet);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setAccessibleName(name);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace

PersonPage::PersonPage(Document& document, const RunActions& actions)
    : Panel(document), identity_(makePlainLabel()), home_(makeLinkLabel(document)),
      workplace_(makeLinkLabel(document)), character_(makePlainLabel()), now_(makePlainLabel()),
      car_(makePlainLabel()), plot_(makeLinkedPlot(document, "history")),
      routine_(new FactSheet(document, "routine")), happiness_(new FactSheet(document, "happiness")),
      tabs_(new QTabWidget) {
    identity_->setObjectName("identity");
    identity_->setTextFormat(Qt::RichText);
    home_->setObjectName("home");
    now_->setObjectName("now");
    car_->setObjectName("car");

    // One line whatever it says, so that what is below holds still.
    for (QLabel* line : {now_, car_}) {
        line->setWordWrap(false);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {identity_, now_, car_}, makeTabs(actions));
    car_->hide();

    connect(&tracer_, &Errand::freed, this, &PersonPage::refreshIfSeen);
    connect(&tracer_, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
    connect(&document, &Document::runStarted, this, [this] {
        tracer_.cancel();
        traced_ = {};
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        showIdentity();
        refreshIfSeen();
    });
    showIdentity();
}

QWidget* PersonPage::makeTabs(const RunActions& actions) {
    tabs_->setDocumentMode(true);
    tabs_->addTab(new WhyPage(document().why()), tr("Why"));
    tabs_->addTab(makeAboutPage(), tr("Three days"));
    tabs_->addTab(makeScrolling(routine_, tr("Routine")), tr("Routine"));
    tabs_->addTab(makeScrolling(happiness_, tr("Happiness")), tr("Happiness"));
    for (const Tab tab : {RoutineTab, HappinessTab})
        tabs_->setTabVisible(tab, false);
    connect(&document().why(), &Explainer::wanted, this, [this] { tabs_->setCurrentIndex(WhyTab); });
    connect(tabs_, &QTabWidget::currentChanged, this, &PersonPage::refreshIfSeen);

    auto* steps = new QWidget;
    auto* row = new QHBoxLayout(steps);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction* action :
         {actions.previousChange, actions.previousDecision, actions.nextDecision, actions.nextChange}) {
        QToolButton* button = makeActionButton(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    tabs_->setCornerWidget(steps);
    return tabs_;
}

QWidget* PersonPage::makeAboutPage() {
    auto* page = new QWidget;
    layOutUnderHeader(*page, QBoxLayout::TopToBottom, {home_, workplace_, character_}, plot_);
    return page;
}

/// Links take their colour from the palette only when their text is set.
void PersonPage::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange)
        return;
    home_->clear();
    workplace_->clear();
    showIdentity();
}

void PersonPage::showIdentity() {
    const PersonId person = document().selection().person;
    if (!person)
        return;
    const Wording& wording = *document().wording();
    const Population::Particulars& particulars =
        document().moment().world().population().particularsOf(person);
    identity_->setText(tr("<big><b>%1</b></big> &nbsp;%2, person %3")
                           .arg(wording.nameAt(document().moment(), person).toHtmlEscaped(),
                                wording.jobOf(person).toHtmlEscaped(), QString::number(person.index())));
    home_->setText(particulars.isHomeless ? tr("No home: the city has none for them.")
                                          : placeMarkup(wording, particulars.home));
    workplace_->setText(particulars.workplace ? placeMarkup(wording, particulars.workplace) : QString());
}

void PersonPage::refresh() {
    const PersonId person = document().selection().person;
    if (!person)
        return;
    const Moment& moment = document().moment();
    showIdentity(); // they may have another home or job, or a newcomer may have taken over the number
    showFacts(moment.person(person));
    character_->setText(Wording::characterOf(moment.person(person)));
    character_->setVisible(!character_->text().isEmpty());
    const QString doing = document().wording()->describe(moment.person(person));
    now_->setText(now_->fontMetrics().elidedText(doing, Qt::ElideMiddle, width() - 12));
    const QString car =
        VehicleWording(document().record(), moment, *document().wording()).describeCarOf(person);
    car_->setText(car_->fontMetrics().elidedText(car, Qt::ElideRight, width() - 12));
    car_->setVisible(!car.isEmpty());
    if (plot_->isVisible())
        trace();
}

void PersonPage::showFacts(const Person& person) {
    const PersonFacts facts(person, *document().wording());
    routine_->setFacts(facts.routine());
    happiness_->setFacts(facts.happiness());
    for (const auto& [tab, sheet] : {std::pair(RoutineTab, routine_), std::pair(HappinessTab, happiness_)})
        if (tabs_->isTabVisible(tab) == sheet->facts().empty())
            tabs_->setTabVisible(tab, !sheet->facts().empty());
}

void PersonPage::trace() {
    const PersonId person = document().selection().person;
    const bool isSlow = isSlowToTrace(document().moment().world());
    if (std::exchange(traced_, person) != person && isSlow)
        plot_->setContent({.title = tr("Reading the record…")});
    else if (tracer_.postpone())
        return;
    tracer_.startIfLong(
        isSlow,
        [record = document().record(), days = recentDaysOf(person, document().moment()),
         wording = document().wording(),
         person](const Progress&) { return recentChart(record, days, *wording, person); },
        [this](PlotContent content) { plot_->setContent(std::move(content)); });
}

} // namespace workaday
