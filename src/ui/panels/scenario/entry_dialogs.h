// Asks for what adding, duplicating, renaming or deleting an entry needs, and then does it.
#pragma once

#include "ui/document/document.h"

class QWidget;

namespace workaday {

class Defaults;

class EntryDialogs : public QObject {
    Q_OBJECT
public:
    EntryDialogs(Document& document, Defaults& defaults, QWidget& parent);

    /// A part, such as a span, goes into the owner of that name, or else into the last. A span takes the
    /// first gap from that minute of the week on.
    void add(const std::string& list, const std::string& owner = {}, int minute = 9 * 60);
    void duplicate(const Key& entry);
    void rename(const Key& entry);
    /// Asks first if anything depends on it, and says what.
    void remove(const Key& entry);

signals:
    /// The entry is new, or newly named.
    void made(const workaday::Key& entry);

private:
    struct Naming {
        QString title;
        QString suggestion;
        /// For the undo menu, with %1 for the name.
        QString step;
        std::string list;
        /// The name of the entry that it is made from, if any.
        std::string original;
        std::function<void(Scenario&, const std::string& name)> change;
    };

    void askForName(const Naming& naming);

    Document& document_;
    Defaults& defaults_;
    QWidget& parent_;
};

} // namespace workaday
