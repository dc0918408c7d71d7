#include "citygen/map/map_xml.h"

#include "base/error.h"
#include "base/phrase.h"

#include <expat.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace workaday {
namespace {

using namespace std::literals;

/// The characters of windows-1252 from byte 0x80 on. In all others it agrees with ISO-8859-1.
constexpr std::array<unsigned, 32> kWindowsCharacters{
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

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
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate(file.isWindows1252 ? "ISO-8859-1" : nullptr), XML_ParserFree);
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

std::string recodedXmlOf(const MapFile& file) {
    constexpr std::size_t kMostHeld = 256 << 20;
    if (!file.isWindows1252)
        return {};
    std::string xml;
    readXml(file, [&](const std::string& piece, double) {
        for (const char byte : piece) {
            if (const unsigned index = static_cast<unsigned char>(byte) - 0x80U;
                index < kWindowsCharacters.size())
                xml += fmt::format("&#{};", kWindowsCharacters[index]);
            else
                xml += byte;
        }
        return xml.size() <= kMostHeld;
    });
    if (xml.size() > kMostHeld)
        return {};
    xml.replace(0, xml.find("?>"), "<?xml version='1.0' encoding='ISO-8859-1'");
    return xml;
}

} // namespace workaday
