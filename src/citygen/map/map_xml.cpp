#include "citygen/map/map_xml.h"

#include "base/error.h"
#include "base/phrase.h"

#include <expat.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace workaday {
namespace {

using namespace std::literals;

struct Scan {
    DeletedObjects deleted;
    bool isInRemark = false;
    std::string remark;
};

void openElement(void* data, const XML_Char* name, const XML_Char** attributes) {
    Scan& scan = *static_cast<Scan*>(data);
    scan.isInRemark = name == "remark"sv;
    bool isDeleted = false;
    std::int64_t id = 0;
    for (; *attributes; attributes += 2) {
        isDeleted = isDeleted || (attributes[0] == "action"sv && attributes[1] == "delete"sv);
        id = attributes[0] == "id"sv ? std::strtoll(attributes[1], nullptr, 10) : id;
    }
    if (isDeleted)
        scan.deleted.emplace(*name, id);
}

void takeText(void* data, const XML_Char* text, int length) {
    constexpr std::size_t kLongestRemark = 200;
    if (Scan& scan = *static_cast<Scan*>(data); scan.isInRemark && scan.remark.size() < kLongestRemark)
        scan.remark.append(text, std::min(kLongestRemark, static_cast<std::size_t>(length)));
}

} // namespace

DeletedObjects findDeleted(const MapFile& file, const Progress& progress) {
    // Searching is many times quicker than parsing, and few files have either word.
    bool isWanted = false;
    std::string seam;
    readXml(file, [&](const std::string& piece, double share) {
        progress(share);
        constexpr std::size_t kSeam = 16;
        seam += piece.substr(0, kSeam);
        for (const std::string_view word : {"\"delete\""sv, "'delete'"sv, "<remark"sv, "\0"sv})
            isWanted = isWanted || piece.find(word) != piece.npos || seam.find(word) != seam.npos;
        seam = piece.substr(piece.size() - std::min(piece.size(), kSeam));
        return !isWanted;
    });
    if (!isWanted)
        return {};
    Scan scan;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    XML_SetUserData(parser.get(), &scan);
    XML_SetElementHandler(parser.get(), openElement,
                          [](void* data, const XML_Char*) { static_cast<Scan*>(data)->isInRemark = false; });
    XML_SetCharacterDataHandler(parser.get(), takeText);
    readXml(file, [&](const std::string& piece, double share) {
        progress(share);
        return XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), 0) ==
               XML_STATUS_OK; // libosmium names any fault
    });
    if (const std::size_t first = scan.remark.find("runtime error"); first != std::string::npos)
        throw InputError(say("{}: the file is cut short, as its server gave up: {}", file.path,
                             scan.remark.substr(first)));
    return std::move(scan.deleted);
}

} // namespace workaday
