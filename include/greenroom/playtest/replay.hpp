#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/save/data_folder.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gr::playtest {

/// All that a run begins with.
struct Start {
    /// The name in its Config.
    std::string game;
    /// Of every scene's random stream.
    std::uint64_t seed = 0;
    /// The game's own, by name, as they would be typed.
    std::map<std::string, std::string> options;
    /// As given by `--lang`, or empty.
    std::string language;
    /// The machine's, the most wanted first.
    std::vector<std::string> system_languages;
    /// The saves and settings.
    DataFiles files;
    /// For whoever plays it back.
    std::string note;

    bool operator==(const Start&) const = default;
};

/// A recorded run, whose checksums hold. `Run` plays it back.
class Replay {
public:
    /// What this version writes, and the newest that it reads.
    static constexpr std::uint32_t format_version = 1;
    /// Of the file, and of each part of it once unpacked.
    static constexpr std::size_t most_bytes = std::size_t{256} << 20;

    /// How much of the run the file has.
    enum class Ending {
        /// The game ended, and wrote its last state.
        whole,
        /// The game crashed, hung or is still running. The file has every input until then.
        unfinished,
        /// The end of the file is lost.
        cut,
    };

    /// Refuses a file that is damaged, newer or no replay. An error starts with its name.
    [[nodiscard]] static Result<Replay> read(const Path& file);
    /// The same for bytes in memory. `name` is what messages call them.
    [[nodiscard]] static Result<Replay> parse(std::string bytes, std::string name);

    /// The file's, for messages.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// What the run began with.
    [[nodiscard]] const Start& start() const { return start_; }
    /// Only a whole replay has every tick checked.
    [[nodiscard]] Ending ending() const { return ending_; }
    /// How many it has the inputs of.
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
    /// How many of them have their state on record.
    [[nodiscard]] std::uint64_t checked_ticks() const { return checked_ticks_; }
    /// The checksum of each file that the run loaded, by its path among the assets.
    [[nodiscard]] const std::map<std::string, std::uint32_t>& assets() const { return assets_; }
    /// What follows the start, as far as it is whole.
    [[nodiscard]] std::string_view records() const { return std::string_view(bytes_).substr(first_record_); }

private:
    Replay() = default;

    std::string name_;
    std::string bytes_;
    std::size_t first_record_ = 0;
    Start start_;
    Ending ending_ = Ending::unfinished;
    std::uint64_t ticks_ = 0;
    std::uint64_t checked_ticks_ = 0;
    std::map<std::string, std::uint32_t> assets_;
};

} // namespace gr::playtest
