#include "base/csv_file.h"
#include "base/dice.h"
#include "base/error.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

#include <cmath>
#include <regex>

namespace workaday {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string written(CsvDialect dialect, const std::function<void(CsvWriter&)>& write) {
    std::string bytes;
    CsvWriter csv(dialect, [&](std::string_view part) { bytes += part; });
    write(csv);
    csv.flush();
    return bytes;
}

TEST(Csv, EachDialectGivesExactlyTheseBytes) {
    const auto table = [](CsvWriter& csv) {
        csv.header({"name", "x", "n", "note"});
        csv.text("Café \"Zoë\"").number(-1234.5, 2).whole(-7).blank().endRow();
        csv.text("a;b").number(0.05, 2).whole(1'000'000).text("two\nlines").endRow();
    };
    const std::string standard =
        "name,x,n,note\r\n\"Café \"\"Zoë\"\"\",-1234.5,-7,\r\n\"a;b\",0.05,1000000,\"two\nlines\"\r\n";
    EXPECT_EQ(written(kStandardCsv, table), standard);
    EXPECT_EQ(written(kExcelCsv, table), "\xEF\xBB\xBF" + standard);
    EXPECT_EQ(written(kExcelSemicolonCsv, table),
              "\xEF\xBB\xBFname;x;n;note\r\n\"Café \"\"Zoë\"\"\";-1234,5;-7;\r\n"
              "\"a;b\";0,05;1000000;\"two\nlines\"\r\n");
}

TEST(Csv, NumbersAreRoundedAndPlain) {
    const std::tuple<double, int, std::string> cases[] = {
        {0, 3, "0"},       {-0.0004, 3, "0"},
        {0.99996, 4, "1"}, {100, 2, "100"},
        {10.1, 3, "10.1"}, {1e-7, 7, "0.0000001"},
        {-2.6, 0, "-3"},   {8'639'999'999.999, 3, "8639999999.999"},
        {NAN, 2, ""},      {1e20, 9, "100000000000000000000"},
        {-INFINITY, 2, ""}};
    for (const auto& [number, decimals, text] : cases)
        EXPECT_EQ(written({}, [x = number, places = decimals](CsvWriter& csv) { csv.number(x, places); }),
                  text);
}

TEST(Csv, TextIsNeverAFormula) {
    const auto cell = [](const std::string& text) {
        return parseCsv(written({}, [&](CsvWriter& csv) { csv.text(text).endRow(); })).at(0).at(0);
    };
    for (const std::string text :
         {"=1+1", "+1", "-1", "@SUM(A1,B1)", "−3", "＝1", "\t=1", "\r=1", " =1", "'=1"})
        EXPECT_EQ(cell(text), "'" + text);
    for (const std::string text : {"a=1", "'t Hoekje", "12 Elm Street", "→ eat", " ", ""})
        EXPECT_EQ(cell(text), text);
}

TEST(Csv, AnyTextComesBackWholeByTheManualsRule) {
    const std::vector<std::string> pieces{"\"", ",", ";", "\r", "\n", "\r\n", "\t",
                                          " ",  "'", "=", "-",  "a",  "東"};
    const std::regex guard("^'([ ']*[-=+@\t\r\n])");
    Dice dice(1, Purpose("texts"));
    std::vector<std::string> texts(20'000);
    for (std::string& text : texts)
        while (dice.between(0, 1) < 0.8)
            text += dice.oneOf(pieces);

    for (const char separator : {',', ';'}) {
        const auto lines = parseCsv(written({separator},
                                            [&](CsvWriter& csv) {
                                                for (const std::string& text : texts)
                                                    csv.text(text).whole(1).endRow();
                                            }),
                                    separator);
        ASSERT_EQ(lines.size(), texts.size());
        for (std::size_t line = 0; line < lines.size(); ++line) {
            ASSERT_EQ(lines[line].size(), 2);
            ASSERT_EQ(std::regex_replace(lines[line][0], guard, "$1"), texts[line]);
        }
    }
}

TEST(Csv, NoTwoColumnsShareAName) {
    EXPECT_EQ(written({}, [](CsvWriter& csv) { csv.header({"day", "day", "day_2", "Day", "=x", "a,b"}); }),
              "day,day_3,day_2,Day_4,'=x,\"a,b\"\r\n");
}

TEST(StagedFile, ReplacesAFileOnlyWhenCommitted) {
    const ScratchFolder folder;
    const std::string path = folder.write("таблица.csv", "old");
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    {
        StagedFile abandoned(path);
        abandoned.write("half");
        abandoned.close();
    }
    EXPECT_EQ(bytesOf(path), "old");
    EXPECT_THAT(namesIn(folder.pathOf("")), ElementsAre("таблица.csv"));

    fs::create_symlink(path, folder.pathOf("link"));
    StagedFile file(folder.pathOf("link"));
    file.write("new");
    file.commit();
    EXPECT_EQ(bytesOf(path), "new");
    EXPECT_TRUE(fs::is_symlink(folder.pathOf("link")));
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(namesIn(folder.pathOf("")), ElementsAre("link", "таблица.csv"));
}

TEST(StagedFile, ARefusalNamesThePathAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { StagedFile(folder.pathOf("no/a.csv")); },
                ThrowsMessage<InputError>(HasSubstr("no/a.csv: cannot be written: No such file")));
    EXPECT_THAT([&] { StagedFile(folder.pathOf("")); }, ThrowsMessage<InputError>(HasSubstr("is a folder")));
    EXPECT_THAT([&] { StagedFolder(folder.write("file", "") + "/in"); },
                ThrowsMessage<InputError>(
                    HasSubstr("file/in: the folder cannot be made: part of its path is a file")));
}

TEST(StagedFolder, RemovesOnlyTheEmptyFoldersThatItMade) {
    const ScratchFolder folder;
    fs::create_directory(folder.pathOf("mine"));
    for (const char* path : {"mine", "mine/a/b/", "new/../mine"}) {
        const StagedFolder unused(folder.pathOf(path));
        EXPECT_TRUE(fs::is_directory(folder.pathOf(path)));
    }
    EXPECT_THAT(namesIn(folder.pathOf("")), ElementsAre("mine"));
    EXPECT_TRUE(fs::is_empty(folder.pathOf("mine")));
}

} // namespace
} // namespace workaday
