// A slow load shows an overlay and takes no game time; a failed one leaves the stack as it was.
#include <greenroom/greenroom.hpp>

#include <thread>

namespace {

using namespace gr::literals;

/// Any type with this function is an asset.
struct Chapter {
    std::string text;

    static gr::Result<Chapter> load(gr::Assets& /*assets*/, const gr::Path& file) {
        std::this_thread::sleep_for(400ms); // as if it were large
        return gr::read_file(file).transform([](std::string text) { return Chapter{std::move(text)}; });
    }
};

class Book : public gr::MenuScene {
public:
    Book(gr::Context& game, const std::vector<gr::Path>& files) : MenuScene(game, "The book", {.draw_below = false}) {
        for (const gr::Path& file : files) chapters_.push_back(load<Chapter>(file));
        allow_cancel();
    }

private:
    void enter() override {
        for (const gr::Asset<Chapter>& chapter : chapters_) label(chapter->text);
        button("Close", [this] { close(); });
    }

    std::vector<gr::Asset<Chapter>> chapters_;
};

struct Title : gr::MenuScene {
    explicit Title(gr::Context& game) : MenuScene(game, "Loading") {
        button("Read", [this] { push<Book>(gr::fade(), std::vector<gr::Path>{"one.txt", "two.txt", "three.txt"}); });
        button("Read a lost book", [this] { push<Book>(std::vector<gr::Path>{"lost.txt"}); });
    }
};

void draw_loading(gr::Canvas& canvas, float progress, gr::Seconds /*shown*/) {
    canvas.cover(gr::rgb(0x101820));
    canvas.fill({0, 352, 640 * progress, 8}, gr::rgb(0xffc857));
    canvas.text("Fetching the book. Escape gives up.", {320, 180}, {.origin = gr::anchor::centre});
}

} // namespace

int main(int argc, char** argv) {
    return gr::run<Title>(argc, argv, {.name = "Loading", .draw_loading = draw_loading});
}
