// Polygons and lines through points, and triangles that bend an image.
#include <greenroom/greenroom.hpp>

namespace {

struct Shapes : gr::Scene {
    gr::Asset<gr::Image> bricks = load<gr::Image>("bricks.png");

    using Scene::Scene;

    void draw(gr::Canvas& canvas) const override {
        constexpr std::array<gr::Vec2, 7> arrow{
            {{20, 45}, {70, 45}, {70, 20}, {120, 60}, {70, 100}, {70, 75}, {20, 75}}};
        canvas.polygon(arrow, gr::rgb(0xffc857));
        canvas.loop(arrow, gr::black, 2);

        constexpr std::array<gr::Vec2, 5> path{{{20, 160}, {45, 120}, {70, 150}, {95, 125}, {120, 160}}};
        canvas.line(path, gr::white.faded(0.5F), 6);

        const gr::Vertex near_top{.at = {160, 20}, .uv = {0, 0}};
        const gr::Vertex near_foot{.at = {160, 160}, .uv = {0, 1}};
        const gr::Vertex far_top{.at = {300, 45}, .uv = {1, 0}, .tint = gr::rgb(0x404060)};
        const gr::Vertex far_foot{.at = {300, 170}, .uv = {1, 1}, .tint = gr::rgb(0x404060)};
        canvas.triangles(*bricks, std::array{near_top, far_top, near_foot, near_foot, far_top, far_foot});
    }
};

} // namespace

int main(int argc, char** argv) {
    return gr::run<Shapes>(argc, argv, {.name = "Shapes", .size = {320, 180}, .background = gr::rgb(0x406080)});
}
