// People and places that are picked as a set, such as the answers to a question.
#pragma once

#include "base/id.h"

#include <QObject>

#include <memory>
#include <vector>

namespace workaday {

class Document;

/// The overseer lists just its people, and the view marks them and its places. A new run clears it.
class PickedSet : public QObject {
    Q_OBJECT
public:
    /// Both are in the order of their numbers.
    struct Members {
        std::vector<PersonId> people;
        std::vector<PlaceId> places;
        /// The moment that they were picked at, in words.
        QString when;
    };

    explicit PickedSet(Document& document);

    /// Null while there is no set.
    const std::shared_ptr<const Members>& members() const { return members_; }
    /// With nobody and nowhere in it, this clears it.
    void pick(Members members);
    void clear() { pick({}); }

signals:
    void changed();

private:
    std::shared_ptr<const Members> members_;
};

} // namespace workaday
