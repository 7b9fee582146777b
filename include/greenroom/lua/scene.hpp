#pragma once

#include <greenroom/game/menu_scene.hpp>
#include <greenroom/lua/api.hpp>
#include <greenroom/lua/data.hpp>
#include <greenroom/lua/detail/file_name.hpp>

#include <memory>
#include <set>
#include <string>
#include <vector>

namespace gr::lua {

namespace detail {
class Machine;
struct Trouble;
} // namespace detail

/// A scene that is a Lua file, with an interpreter of its own. Ask for one as a `File`.
///
/// The file runs as the scene's load, so an error there fails the request. A later error stops the script, and a dialog
/// offers to start it again or to leave. Saving the file starts it again in place.
class Scene : public MenuScene {
public:
    /// What the script gives to `gr.close`.
    using Reply = Data;

    /// The file gets the arguments as its `...`.
    Scene(Context& game, Path file, std::vector<Data> arguments = {});
    ~Scene() override;

    [[nodiscard]] const ui::Form* active_form() const override;

private:
    friend detail::Machine;
    friend detail::Trouble;

    Result<> prepare() override;
    void enter() override;
    void pause() override { tell("pause"); }
    void resume() override { tell("resume"); }
    void leave() override { tell("leave"); }
    bool handle(const InputEvent& event) override;
    void update(const Tick& tick) override;
    void draw(Canvas& canvas) const override;
    bool interrupted() override;
    void reloaded() override;
    void back() override;

    /// Calls `scene[callback]`, and says whether there is one.
    bool tell(const char* callback, std::span<const Data> arguments = {});
    /// Runs the file on a new machine, which takes the place of any other only if that works.
    Result<> begin();
    void begin_again();
    /// Takes in the widgets and values that the script has declared.
    void catch_up();
    void clear_menu();
    void take_kept();
    /// Stops the script for an error of drawing or of an exposed value, which a recording keeps as news from outside.
    void check_looks();
    void stop(const Error& error);
    /// Shows an error that has been logged.
    void report(const Error& error);

    Path file_;
    std::vector<Data> arguments_;
    /// Null while the script is stopped by an error.
    std::shared_ptr<detail::Machine> machine_;
    /// What `scene.keep` hands on to the next run of the file.
    Data kept_;
    std::vector<AnyAsset> held_;
    std::set<std::string> exposed_names_;
    /// Null until the first tick.
    const Input* tick_input_ = nullptr;
    bool entered_ = false;
    bool is_menu_ = false;
    /// The label that had the focus when the menu was cleared.
    std::string lost_focus_;
    std::shared_ptr<detail::Trouble> trouble_;
    /// On the game's clock, since a covered scene is drawn too.
    Job checking_looks_;
};

/// The scene in that file of the assets: `push<gr::lua::File<"game_over.lua">>(score)`. Its name is `GameOver`.
template <detail::FileName file>
struct File final : Scene {
    /// In traces, scripts and `pop_to`.
    static constexpr std::string_view scene_name = file.scene_name.data();

    /// The file gets the arguments as its `...`.
    template <std::convertible_to<Data>... Args>
    explicit File(Context& game, Args... arguments)
        : Scene(game, to_path(file.path.data()), {Data(std::move(arguments))...}) {}
};

/// Runs a cutscene or a trigger as a part of a scene: on its clock, and with its requests. The task gives what the file
/// returns, once the script's own timers and tasks have ended too. After an error, which a dialog shows, it gives nil.
[[nodiscard]] TaskOf<Data> run(gr::Scene& scene, Path file, std::vector<Data> arguments = {});

} // namespace gr::lua
