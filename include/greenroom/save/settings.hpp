#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/function_ref.hpp>

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gr {

namespace detail {
class DataStore;
}

/// The values of `settings.json`. A dot in a key names a group, as in "volume.music", and letter case is ignored.
///
/// A getter returns `fallback` if the value is absent or bad, and names a bad one in `take_problems`.
class Settings {
public:
    /// For the DataFolder, whose `settings` gives a game its own.
    explicit Settings(detail::DataStore& store);
    Settings(const Settings&) = delete;
    Settings& operator=(const Settings&) = delete;
    ~Settings();

    /// Only `true` and `false` are good: not 1, and not "yes".
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    /// A value outside `least` to `most` is bad, and is not clamped.
    [[nodiscard]] double number(std::string_view key, double fallback, double least, double most) const;
    /// The same, and one with a fraction is bad too.
    [[nodiscard]] int integer(std::string_view key, int fallback, int least, int most) const;
    /// Any text in quotes, even an empty one.
    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback) const;
    /// One of `choices`, spelt as it is there.
    [[nodiscard]] std::string choice(std::string_view key, std::string_view fallback,
                                     const std::vector<std::string>& choices) const;
    /// A list of texts, of which a lone text is a list of one.
    [[nodiscard]] std::vector<std::string> list(std::string_view key, std::vector<std::string> fallback) const;
    /// Names and leaves out the items that are not `known`. If that is all of them, the value is bad.
    [[nodiscard]] std::vector<std::string> list(std::string_view key, std::vector<std::string> fallback,
                                                FunctionRef<bool(std::string_view)> known) const;

    /// A change is written in the background, along with any others made while the disk was busy.
    ///@{
    void set(std::string_view key, std::same_as<bool> auto value) { set_flag(key, value); }
    void set(std::string_view key, std::same_as<float> auto value) { set_float(key, value); }
    void set(std::string_view key, double value);
    void set(std::string_view key, std::string_view value);
    void set(std::string_view key, const std::vector<std::string>& value);
    ///@}
    /// Removes a value or a whole group, so that the fallbacks apply again.
    void reset(std::string_view key);

    /// What was found wrong with the file, or with the values asked for so far. Each is given once.
    [[nodiscard]] std::vector<Error> take_problems();

private:
    void set_flag(std::string_view key, bool value);
    void set_float(std::string_view key, float value);

    class State;
    std::unique_ptr<State> state_;
};

} // namespace gr
