#include "loading_overlay.hpp"
#include "preferences.hpp"
#include "services.hpp"

#include <greenroom/game/scene.hpp>

namespace gr {
namespace {

Result<> load_theme(detail::Services& services, const Path& file) {
    if (file.empty()) return {};
    return services.assets.load<ui::Theme>(file).transform([&](const Asset<ui::Theme>& theme) {
        services.theme_file = theme;
        services.theme.restyle(*theme);
    });
}

} // namespace

Game::Game(Config config, Launch launch) : config_(std::move(config)), step_(config_.step) {
    services_ = std::make_unique<detail::Services>(config_, launch);
    stack_ = std::make_unique<Stack>(*services_, launch.seed);
    services_->root = stack_.get();
    context().set_size(config_.size);
    stack_->on_failure = [this](const Failure& failure) { note_failure(failure); };

    services_->watch_strings();
    const Result<> loaded = load_theme(*services_, config_.theme_file).and_then([&] {
        return detail::load_preferences(*services_, launch);
    });
    if (!loaded) {
        start_error_ = loaded.error();
        return;
    }
    if (config_.update) stack_->clock().every({}, [this] { config_.update(context(), tick_length_); });
    const detail::LoadsStop stopping(*services_);
    if (config_.start) config_.start(context());
    if (config_.first_scene != nullptr && stack_->finished() && !start_error_) config_.first_scene(*stack_);
    follow_up();
    if (!launch.loads_in_background) finish_loading();
}

Game::~Game() {
    stack_->shut_down();
    services_->announce(services_->data.flush());
}

void Game::note_failure(const Failure& failure) {
    if (failure.cause == Failure::Cause::cancelled) return;
    if (stack_->scenes().empty() && !services_->started) {
        start_error_ = Error{failure.message};
    } else {
        services_->report("Something went wrong", failure.message);
    }
}

void Game::connect_window(std::function<void(const WindowCommand&)> window) {
    services_->window = std::move(window);
    text_field_.reset();
}

void Game::show_colliders(bool shown) { services_->colliders = shown; }

void Game::set_picture_size(Vec2i pixels) { services_->picture_size = pixels; }

void Game::draw(Frame& frame, double alpha) const {
    Canvas canvas(frame, services_->screen(), services_->typesetter);
    canvas.set_alpha(static_cast<float>(alpha));
    stack_->draw(canvas);
    if (config_.draw) config_.draw(context(), canvas);
    services_->notices.draw(canvas, services_->theme, services_->strings);

    const std::optional<float> progress = stack_->loading();
    const Seconds shown = loading_for_ - detail::loading_overlay_delay;
    if (!progress || shown < Seconds::zero()) return;
    canvas.set_camera(std::nullopt);
    if (config_.draw_loading) {
        config_.draw_loading(canvas, *progress, shown);
    } else {
        detail::draw_loading_overlay(canvas, {services_->theme, services_->typesetter, services_->strings}, *progress,
                                     shown);
    }
}

void Game::proofread(FunctionRef<void(std::string_view)> on_clipped,
                     FunctionRef<void(std::string_view)> on_untranslated) const {
    services_->typesetter.on_clipped = on_clipped;
    services_->strings.on_untranslated = on_untranslated;
    Frame frame;
    draw(frame, 1);
    services_->typesetter.on_clipped = services_->strings.on_untranslated = nullptr;
}

bool Game::finished() const { return stack_->finished(); }

} // namespace gr
