#include "ui/panels/person_page.h"

#include "ui/charts/person_chart.h"
#include "ui/charts/plot.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QEvent>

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

} // namespace

PersonPage::PersonPage(Document& document)
    : Panel(document), identity_(makePlainLabel()), home_(makeLinkLabel(document)),
      workplace_(makeLinkLabel(document)), character_(makePlainLabel()), now_(makePlainLabel()),
      plot_(new Plot) {
    identity_->setObjectName("identity");
    identity_->setTextFormat(Qt::RichText);
    now_->setObjectName("now");
    plot_->setObjectName("history");

    // Two lines whatever it says, so that the chart below holds still.
    now_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    now_->setAlignment(Qt::AlignTop);
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {identity_, home_, workplace_, character_, now_},
                      plot_);

    connect(&document, &Document::selectionChanged, this, [this] {
        showIdentity();
        refreshIfSeen();
    });
    showIdentity();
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
                           .arg(wording.nameOf(person).toHtmlEscaped(), wording.jobOf(person).toHtmlEscaped(),
                                QString::number(person.index())));
    home_->setText(placeMarkup(wording, particulars.home));
    workplace_->setText(particulars.workplace ? placeMarkup(wording, particulars.workplace) : QString());
}

void PersonPage::refresh() {
    const PersonId person = document().selection().person;
    if (!person)
        return;
    const Moment& moment = document().moment();
    character_->setText(Wording::characterOf(moment.person(person)));
    character_->setVisible(!character_->text().isEmpty());
    now_->setText(document().wording()->describe(moment.person(person)));
    plot_->setContent(personChart(document().record(), moment, *document().wording(), person));
}

} // namespace workaday
