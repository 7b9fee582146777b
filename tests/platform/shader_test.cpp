#include "desktop.hpp"
#include "pictures.hpp"

#include <greenroom/assets/assets.hpp>

#include <chrono>
#include <cstdlib>

namespace gr {
namespace {

using namespace test;

constexpr std::string_view plain = "vec4 shade(vec2 uv) { return image(uv); }\n";
/// A folder's name that a shell would make something else of.
constexpr std::string_view awkward = R"(it's "$HOME" `pwd`)";

/// A game's folders as its build leaves them, but with nothing compiled yet.
class Shaders : public OnDesktop {
protected:
    Shaders() {
        assets.shared<ShaderFolders>() = {game / "assets", game / "built"};
        const Path build = folder.write(
            "build.cmake", format("set(GLSLANG [[{0}]])\nset(ASSETS [[{1}/assets]])\nset(FOLDER [[{1}/built]])\n"
                                  "set(INCLUDES [[/nowhere;{2}/include]])\nset(BUILDING ON)\n"
                                  "include([[{2}/cmake/GreenroomShaders.cmake]])",
                                  GLSLANG, to_utf8(game), GREENROOM_ROOT));
        // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor)
        EXPECT_EQ(std::system(format(R"("{}" -P "{}")", CMAKE, to_utf8(build)).c_str()), 0);
    }

    Path write(std::string_view text) { return folder.write(format("{}/assets/look/水 water.frag", awkward), text); }
    Result<Asset<Shader>> load(std::string_view text) {
        write(text);
        return assets.load<Shader>(to_path("look/水 water.frag"));
    }
    /// What follows the file's name in the error.
    std::string refusal(std::string_view text) {
        const auto shader = load(text);
        const std::string file = to_utf8(game / to_path("assets/look/水 water.frag"));
        if (shader || !shader.error().message.starts_with(file)) return shader ? "accepted" : shader.error().message;
        return shader.error().message.substr(file.size());
    }

