#pragma once

#include <greenroom/game/config.hpp>
#include <greenroom/game/scene.hpp>
#include <greenroom/game/transitions.hpp>

#include <tuple>

namespace gr {

/// What a SplashScene shows, and for how long.
struct SplashOptions {
    /// Shown in the middle, at its own size if that fits.
    Path image;
    /// Shown under the image, or large in its place.
    Text text;
    /// With the fade in, and before the fade to the next scene.
    Seconds duration{1.6};
    /// By default, the theme's backdrop.
    std::optional<Color> background;
};

namespace detail {

class Splash : public Scene {
public:
    static constexpr std::string_view scene_name = "Splash";

    Splash(Context& game, SplashOptions options);

protected:
    bool handle(const InputEvent& event) override;
    void draw(Canvas& canvas) const override;
    bool interrupted() override { return true; }

private:
    virtual void go_on(Transition transition) = 0;
    void finish();

    SplashOptions look_;
    Asset<Image> image_;
    float opacity_ = 0;
    Job timer_;
};

} // namespace detail

/// Fades in an image or some words, and gives way to a Next after a moment or at any press. Derive from it to
/// `prefetch` the files of the scenes to come.
template <class Next>
class SplashScene : public detail::Splash {
public:
    using Splash::Splash;

private:
    void go_on(Transition transition) override { replace<Next>(std::move(transition)); }
};

/// The config, made to start with a splash and then a Next, unless its own `start` chooses another scene. With no
/// image or text, the splash shows the config's name.
template <class Next>
[[nodiscard]] Config with_splash(Config config, SplashOptions options = {}) {
    if (options.image.empty() && options.text.empty()) options.text = config.name;
    config.start = [start = std::move(config.start), options = std::move(options)](Context& game) {
        if (start) start(game);
        // The game hears of a failure by itself, and reports it.
        if (game.stack().finished()) std::ignore = game.stack().push<SplashScene<Next>>(options);
    };
    return config;
}

} // namespace gr
