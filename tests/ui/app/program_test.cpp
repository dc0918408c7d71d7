#include "support/scratch_folder.h"
#include "ui/app/launch_options.h"
#include "ui/document/document.h"
#include "ui/document/scenario_file.h"

#include <QImage>
#include <QProcess>
#include <QSet>

#include <gmock/gmock.h>
#include <unistd.h>

namespace workaday {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Outcome {
    int exitCode;
    std::string errors;
};

/// A variable given as null is unset.
Outcome launch(const QStringList& arguments, const QHash<QString, QString>& variables = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        if (value.isNull())
            environment.remove(name);
        else
            environment.insert(name, value);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(WORKADAY_PROGRAM, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardError().toStdString()};
}

qsizetype coloursIn(const QImage& image) {
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            colours.insert(image.pixel(x, y));
    return colours.size();
}

TEST(Program, SavesAPictureOfTheWindowOrTheViewAndExits) {
    const ScratchFolder folder;
    const QString path = QString::fromStdString(folder.pathOf("a picture.png"));
    ASSERT_EQ(
        launch({"--at", "2 09:00", "--follow", "7", "--screenshot", path, "--size", "1366x768"}).exitCode, 0);
    const QImage window(path);
    EXPECT_EQ(window.size(), QSize(1366, 768));
    EXPECT_GT(coloursIn(window.copy(420, 200, 400, 250)), 2000);

    ASSERT_EQ(launch({"town", "--at", "1 23:00", "--screenshot", path, "--size", "640x400", "--view-only"})
                  .exitCode,
              0);
    const QImage view(path);
    EXPECT_EQ(view.size(), QSize(640, 400));
    EXPECT_GT(coloursIn(view), 2000);
    EXPECT_LT(view.pixelColor(600, 5).lightness(), 80);
}

TEST(Program, BadInputExitsWithTwoEvenWithNoDisplay) {
    const std::pair<QStringList, std::string> cases[] = {
        {{"absent.toml"}, "absent.toml: no such file"},
        {{"--set", "people.count=-1"}, "use a whole number from 0 to 100000"},
        {{"--at", "noon"}, "such as \"2 08:30\""},
        {{"--at", "1 05:00"}, "use \"1 06:00\" or later"},
        {{"--follow", "300"}, "use a number from 0 to 299"},
        {{"--screenshot", "a.png", "--size", "big"}, "use WxH from"},
        {{"--screenshot", "no/such/a.png"}, "there is no folder no/such"},
        {{"--view-only"}, "--screenshot"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = launch(arguments, {{"DISPLAY", {}}});
        EXPECT_EQ(outcome.exitCode, 2);
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
}

TEST(Program, ReadsAScenarioFromAPipeOnceAndKeepsItsComments) {
    const std::string text = "# Piped\nseed = 5\n";
    int ends[2];
    ASSERT_EQ(pipe(ends), 0);
    ASSERT_EQ(write(ends[1], text.data(), text.size()), text.size());
    close(ends[1]);
    const std::string path = "/dev/fd/" + std::to_string(ends[0]);
    const char* arguments[] = {"workaday", path.c_str()};
    const LaunchOptions options = readLaunchOptions(2, arguments).value();
    Document document(options.scenario);
    const ScenarioFile file(document, options.source);
    close(ends[0]);

    EXPECT_EQ(document.scenario().seed, 5);
    EXPECT_FALSE(file.isModified());
    EXPECT_TRUE(file.path().isEmpty());
    EXPECT_EQ(file.unsavedWork().text, text);
}

TEST(Program, OnlyALauncherWithADisplayGetsADialogThatWaits) {
    EXPECT_EQ(launch({"absent.toml"}).exitCode, 2);
    EXPECT_EQ(launch({"--from-launcher", "absent.toml", "--screenshot=a.png"}).exitCode, 2);
    EXPECT_EQ(launch({"--from-launcher", "absent.toml"}, {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}}).exitCode,
              2);
    EXPECT_EQ(launch({"--from-launcher", "absent.toml"}, {{"QT_QPA_PLATFORM", "offscreen"}}).exitCode, 2);
    EXPECT_EQ(launch({"--from-launcher"}, {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}}).exitCode, 1);

    QProcess launched;
    launched.setReadChannel(QProcess::StandardError);
    launched.start(WORKADAY_PROGRAM, {"--from-launcher", "absent.toml"});
    ASSERT_TRUE(launched.waitForReadyRead(120'000));
    EXPECT_FALSE(launched.waitForFinished(1500));
    launched.kill();
    launched.waitForFinished();
}

TEST(Program, WithoutADisplayOrOpenGlItSaysSoAndPointsToTheCommandLine) {
    const std::pair<QHash<QString, QString>, std::string> cases[] = {
        {{{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}}, "there is no display"},
        {{{"QT_QPA_PLATFORM", "offscreen"}}, "there is no display"},
        {{{"QT_XCB_GL_INTEGRATION", "none"}}, "needs OpenGL"},
        {{{"MESA_GL_VERSION_OVERRIDE", "2.1"}}, "needs OpenGL"},
    };
    for (const auto& [variables, message] : cases) {
        const Outcome outcome = launch({}, variables);
        EXPECT_EQ(outcome.exitCode, 1);
        EXPECT_THAT(outcome.errors, AllOf(HasSubstr(message), HasSubstr("workaday-cli")));
    }
}

} // namespace
} // namespace workaday
