// A search for people by part of their name, or by their number, made ready to test many.
#pragma once

#include "ui/document/wording.h"

namespace workaday {

class NameSearch {
public:
    /// The wording must outlive it.
    NameSearch(const QString& text, const Wording& wording) : text_(text), wording_(wording) {
        const qulonglong number = text.toULongLong(&isNumber_);
        if (isNumber_ && number < PersonId().index())
            numbered_ = PersonId(number);
        for (const QString& name : wording.names())
            fits_.push_back(fits(name));
    }

    /// An empty search also finds nobody in particular, whom some events are about.
    bool finds(PersonId person, std::uint32_t generation) const {
        if (text_.isEmpty() || !person)
            return text_.isEmpty();
        return person == numbered_ ||
               (generation == 0 ? fits_[person.index() % kNames] : fits(wording_.nameOf(person, generation)));
    }
    /// None unless the text is a number.
    PersonId numbered() const { return numbered_; }

private:
    bool fits(const QString& name) const { return !isNumber_ && name.contains(text_, Qt::CaseInsensitive); }

    QString text_;
    const Wording& wording_;
    bool isNumber_ = false;
    PersonId numbered_;
    std::vector<bool> fits_;
};

} // namespace workaday
