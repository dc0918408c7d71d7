#include "exchange/credit.h"

#include "base/utf8_path.h"
#include "city/atlas.h"

namespace workaday {

std::string creditOf(const City& city) {
    if (!city.atlas)
        return {};
    return "Map data " + std::string(kMapCredit) +
           ", under the Open Database License (ODbL) 1.0: https://www.openstreetmap.org/copyright";
}

CreditFile::CreditFile(const City& city, const std::string& utf8Neighbour) {
    if (!city.atlas)
        return;
    file_.emplace(utf8Of(pathOf(utf8Neighbour).replace_filename(kCreditFileName)));
    file_->write(creditOf(city) + '\n');
    file_->close();
}

void CreditFile::commit() {
    if (file_)
        file_->commit();
}

} // namespace workaday
