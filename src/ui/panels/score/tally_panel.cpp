#include "ui/panels/score/tally_panel.h"

#include "ui/panels/linked_plot.h"

#include <QBoxLayout>

namespace workaday {

TallyPanel::TallyPanel(Document& document, const char* plotName)
    : Panel(document), plot_(makeLinkedPlot(document, plotName)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    connect(&document, &Document::runStarted, this, [this] { chart_ = {}; });
}

void TallyPanel::refresh() {
    plot_->setContent(chart_.at(document().record(), document().moment()));
}

} // namespace workaday
