// A search for people by part of their name, or by their number, made ready to test many.
#pragma once

#include "ui/document/wording.h"

namespace workaday {

class NameSearch {
public:
    NameSearch(const QString& text, const Wording& wording) {
        bool isNumber = false;
        const qulonglong number = text.toULongLong(&isNumber);
        if (isNumber && number < PersonId().index())
            numbered_ = PersonId(number);
        for (const QString& name : wording.names())
            fits_.push_back(!isNumber && name.contains(text, Qt::CaseInsensitive));
    }

    bool finds(PersonId person) const { return fits_[person.index() % kNames] || person == numbered_; }
    /// None unless the text is a number.
    PersonId numbered() const { return numbered_; }

private:
    PersonId numbered_;
    std::vector<bool> fits_;
};

} // namespace workaday
