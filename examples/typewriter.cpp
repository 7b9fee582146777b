// Text is laid out whole and revealed character by character, so no word jumps to the next line halfway through.
#include <greenroom/greenroom.hpp>

namespace {

struct Prologue : gr::Scene {
    std::size_t typed = 0;

    explicit Prologue(gr::Context& game) : Scene(game) {
        every(gr::Seconds{0.05}, [this] { ++typed; });
        expose("typed", [this] { return typed; });
    }

    void draw(gr::Canvas& canvas) const override {
        canvas.text(tr("Long ago, in a [color=green]valley[/color] that no map remembers, the last lamp went out."),
                    canvas.size() / 2,
                    {.size = 22, .origin = gr::anchor::centre, .wrap_width = 360, .revealed = typed});
    }
};

} // namespace

int main(int argc, char** argv) { return gr::run<Prologue>(argc, argv, {.name = "Typewriter"}); }
