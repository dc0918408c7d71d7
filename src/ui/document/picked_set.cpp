#include "ui/document/picked_set.h"

#include "ui/document/document.h"

namespace workaday {

PickedSet::PickedSet(Document& document) {
    connect(&document, &Document::runStarted, this, &PickedSet::clear);
}

void PickedSet::pick(Members members) {
    const bool isEmpty = members.people.empty() && members.places.empty();
    if (isEmpty && !members_)
        return;
    members_ = isEmpty ? nullptr : std::make_shared<const Members>(std::move(members));
    emit changed();
}

} // namespace workaday
