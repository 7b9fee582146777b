#include "support/files.hpp"

#include <greenroom/save/data_folder.hpp>

#include <gtest/gtest.h>

namespace gr::test {
namespace {

using Names = std::vector<std::string>;

DataFolder with_settings(const std::string& text) { return DataFolder::in_memory({{"settings.json", text}}); }

std::string summary(gr::Settings& settings) {
    const double music = settings.number("volume.music", 0.8, 0, 1);
    const bool fullscreen = settings.flag("window.fullscreen", false);
    const int scale = settings.integer("window.scale", 2, 1, 8);
    const std::string language = settings.choice("language", "en", {"en", "zh-Hans"});
    const std::vector<std::string> jump = settings.list("controls.jump", {"Space"});
    std::string text = format("{} {} {} {} {}", music, fullscreen, scale, language, settings.text("name", "Hero"));
    for (const std::string& control : jump) text += ' ' + control;
    for (const Error& problem : settings.take_problems()) text += '\n' + problem.message;
    return text;
}

std::string summary(const std::string& text) { return summary(with_settings(text).settings()); }

const std::string defaults = "0.8 false 2 en Hero Space"; // NOLINT(bugprone-throwing-static-initialization): test data

TEST(Settings, OfTheFirstFormatStillOpenAndAreWhatIsWritten) {
    const std::string fixture = read_file(to_path(GREENROOM_FIXTURES "/settings-1.json")).value();
    EXPECT_EQ(summary(fixture), "0.3 true 3 zh-Hans 小明 Z Up");

    const TempFolder temp;
    {
        DataFolder folder = DataFolder::open(temp.path()).value();
        Settings& settings = folder.settings();
        settings.set("volume.music", 0.3F);
        settings.set("window.fullscreen", true);
        settings.set("window.scale", 3);
        settings.set("language", "zh-Hans");
        settings.set("name", "小明");
        settings.set("controls.jump", Names{"Z", "Up"});
    }
    EXPECT_EQ(read_file(temp / "settings.json"), fixture);
}

TEST(Settings, ReadAsPeopleTypeThem) {
    EXPECT_EQ(summary("\xEF\xBB\xBF// mine\r\n{\"Volume\": {\"MUSIC\": 1}, /* big */ \"window.scale\": 4.0,\r\n"
                      "\"language\": \"ZH-hans\", \"name\": null, \"controls\": {\"jump\": \"W\"}}\r\n\r\n"),
              "1 false 4 zh-Hans Hero W");
    for (const char* empty : {"", "\xEF\xBB\xBF\r\n", "{}"}) EXPECT_EQ(summary(empty), defaults);
}

TEST(Settings, ABadValueIsNamedOnceAndTheRestIsKept) {
    DataFolder folder = with_settings(R"({"volume": 5, "window": {"fullscreen": "yes", "scale": 2.5},
                                          "language": "tlh", "name": "Ada", "controls": {"jump": ["Z", 7]}})");
    EXPECT_EQ(summary(folder.settings()), R"(0.8 false 2 en Ada Z
settings.json: volume: 5 is not a group of values
settings.json: window.fullscreen: "yes" is not true or false
settings.json: window.scale: 2.5 is not a whole number from 1 to 8
settings.json: language: "tlh" is not one of "en", "zh-Hans"
settings.json: controls.jump: 7 is not a name that this game knows)");
    EXPECT_EQ(summary(folder.settings()), "0.8 false 2 en Ada Z");
    EXPECT_EQ(summary(R"({"volume": {"music": 80}})"),
              defaults + "\nsettings.json: volume.music: 80 is not a number from 0 to 1");
}

TEST(Settings, AListOfUnknownNamesFallsBackButAnEmptyOneDoesNot) {
    DataFolder folder = with_settings(R"({"a": ["Spcae"], "b": []})");
    const auto known = [](std::string_view name) { return name == "Space"; };
    EXPECT_EQ(folder.settings().list("a", {"Space"}, known), Names{"Space"});
    EXPECT_EQ(folder.settings().list("b", {"Space"}, known), Names{});
    EXPECT_EQ(folder.settings().take_problems().size(), 1);
}

TEST(Settings, ARewriteKeepsUnknownKeysAndEditsMadeMeanwhile) {
    const TempFolder temp;
    DataFolder folder = DataFolder::open(temp.path()).value();
    temp.write("settings.json", R"({"greenroom_settings": 2, "mod": [1], "Volume": {"Music": 0}, "volume.music": 0,
                                    "controls": {"jump": ["Z"]}})");
    for (int step = 0; step <= 100; ++step) folder.settings().set("volume.music", step / 200.0);
    folder.settings().reset("controls");
    EXPECT_EQ(folder.flush().size(), 2);
    EXPECT_EQ(read_file(temp / "settings.json"), R"({
  "Volume": {
    "music": 0.5
  },
  "greenroom_settings": 2,
  "mod": [
    1
  ]
}
)");
    EXPECT_TRUE(summary(folder.files().at("settings.json")).contains("greenroom_settings: 2 is not a format"));
}

TEST(Settings, AFileThatDoesNotParseIsReportedWithItsLine) {
    const auto problem = [](const std::string& text) { return summary(text).substr(defaults.size() + 1); };
    EXPECT_EQ(problem("{\r\n\"a\": 1,\r\n}"), "settings.json: line 3: there is a comma before the closing bracket");
    EXPECT_EQ(problem("{\n\"a\": 1\n\"b\": 2}"), "settings.json: line 3: unexpected string literal; expected '}'");
    EXPECT_EQ(problem("{\n\"a\": True}"), "settings.json: line 2: invalid literal");
    EXPECT_EQ(problem("[]"), "settings.json: it should hold named values between { and }");
    EXPECT_EQ(problem({"\xFF\xFE{\0}\0", 6}), "settings.json: it is not text in UTF-8");
    EXPECT_EQ(problem(std::string(100'000, '[')), "settings.json: it is nested over the limit of 64 levels");
    EXPECT_EQ(problem(std::string(2'000'000, ' ')), "settings.json: it is over the limit of 1048576 bytes");
}

TEST(Settings, WhatARewriteWouldLoseIsKept) {
    for (const std::string text : {"{\"name\": \"Ada\"", "{\"name\": \"Ada\"} // mine"}) {
        const TempFolder temp;
        temp.write("settings.json", text);
        for (const int scale : {3, 4}) DataFolder::open(temp.path()).value().settings().set("window.scale", scale);
        EXPECT_EQ(read_file(temp / "settings.json.kept-1"), text);
        EXPECT_FALSE(exists(temp / "settings.json.kept-2"));
        EXPECT_EQ(summary(read_file(temp / "settings.json").value()),
                  format("0.8 false 4 en {} Space", text.contains('}') ? "Ada" : "Hero"));
    }
}

TEST(Settings, TheNextWriteMakesUpForOneThatFailed) {
    DataFolder folder = DataFolder::in_memory();
    folder.settings().set("name", "Ada");
    EXPECT_EQ(folder.end_next_write(fail("full")).kind, WriteOutcome::Kind::settings);
    folder.settings().set("window.scale", 3);
    EXPECT_TRUE(folder.flush().at(0).result);
    EXPECT_EQ(summary(folder.files().at("settings.json")), "0.8 false 3 en Ada Space");
    folder.settings().set("window.scale", 3);
    EXPECT_FALSE(folder.writing());
}

} // namespace
} // namespace gr::test
