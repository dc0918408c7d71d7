#include "ui/document/rival.h"

namespace workaday {
namespace {

bool hasSelectionOf(const Document& picking, const Document& other) {
    const Selection& selection = picking.selection();
    const World& world = other.moment().world();
    if (selection.person || !selection.place)
        return !selection.person || selection.person.index() < world.population().size();
    // Each run numbers the places that its edits add in its own way.
    const World& own = picking.moment().world();
    return selection.place.index() < world.city().places.size() &&
           world.city().places[selection.place].identity == own.city().places[selection.place].identity &&
           (world.cities().site == own.cities().site || *world.cities().site == *own.cities().site);
}

} // namespace

Rival::Rival(Document& shown) : shown_(shown) {
    connect(&shown.runs(), &RunList::aboutToChange, this, &Rival::handBack);
    connect(&shown.runs(), &RunList::otherChanged, this, &Rival::adoptOther);
    connect(&shown.playback(), &Playback::advanced, this, &Rival::keepPace);
    connect(&shown.playback(), &Playback::jumped, this, &Rival::keepPace);
    connect(&shown, &Document::runAdopted, this, &Rival::keepPace);
    connect(&shown, &Document::selectionChanged, this, &Rival::passSelection);
}

Rival::~Rival() {
    setWanted(false);
}

void Rival::setWanted(bool isWanted) {
    if (std::exchange(isWanted_, isWanted) == isWanted)
        return;
    handBack();
    adoptOther();
}

void Rival::handBack() {
    if (document_ && !document_->playback().isRestarting() && !document_->playback().hasFailed())
        shown_.runs().extend(run_, *document_);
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
            // Its start is the cheapest moment to stand at until the run has been resumed.
            Record outset = resumption.past;
            outset.rewindTo(outset.firstCheckpoint());
            document_ = std::make_unique<Document>(outset.latestWorld()->scenario(), outset);
        } catch (const std::runtime_error& error) {
            emit shown_.failed(QString::fromUtf8(error.what()));
            return;
        }
        connect(document_.get(), &Document::failed, &shown_, &Document::failed);
        connect(&document_->playback(), &Playback::jumped, this, &Rival::handBack);
        connect(document_.get(), &Document::selectionChanged, this, &Rival::takeSelection);
        connect(document_.get(), &Document::runStarted, this, [this] { passed_ = document_->selection(); });
        connect(document_.get(), &Document::runAdopted, this, [this] {
            passSelection();
            keepPace();
            emit runStarted();
        });
    }
    run_ = shown_.runs().handleOf(*other);
    document_->resume(shown_.runs().scenarioOf(*other), std::move(resumption), shown_.moment().time());
    if (isFirst)
        emit changed();
}

void Rival::passSelection() {
    if (!document_)
        return;
    passed_ = hasSelectionOf(shown_, *document_) ? shown_.selection() : Selection();
    document_->select(passed_);
}

void Rival::takeSelection() {
    const Selection picked = document_->selection();
    if (std::exchange(passed_, picked) != picked && hasSelectionOf(*document_, shown_))
        shown_.select(picked);
}

void Rival::keepPace() {
    if (document_)
        document_->playback().keepPaceWith(shown_.playback());
}

} // namespace workaday
