#include "base/csv_reader.h"
#include "base/csv_syntax.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A line, a name and a number, which is −1 if blank.
using Row = std::tuple<std::size_t, std::string, double>;

std::vector<Row> rowsOf(const std::string& text) {
    CsvReader table("t.csv", text, {"name", "free_time"});
    std::vector<Row> rows;
    while (table.nextRow())
        rows.emplace_back(table.line(), table.text(*table.findColumn("name")),
                          table.number(*table.findColumn("free_time")).value_or(-1));
    return rows;
}

std::string errorOf(const std::string& text) {
    try {
        rowsOf(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "it was read";
}

TEST(CsvReader, ReadsOneTableHoweverItIsSaved) {
    for (const char* text : {
             "name,free_time\n007,1.5\nb c,20\n",
             "name,free_time\r\n007,1.5\r\nb c,20",
             "name,free_time\r007,1.5\rb c,20\r\x1A",
             "name;free_time\n007;1,5\nb c;20\n",
             "name;free_time\n007;1.5\nb c;2e1\n",
             "name\tfree_time\n007\t1,5\nb c\t+20\n",
             "\"name\",\"free_time\"\n\"007\",\"1,5\"\n \"b c\" ,\" 20\"\n",
             " NAME , Free Time (min)\n 007\u00A0, 1.5 \nb c,\t20\n",
             "note,FreeTime,,Name\nx,1.5,y,007\n,20,,b c\n",
             "name,free_time,note\n007,1.5\nb c,20,,,\n",
             "\n,,\nname,free_time\n\n007,1.5\n , \n\"\",\"\"\nb c,20\n,\n\n",
             "\"Times, by name\nname,of,the,survey\nname;free_time\n007;1,5\nb c;20\n",
             "sep=|\nname|free_time\n007|1.5\nb c|20\n",
             "sep=;\r\nname;free_time\r\n007;1,5\r\n;\r\nb c;20\r\n",
         })
        EXPECT_THAT(rowsOf(text), ElementsAre(testing::FieldsAre(testing::_, "007", 1.5),
                                              testing::FieldsAre(testing::_, "b c", 20)))
            << text;
}

TEST(CsvReader, CountsLinesThroughTitlesGapsAndQuotedCells) {
    EXPECT_THAT(rowsOf("Title\r\n\r\nname,free_time\r\n\"a,\r\n\"\"b\"\"\",1\r\n\r\n5\" pipe,\r\nc"),
                ElementsAre(Row{4, "a,\r\n\"b\"", 1}, Row{7, "5\" pipe", -1}, Row{8, "c", -1}));
}

TEST(CsvReader, TakesThreeDigitsAsDecimalsWhereTheFileShowsThat) {
    for (const char* text : {"name,free_time\na,1.250\n", "name;free_time\na;1,250\n",
                             "name;free_time\na;1.250\nb;0.5\n", "name\tfree_time\na\t1,250\nb\t0,125\n"})
        EXPECT_EQ(std::get<double>(rowsOf(text).front()), 1.25) << text;
}

TEST(CsvReader, RefusesWhatMayHaveThousandsSeparators) {
    for (const char* text : {
             "name,free_time\na,\"1,250\"\n",
             "name,free_time\na,1,250\n",
             "name,free_time,x,y\na,1,250\n",
             "name,free_time,x,y\na,1,250.5,,\n",
             "name,free_time\na,\"1,250.5\"\n",
             "name;free_time\na;1.250\n",
             "name;free_time\na;1.250\nb;0,5\n",
             "name;free_time\na;1,250\nb;0.5\n",
             "name;free_time\na;1.250,5\n",
             "name;free_time\na;1 250\n",
             "name;free_time\na;1'250\n",
             "name\tfree_time\na\t1,250\n",
         })
        EXPECT_THAT(errorOf(text), testing::AllOf(HasSubstr("t.csv:2: "), HasSubstr("thousands separator")))
            << text;
}

TEST(CsvReader, NamesTheLineOfWhatIsWrong) {
    const std::pair<std::string, std::string> cases[] = {
        {"", "t.csv:1: there is no header; begin the table with the line name,free_time"},
        {"a,1\nb,2\n", "t.csv:1: there is no header"},
        {std::string(100, '\n') + "name,free_time\n", "there is no header in the first 100 lines"},
        {"Title\nname;time\n", "t.csv:2: the header has no column free_time"},
        {"name,free_time,Name\n", "t.csv:1: columns 1 and 3 are both name"},
        {"name,free_time\n\na,5 min\n", "t.csv:3: free_time: \"5 min\" is not a number"},
        {"name,free_time\na,+-5\n", "t.csv:2: free_time: \"+-5\" is not a number"},
        {"name,free_time\na,nan\n", "t.csv:2: free_time: \"nan\" is not a number"},
        {"name,free_time\na,1e999\n", "t.csv:2: free_time: \"1e999\" is not a number"},
        {"name,free_time\na," + std::string(999, 'x'), std::string(60, 'x') + "…\" is not"},
        {"name,free_time\n\"a,1\nb,2\n", "t.csv:2: a quote is not closed"},
        {"name,free_time\n\"a,1\n\"b\",2\n", "t.csv:2: a quote is not closed"},
        {"name,free_time\na,1,5\n", "t.csv:2: the row has 3 cells and the header 2"},
        {std::string("PK\3\4\0", 5), "t.csv: this is not text"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(errorOf(text), HasSubstr(message));
}

TEST(CsvReader, ARowOfCountlessSeparatorsIsJudgedWhole) {
    const std::string row = "name,free_time\na,1" + std::string(100'000, ',');
    EXPECT_THAT(rowsOf(row + "\nb,2"), ElementsAre(Row(2, "a", 1), Row(3, "b", 2)));
    EXPECT_THAT(errorOf(row + "x"), HasSubstr("the row has 100002 cells and the header 2"));
    std::vector<std::string> cells;
    EXPECT_TRUE(splitCsvRow(std::string(100'000, ','), ',', cells));
    EXPECT_EQ(cells.size(), 65'536);
}

} // namespace
} // namespace workaday
