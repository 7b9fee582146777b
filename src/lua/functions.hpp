#pragma once

#include <greenroom/lua/api.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace gr::lua::detail {

class Call;

/// What a call counts as, in instructions.
inline constexpr int quick_cost = 10;
inline constexpr int usual_cost = 500;
inline constexpr int request_cost = 20'000;

/// Of a menu's widgets, of options to choose from, and of exposed values.
inline constexpr std::size_t most_of_each = 1000;

/// A line of the table from which both the functions that scripts call and their annotations are made.
struct Function {
    enum class When {
        always,
        /// It changes the game, so it is not for drawing or for giving an exposed value.
        playing,
        /// The same, and it waits.
        waiting,
        drawing,
    };

    /// "gr.wait", or "Image:size" for a method. What a script sets itself, such as "scene.update", has a line too.
    std::string_view name;
    /// As the Lua language server writes it: "(seconds?: number): number". A first parameter that is a
    /// `gr.Transition` may be left out.
    std::string_view signature;
    std::string_view help;
    /// Null for a field, whose signature is its type.
    void (*run)(Call&) = nullptr;
    When when = When::playing;
    int cost = usual_cost;
    /// For one that the game registered.
    const Binding* binding = nullptr;
};

/// The whole table. It is valid as long as the Api is.
[[nodiscard]] std::vector<Function> functions_of(const Api& api);

// Its parts.
[[nodiscard]] std::span<const Function> flow_functions();
[[nodiscard]] std::span<const Function> dialog_functions();
[[nodiscard]] std::span<const Function> scene_functions();
[[nodiscard]] std::span<const Function> media_functions();

/// What `require` calls with the file of a module that it has yet to load. It is in no table.
extern const Function module_loader;

/// What a name belongs to: "gr" for "gr.wait", and "Image" for "Image:size". A class begins with a capital.
[[nodiscard]] constexpr std::string_view owner_of(const Function& function) {
    return function.name.substr(0, function.name.find_first_of(".:"));
}
[[nodiscard]] constexpr std::string_view member_of(const Function& function) {
    return function.name.substr(owner_of(function).size() + 1);
}
[[nodiscard]] constexpr bool is_class(std::string_view owner) { return owner.front() >= 'A' && owner.front() <= 'Z'; }

/// Waits, and gives the seconds that passed on the clock.
[[nodiscard]] TaskOf<Data> time_passing(const Clock& clock, Seconds time);
[[nodiscard]] TaskOf<Data> end_of(Job job);
/// Closes the dialogs that the scene's script has waited for, and so whatever is above them.
void close_dialogs_of(const gr::Scene& scene);
/// A request for a Lua file, or for a scene that the game has registered. Throws if it is neither.
[[nodiscard]] flow::Request request_to_push(const Api& api, std::string_view scene, std::vector<Data> arguments);

} // namespace gr::lua::detail
