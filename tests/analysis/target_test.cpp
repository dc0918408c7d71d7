#include "analysis/fit/clock_text.h"
#include "analysis/fit/target.h"
#include "base/error.h"
#include "scenario/reader.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;

std::string readAndWritten(const std::string& text) {
    try {
        return writeTarget(readTarget(text, "day.csv", baseScenario()));
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Target, TimesAreReadAsPeopleWriteThem) {
    const std::vector<std::pair<std::string, std::string>> cases{{"7:00", "07:00"},
                                                                 {"07:00:00", "07:00"},
                                                                 {"7 AM", "07:00"},
                                                                 {"7", "07:00"},
                                                                 {"7:30:00\u202Fp.m.", "19:30"},
                                                                 {"12 AM", "00:00"},
                                                                 {"12:15pm", "12:15"},
                                                                 {"Noon", "12:00"},
                                                                 {"24:00", "00:00"},
                                                                 {"26:30", "02:30"},
                                                                 {"07.30", "07:30"},
                                                                 {"7.30 Uhr", "07:30"},
                                                                 {"7h30", "07:30"},
                                                                 {"06:59:59", "07:00"},
                                                                 {"07:00–07:15", "07:00-07:15"},
                                                                 {"7:00 - 7:14", "07:00-07:15"},
                                                                 {"From 04:00 to 04:09", "04:00-04:10"},
                                                                 {"23:45-00:00", "23:45-24:00"},
                                                                 {"23:30-0:30", "23:30-00:30"},
                                                                 {"0:00-24:00", "00:00-24:00"},
                                                                 {"7-8 PM", "19:00-20:00"},
                                                                 {"11:45–12:00 PM", "11:45-12:00"},
                                                                 {"12:00-12:15 AM", "00:00-00:15"},
                                                                 {"11:45 PM – 12:00 AM", "23:45-24:00"},
                                                                 {"12-1 PM", "12:00-13:00"},
                                                                 {"11-12 AM", "23:00-24:00"}};
    for (const auto& [text, meant] : cases) {
        const std::optional<DayPart> part = readDayPart(text);
        EXPECT_EQ(part ? formatDayPart(*part) : "nothing", meant) << text;
    }
    for (const std::string text : {"", "time", "7:", "7 o", "1:2:3:4", "7-8-9"})
        EXPECT_FALSE(readDayPart(text)) << text;
    for (const std::string text : {"7.30", "0.291667", "7:60", "13 PM", "700", "8:00-7:00", "7:00-7:00"})
        EXPECT_THROW(readDayPart(text), InputError) << text;
}

TEST(Target, ReadsTheSameHoweverItWasSaved) {
    const std::string clean = "time,sleep,eat\n07:00,0.235,0.18\n19:00,0.005,\n";
    for (
        const std::string& text : std::vector<std::string>{
            clean, "\uFEFFTime;SLEEP;Eat\r\n7:00;0,235;0,18\r\n19:00;0,005;\r\n",
            "time\tsleep\teat\r07:00:00\t23.5\t18\r19:00:00\t0.5\tn/a",
            "Sleep, eat and \"work, 2021\n\n,,\nHour,Sleeping (%),eat_pct\n\n7 PM,0.5,-\n7 AM,23.5,18\n,,\nSource: a bureau, 2021\n",
            "sep=;\nUhrzeit;Sleep;Eat;\n07.00;23,5 %;18%;\n19:00;0,5 %;;\n",
            ",,\n,,sleep,eat\n,\"7:00\",\"0,235\",\"0,18\"\n,19:00,\"0,005\"\n",
            "sleep,time,eat\n0.235,7:00,0.18\n0.005,19:00\n",
            "time,eat,sleep\nhh:mm,%,%\n7:00,18,23.5\n19:00,,0.5\n",
            "activity,7:00,19:00\nsleep,23.5,0.5\neat,18\n"})
        EXPECT_EQ(readAndWritten(text), clean) << text;
    EXPECT_EQ(readAndWritten("from,to,idle\n7:00,7:10,0.5\n"), "time,idle\n07:00-07:10,0.5\n");
    EXPECT_EQ(readAndWritten("time,eat\n0:00,0.1\n12:00,0.2\n24:00,0.1\n"),
              "time,eat\n00:00,0.1\n12:00,0.2\n");
}

TEST(Target, WhatIsAmbiguousOrWrongIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"time,sleep,shopping\n7:00,0.2,0.1\n", "day.csv:1: the column \"shopping\" matches no activity"},
        {"time,slep\n7:00,0.2\n", "did you mean sleep?"},
        {"time,eat,Eating\n7:00,0.2,0.1\n", "columns 2 and 3 are both eat"},
        {"time,eat\n7:00,0.2\n8:00,0.1\n7:00,0.3\n", "day.csv:4: 07:00 is also in line 2"},
        {"time,eat\n7.30,0.2\n", "day.csv:2: \"7.30\" could be hours and minutes"},
        {"time,eat\n7:00,0.2\nsoon,0.1\n", "day.csv:3: \"soon\" is no time"},
        {"time,eat\n7:00,0.2\n8:00,lots\n", "day.csv:3: eat: \"lots\" is no share"},
        {"time,eat\n7:00,-0.2\n", "is no share"},
        {"time,eat\n11:00,0.2\n12:00,0.4\n1:00,0.1\n", "day.csv:4: \"1:00\" could be at night"},
        {"time,eat\n7:00,0.2\n8:OO,O.2\n", "day.csv:3"},
        {"label,time,eat\nDay: all,7:00,0.2\n", "\"label\" matches no activity"},
        {"time,eat\n7:00,0.9\n8:00,1.2\n", "day.csv:3: eat: 1.2 is above 1"},
        {"time,sleep,eat\n7:00,23.5,0.179\n8:00,9.7,0.119\n", "eat: these look like shares"},
        {"time,sleep,eat\n7:00,0.9,0.8\n", "add up to 170 %"},
        {"time,eat\n7:00,0,2\n", "decimal commas"},
        {"time,eat\n7:00,\n", "there are no shares"},
        {"time,eat\n", "there is no table of times"},
        {"7:00,0.2\n8:00,0.1\n", "there is no table of times"},
        {"", "there is no table of times"}};
    for (const auto& [text, message] : cases)
        EXPECT_THAT(readAndWritten(text), HasSubstr(message)) << text;
}

TEST(Target, TooManyRowsAreRefusedWithTheLimit) {
    std::string text = "time,eat\n";
    for (int row = 0; row < 5000; ++row)
        text += "7:00,0.2\n";
    EXPECT_THAT(readAndWritten(text), HasSubstr("at most 5000 rows and 500000 cells"));
}

} // namespace
} // namespace workaday
