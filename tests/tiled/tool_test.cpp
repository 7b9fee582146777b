#include "fixture.hpp"

#include <sys/wait.h>

namespace gr::test {
namespace {

struct Tool : MapFolder {
    Tool() {
        folder.write("a.tmx", tmx(tileset() + layer("1,2147483650,0,4", "offsetx='-2'") +
                                  "<objectgroup><object/></objectgroup>"));
    }

    /// Runs it in the folder, and gives its exit status.
    int run(std::string_view arguments) {
        const std::string command =
            format("cd '{}' && '{}' {} >out 2>err", to_utf8(folder.path()), GREENROOM_TOOL, arguments);
        const int status = std::system(command.c_str());
        out = read_file(folder / "out").value();
        err = read_file(folder / "err").value();
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    std::string out;
    std::string err;
};

TEST_F(Tool, InfoCountsWithoutOpeningImages) {
    folder.write("tiles.png", "not a picture");
    EXPECT_EQ(run("map info a.tmx"), 0) << err;
    EXPECT_EQ(out,
              R"({"orientation": "orthogonal", "width": 2, "height": 2, "tile_layers": 1, "objects": 1, "cells": 3})"
              "\n");
}

TEST_F(Tool, RenderDrawsAViewOrTheWholeMap) {
    ASSERT_EQ(run("map render --view -12,-5,50,40 a.tmx --out 图.png"), 0) << err;
    const Bitmap view = read_image(folder / "图.png").value();
    ASSERT_EQ(view.size, (Vec2i{50, 40}));
    EXPECT_EQ(view.at(9, 5).a, 0);
    EXPECT_EQ(view.at(10, 5), white);
    EXPECT_EQ(view.at(11, 5), tile_colors[0]);
    EXPECT_EQ(view.at(26, 5), tile_colors[1]);
    EXPECT_EQ(view.at(41, 5), white) << "the second tile is flipped";

    ASSERT_EQ(run("map render a.tmx --out all.png"), 0) << err;
    const Bitmap all = read_image(folder / "all.png").value();
    EXPECT_EQ(all.size, (Vec2i{34, 32}));
    EXPECT_EQ(all.at(0, 0), white);
}

TEST_F(Tool, ATransparentColourIsCutOut) {
    folder.write("keyed.tmx", tmx("<imagelayer><image source='tiles.png' trans='00ff00'/></imagelayer>"));
    ASSERT_EQ(run("map render keyed.tmx --out keyed.png"), 0) << err;
    const Bitmap picture = read_image(folder / "keyed.png").value();
    EXPECT_EQ(picture.at(15, 5), tile_colors[0]);
    EXPECT_EQ(picture.at(16, 5).a, 0);
}

TEST_F(Tool, ABadOptionOrFileGivesOneLineAndStatus2) {
    for (const auto& [arguments, cause] : {std::pair("", "subcommand"),
                                           {"map paint a.tmx", "paint"},
                                           {"map info", "FILE"},
                                           {"map info b.tmx", "b.tmx: cannot open it"},
                                           {"map render a.tmx", "--out"},
                                           {"map render a.tmx --out no/x.png", "x.png: cannot write it"},
                                           {"map render a.tmx --out x.png --view 1,2,3", "--view"},
                                           {"map render a.tmx --out x.png --view 0,0,0,9", "--view"},
                                           {"map render a.tmx --out x.png --view a,b,c,d", "--view"},
                                           {"map render a.tmx --out x.png --view 0,0,99999,1", "from 1 to 16384"}}) {
        EXPECT_EQ(run(arguments), 2) << arguments;
        EXPECT_TRUE(err.contains(cause) && std::ranges::count(err, '\n') == 1 && out.empty())
            << arguments << ": " << err;
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "x.png"));
    EXPECT_EQ(run("map render --help"), 0);
    EXPECT_TRUE(out.contains("X,Y,W,H"));
}

} // namespace
} // namespace gr::test
