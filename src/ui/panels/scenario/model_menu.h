// The menu entries that add to the scenario's lists, and that act on each entry.
#pragma once

#include "scenario/key.h"

class QMenu;

namespace workaday {

class Document;
class EntryDialogs;

/// `show` brings an entry's form into view.
void fillModelMenu(QMenu& menu, const Document& document, EntryDialogs& dialogs,
                   const std::function<void(const Key& entry)>& show);

/// Duplicate, rename and delete.
void addEntryActions(QMenu& menu, EntryDialogs& dialogs, const Key& entry);

} // namespace workaday
