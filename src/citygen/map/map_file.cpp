#include "citygen/map/map_file.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"

#include <osmium/io/any_compression.hpp>
#include <osmium/io/detail/read_write.hpp>
#include <protozero/pbf_reader.hpp>

#include <algorithm>
#include <atomic>
#include <fstream>

namespace workaday {
namespace {

/// In lower case, and with UTF-16 read as if it were ASCII.
std::string plainStartOf(const std::string& text) {
    constexpr std::size_t kEnough = 16'384;
    std::string start = text.substr(0, kEnough);
    std::erase(start, '\0');
    return foldedCase(start);
}

bool declaresWindows1252(std::string_view start) {
    const std::string_view declaration = start.substr(0, start.find("?>"));
    return declaration.starts_with("<?xml") && (declaration.find("windows-1252") != declaration.npos ||
                                                declaration.find("cp1252") != declaration.npos);
}

/// Why it is no map; empty if it may be one.
std::string objectionTo(const std::string& start) {
    const auto holds = [&](std::string_view text) { return start.find(text) != start.npos; };
    if (holds("<osmchange"))
        return say("it holds changes to a map, and not the map itself");
    if (holds("<osm"))
        return {};
    if (holds("<html") || holds("<!doctype html"))
        return say(
            "it is a web page, most likely a server's error message, and not a map; download the extract again");
    if (start.starts_with("you requested too many nodes") || start.starts_with("the maximum bbox size"))
        return say("it is a server's refusal of too large an area, and not a map; export a smaller area");
    return say("it is not an OpenStreetMap file; use .osm, .osm.gz, .osm.bz2 or .osm.pbf");
}

} // namespace

MapFile identifyMapFile(const std::string& utf8Path) {
    std::error_code error;
    MapFile file{utf8Of(std::filesystem::absolute(pathOf(utf8Path), error))};
    if (!pathExists(file.path))
        throw InputError(say(
            "there is no map at {}; put it back there, or change city.map to where it is now", file.path));
    std::string magic(16, '\0');
    file.bytes = std::filesystem::file_size(pathOf(file.path), error);
    if (error ||
        std::ifstream(pathOf(file.path), std::ios::binary).read(magic.data(), std::ssize(magic)).gcount() ==
            0)
        throw InputError(file.bytes == 0 ? say("{}: the file is empty", file.path)
                                         : say("{}: it is not a file that can be read", file.path));
    file.format = magic.find("OSMHeader") != magic.npos ? "pbf"
                  : magic.starts_with("\x1f\x8b")       ? "osm.gz"
                  : magic.starts_with("BZh")            ? "osm.bz2"
                                                        : "osm";
    if (file.format == "pbf")
        return file;
    std::string start;
    try {
        readXml(file, [&](const std::string& piece, double) {
            start = plainStartOf(piece);
            return false;
        });
    } catch (const osmium::io_error&) {
        start.clear();
    }
    if (start.empty() && file.format != "osm")
        throw InputError(say("{}: the file is cut short or damaged; download it again", file.path));
    if (const std::string objection = objectionTo(start); !objection.empty())
        throw InputError(file.path + ": " + objection);
    file.isWindows1252 = declaresWindows1252(start);
    return file;
}

void checkUnpacking(const MapFile& file, std::uintmax_t packed, std::uintmax_t unpacked) {
    constexpr std::uintmax_t kAlwaysAllowed = 32 << 20;
    constexpr std::uintmax_t kMostTimesLarger = 100;
    if (unpacked > kAlwaysAllowed + kMostTimesLarger * packed)
        throw InputError(
            say("{}: the file unpacks to over {} times its size, which no map does; download it again",
                file.path, kMostTimesLarger));
}

bool isMapFile(const std::string& utf8Path) {
    for (const std::string_view suffix : {".osm", ".osm.gz", ".osm.bz2", ".pbf"})
        if (plainStartOf(utf8Path).ends_with(suffix))
            return true;
    return false;
}

void readXml(const MapFile& file, const std::function<bool(const std::string& piece, double share)>& take) {
    using osmium::io::file_compression;
    const file_compression packing = file.format == "osm.gz"    ? file_compression::gzip
                                     : file.format == "osm.bz2" ? file_compression::bzip2
                                                                : file_compression::none;
    std::atomic<std::size_t> offset = 0;
    const auto source = osmium::io::CompressionFactory::instance().create_decompressor(
        packing, osmium::io::detail::open_for_reading(file.path));
    source->set_offset_ptr(&offset);
    std::uintmax_t unpacked = 0;
    for (std::string piece = source->read(); !piece.empty(); piece = source->read()) {
        checkUnpacking(file, offset, unpacked += piece.size());
        if (!take(piece, static_cast<double>(offset) / static_cast<double>(file.bytes)))
            return;
    }
}

void checkBlocks(const MapFile& file, const Progress& progress) {
    constexpr std::uint64_t kLargestBlock = 32 << 20;
    std::ifstream stream(pathOf(file.path), std::ios::binary);
    std::string bytes;
    const auto take = [&](std::uint64_t count) {
        bytes.resize(std::min(count, kLargestBlock));
        return count <= kLargestBlock && stream.read(bytes.data(), std::ssize(bytes));
    };
    const auto numberAt = [&](protozero::pbf_tag_type field) {
        std::uint64_t number = 0;
        for (protozero::pbf_reader message(bytes); message.next(field, protozero::pbf_wire_type::varint);)
            number = message.get_uint32();
        return number;
    };
    constexpr protozero::pbf_tag_type kPackedSize = 3;
    constexpr protozero::pbf_tag_type kUnpackedSize = 2;
    for (std::uintmax_t unpacked = 0; take(4);) {
        std::uint64_t headerSize = 0;
        for (const char byte : bytes)
            headerSize = headerSize << 8 | static_cast<unsigned char>(byte);
        if (!take(headerSize) || !take(numberAt(kPackedSize)))
            return;
        const auto packed = static_cast<std::uintmax_t>(stream.tellg());
        checkUnpacking(file, packed, unpacked += std::min(numberAt(kUnpackedSize), kLargestBlock));
        progress(static_cast<double>(packed) / static_cast<double>(file.bytes));
    }
}

} // namespace workaday
