#include "trouble.hpp"

namespace gr::lua::detail {
namespace {

class ScriptError final : public MenuScene {
public:
    ScriptError(Context& game, std::string_view message, std::weak_ptr<Trouble> trouble)
        : MenuScene(game, "Something went wrong"), trouble_(std::move(trouble)) {
        const std::size_t first_end = std::min(message.find('\n'), message.size());
        auto& text = add<ui::Scroll>();
        text.add<ui::Label>(Text::verbatim(message.substr(0, first_end))).origin = anchor::left;
        if (first_end < message.size())
            text.add<ui::Label>(Text::verbatim(message.substr(first_end + 1)), ui::Label::Role::note).origin =
                anchor::left;

        const auto cause = trouble_.lock();
        if (cause) cause->dialog = this;
        if (!cause || !cause->stopped()) {
            button("OK", [this] { back(); });
            return;
        }
        ends_game_ = &cause->scene == game.stack().scenes().front().get();
        auto& ways = add<ui::Row>();
        ways.add<ui::Button>("Retry", [this] { choose(&Trouble::retry); });
        ways.add<ui::Button>(ends_game_ ? "Quit" : "Back", [this] { choose(&Trouble::leave); });
    }

    ~ScriptError() override {
        if (const auto cause = trouble_.lock()) cause->dialog = nullptr;
    }

private:
    void back() override {
        if (!ends_game_) choose(&Trouble::leave);
    }

    void choose(void (Trouble::*way)() const) {
        close();
        const auto cause = std::exchange(trouble_, {}).lock();
        if (cause) cause->dialog = nullptr;
        if (cause && cause->stopped()) ((*cause).*way)();
    }

    std::weak_ptr<Trouble> trouble_;
    bool ends_game_ = false;
};

} // namespace

void Trouble::retry() const {
    // As a callback of the scene's, so that the script's requests are its own.
    scene.start([&again = scene]() -> Task {
        again.kept_ = {};
        again.begin_again();
        co_return;
    });
}

void uncover(const gr::Scene& scene) {
    for (bool above = false; const auto& each : scene.stack().scenes()) {
        if (above && dynamic_cast<const ScriptError*>(each.get()) == nullptr) {
            each->close();
            return;
        }
        above |= each.get() == &scene;
    }
}

void show_error(Context& game, const Error& error, std::weak_ptr<Trouble> trouble) {
    game.clock().after({}, [&stack = game.stack(), error, trouble = std::move(trouble)] {
        stack.push<ScriptError>(error.message, trouble);
    });
}

} // namespace gr::lua::detail
