// What the inspector says of a person's routine and happiness.
#pragma once

#include "ui/document/wording.h"
#include "ui/panels/facts/fact.h"

namespace workaday {

class PersonFacts {
    Q_DECLARE_TR_FUNCTIONS(PersonFacts)
public:
    /// Both must outlive it.
    PersonFacts(const Person& person, const Wording& wording) : person_(person), wording_(wording) {}

    /// The entry, the step and their working memory. Empty for someone who follows no schedule.
    Facts routine() const;
    /// Empty while happiness is off.
    Facts happiness() const;

private:
    Facts entryAndStep() const;
    Fact placeFact(const QString& caption, PlaceId place) const;
    QString outlook() const;

    const Person& person_;
    const Wording& wording_;
};

} // namespace workaday
