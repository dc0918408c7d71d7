#include "ui/document/build_stage.h"

#include <QCoreApplication>

#include <array>

namespace workaday {

QString nameOf(BuildStage stage) {
    switch (stage) {
    case BuildStage::Streets: return QCoreApplication::translate("BuildStage", "Laying out the streets");
    case BuildStage::People: return QCoreApplication::translate("BuildStage", "Finding homes and jobs");
    case BuildStage::Routes: return QCoreApplication::translate("BuildStage", "Preparing the routes");
    case BuildStage::Engine: return QCoreApplication::translate("BuildStage", "Waking everyone");
    case BuildStage::Moment: return QCoreApplication::translate("BuildStage", "Counting heads");
    }
    return {};
}

double shareBefore(BuildStage stage) {
    constexpr std::array kShares{0.0, 0.1, 0.25, 0.6, 0.85};
    return kShares[static_cast<std::size_t>(stage)];
}

} // namespace workaday
