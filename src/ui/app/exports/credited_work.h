// Puts a map's credit beside an export that has no room for it.
#pragma once

#include "exchange/credit.h"
#include "ui/document/background_job.h"
#include "ui/document/document.h"

namespace workaday {

/// The work writes the file at that path. For a generated city nothing is added.
inline BackgroundJob::Work credited(const Document& document, const QString& path, BackgroundJob::Work work) {
    return
        [world = document.moment().sharedWorld(), path, write = std::move(work)](const Progress& progress) {
            CreditFile credit(world->city(), path.toStdString());
            QString summary = write(progress);
            credit.commit();
            return summary;
        };
}

} // namespace workaday
