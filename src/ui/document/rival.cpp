#include "ui/document/rival.h"

#include "ui/document/run_list.h"

namespace workaday {
namespace {

/// What of it the other run has too.
void passSelection(const Document& from, Document& to) {
    if (from.playback().isRestarting() || to.playback().isRestarting())
        return;
    const Selection& selection = from.selection();
    const World& world = to.moment().world();
    if (selection.person ? selection.person.index() < world.population().size()
                         : !selection.place || world.city() == from.moment().world().city())
        to.select(selection);
}

} // namespace

Rival::Rival(Document& shown) : shown_(shown) {
    connect(&shown.runs(), &RunList::otherChanged, this, &Rival::adoptOther);
    connect(&shown.playback(), &Playback::advanced, this, &Rival::keepPace);
    connect(&shown.playback(), &Playback::jumped, this, &Rival::keepPace);
    connect(&shown, &Document::runStarted, this, &Rival::keepPace);
    connect(&shown, &Document::selectionChanged, this, [this] {
        if (document_)
            passSelection(shown_, *document_);
    });
}

Rival::~Rival() {
    setWanted(false);
}

void Rival::setWanted(bool isWanted) {
    if (std::exchange(isWanted_, isWanted) != isWanted)
        adoptOther();
}

void Rival::adoptOther() {
    const std::optional<std::size_t> other = shown_.runs().other();
    if (!isWanted_ || !other) {
        if (const std::unique_ptr<Document> leaving = std::move(document_))
            emit changed();
        return;
    }
    Resumption resumption = shown_.runs().copyOf(*other);
    const bool isFirst = !document_;
    if (isFirst) {
        try {
            document_ = std::make_unique<Document>(resumption.past);
        } catch (const std::runtime_error& error) {
            emit shown_.failed(QString::fromUtf8(error.what()));
            return;
        }
        connect(document_.get(), &Document::failed, &shown_, &Document::failed);
        connect(document_.get(), &Document::selectionChanged, this,
                [this] { passSelection(*document_, shown_); });
        connect(document_.get(), &Document::runStarted, this, [this] {
            passSelection(shown_, *document_);
            keepPace();
            emit runStarted();
        });
    }
    document_->resume(shown_.runs().scenarioOf(*other), std::move(resumption));
    if (isFirst)
        emit changed();
}

void Rival::keepPace() {
    if (document_)
        document_->playback().keepPaceWith(shown_.playback());
}

} // namespace workaday
