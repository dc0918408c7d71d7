#include "ui/document/shortlist.h"

#include "ui/document/document.h"

namespace workaday {

Shortlist::Shortlist(Document& document) {
    connect(&document, &Document::runStarted, this, &Shortlist::clear);
}

void Shortlist::pick(Members members) {
    const bool isEmpty = members.people.empty() && members.places.empty();
    if (isEmpty && !members_)
        return;
    members_ = isEmpty ? nullptr : std::make_shared<const Members>(std::move(members));
    emit changed();
}

} // namespace workaday
