#include "exchange/credit.h"

#include "base/text_file.h"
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
    const std::u8string path = pathOf(utf8Neighbour).replace_filename(kCreditFileName).u8string();
    file_.emplace(std::string(path.begin(), path.end()));
    file_->write(creditOf(city) + '\n');
    file_->close();
}

void CreditFile::commit() {
    if (file_)
        file_->commit();
}

} // namespace workaday
