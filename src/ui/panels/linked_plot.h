// Charts that answer a click.
#pragma once

#include "ui/charts/plot.h"

namespace workaday {

class Document;

/// A click on it moves the playhead there, and selects whoever or whatever is under the pointer.
Plot* makeLinkedPlot(Document& document, const char* name);

} // namespace workaday