    Path game = folder / awkward;
    Assets assets{game / "assets"};
};

TEST_F(Shaders, TakeEachTypeOfParameterForSpritesTrianglesAndTheScreen) {
    const auto gpu = Renderer::offscreen(Backend::gpu);
    if (lacks_vulkan(gpu)) GTEST_SKIP() << gpu.error().message;
    const Asset<Shader> shader = load(R"(
        uniform bool on;
        uniform vec3 base;
        uniform int steps;
        uniform vec2 shift;
        uniform float gain, unused;
        uniform vec4 extra;
        vec4 shade(vec2 uv) {
            return on ? vec4(base + steps * gain * extra.rgb, extra.a) : image(uv + shift).bgra;
        })")
                                     .value();
    Bitmap texels({2, 1}, rgb(0xff0000));
    texels.at(1, 0) = rgb(0x00ffff);
    const Image image = Atlas().add(texels);

    const auto draw = [&](Canvas& canvas) {
        const std::array<ShaderArgument, 5> green{
            {{"on", true}, {"base", rgb(0x102030)}, {"steps", 3}, {"gain", 0.2F}, {"extra", rgb(0x00ff00)}}};
        canvas.with_shader(*shader, green, [&] { canvas.fill({0, 0, 1, 1}, white); });
        canvas.with_shader(*shader, {{"shift", Vec2{0.5F, 0}}}, [&] { canvas.sprite(image, {1, 0}); });
        canvas.with_shader(*shader, {},
                           [&] { canvas.triangles(image, std::array<Vertex, 3>{{{{3, 0}}, {{4, 0}}, {{3, 9}}}}); });
        canvas.sprite(image, {4, 0});
        canvas.with_viewport({5, 0, 1, 1}, [&] { canvas.effect(*shader); });
    };
    const Bitmap picture = gpu.value()->capture(frame_of({{6, 1}}, draw)).value();
    EXPECT_EQ(picture.pixels,
              (std::vector{rgb(0x10b930), rgb(0xffff00), rgb(0xffff00), rgb(0x0000ff), rgb(0xff0000), rgb(0xffff00)}));
    EXPECT_TRUE(gpu.value()->take_notices().empty());
}

TEST_F(Shaders, ABackEndWithoutThemDrawsPlainlyAndTellsOfEachProblemOnce) {
    const Asset<Shader> shader = load("uniform float gain;\nvec4 shade(vec2 uv) { return vec4(gain); }").value();
    const Frame frame = frame_of({{2, 2}, {4, 4}}, [&](Canvas& canvas) {
        canvas.cover(white);
        canvas.effect(*shader, {{"gian", 1}, {"gain", white}});
    });
    const auto software = Renderer::offscreen().value();
    EXPECT_EQ(software->capture(frame), Bitmap({4, 4}, white));
    EXPECT_EQ(software->take_notices(),
              (std::vector<std::string>{"水 water.frag: it has no uniform called 'gian'",
                                        "水 water.frag: the type of 'gain' is float, but it was given vec4",
                                        "水 water.frag: drawing without it, since this back end runs no shaders"}));
    EXPECT_TRUE(software->capture(frame));
    EXPECT_TRUE(software->take_notices().empty());
}

TEST_F(Shaders, AnEffectCountsWhatIsTranslucentOnce) {
    const Asset<Shader> shader = load(plain).value();
    const Color veil = white.faded(0.5F);
    const Frame frame = frame_of({{6, 4}, {9, 6}, veil}, [&](Canvas& canvas) {
        canvas.with_viewport({1, 1, 2, 2}, [&] { canvas.effect(*shader); });
        canvas.effect(*shader);
    });
    for (const Backend backend : {Backend::software, Backend::gpu}) {
        const auto renderer = Renderer::offscreen(backend);
        if (lacks_vulkan(renderer)) GTEST_SKIP() << renderer.error().message;
        EXPECT_EQ(pixels_apart(renderer.value()->capture(frame).value(), Bitmap({9, 6}, veil), 1), 0);
    }
}

TEST_F(Shaders, AnErrorNamesItsLineHoweverTheFileWasSaved) {
    EXPECT_EQ(refusal("\xEF\xBB\xBF#version 330\r\n\r\n// 水; [\r\nvec4 shade(vec2 uv) {\r\n return oops;\r\n}"),
              ":5: 'oops' : undeclared identifier");
    EXPECT_EQ(refusal(""), ": it must define `vec4 shade(vec2 uv)`");
    for (const char* line : {"uniform sampler2D noise;", "uniform Block { float a; };", "in vec2 a;", "#include \"a\""})
        EXPECT_EQ(refusal(format("\n{}\n{}", line, plain)),
                  ":2: a shader can have no sampler, block, input, output or #include");
    EXPECT_EQ(refusal(format("uniform mat4 turn;\n{}", plain)),
              ": uniform 'turn': its type must be bool, int, float, vec2, vec3 or vec4");
    EXPECT_EQ(refusal(format("layout(binding = 1) uniform sampler2D noise;\n{}", plain)),
              ": 'noise': a shader can have plain uniforms, but no sampler, block, input or output");
}

TEST_F(Shaders, AreCompiledAgainWhenSavedAndKeepTheLastThatWorked) {
    const Asset<Shader> shader = load(plain).value();
    auto save = [&, age = std::chrono::seconds(0)](std::string_view text) mutable {
        const Path file = write(text);
        last_write_time(file, last_write_time(file) + (age += std::chrono::seconds(5)));
        const Assets::Changes changes = assets.reload_changed();
        return changes.reloaded.empty() && changes.errors.empty() ? assets.reload_changed() : changes;
    };
    const auto first = shader->code();
    EXPECT_EQ(save("vec4 shade(").errors.size(), 1U);
    EXPECT_EQ(shader->code(), first);
    EXPECT_EQ(save("vec4 shade(vec2 uv) { return vec4(1); }").reloaded.size(), 1U);
    EXPECT_NE(shader->code(), first);
}

TEST_F(Shaders, AShippedGameNeedsNoCompilerAndRefusesWhatItCannotUse) {
    ASSERT_TRUE(load(plain));
    std::filesystem::remove(game / "built.command");
    EXPECT_TRUE(load(plain));
    EXPECT_TRUE(refusal("// changed").starts_with(": the game was not built with this shader as it is now"));
    std::filesystem::resize_file(game / to_path("built/look/水 water.frag.spv"), 400);
    EXPECT_EQ(refusal(plain), ": what the build made of it is damaged");
}

} // namespace
} // namespace gr
