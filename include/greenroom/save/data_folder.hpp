#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>
#include <greenroom/save/saves.hpp>
#include <greenroom/save/settings.hpp>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace gr {

/// How a write ended.
struct WriteOutcome {
    /// What was asked for.
    enum class Kind {
        save,     ///< Saves::write
        removal,  ///< Saves::remove
        settings, ///< one or more changes to the Settings
    };

    WriteId id{};           ///< the one that `write` or `remove` returned
    Kind kind = Kind::save; ///< which call began it
    std::string slot;       ///< empty for settings
    Result<> result;        ///< an error is fit to show to the player
};

/// The bytes of files by their names in a data folder: "settings.json", "saves/game-autosave.json".
using DataFiles = std::map<std::string, std::string>;

/// A file that is over one of these counts as damaged, and a save that would be is not written.
struct DataLimits {
    std::size_t save_bytes = std::size_t{64} << 20;    ///< for each save, with its thumbnail
    std::size_t settings_bytes = std::size_t{1} << 20; ///< for `settings.json`
    int nesting = 64;                                  ///< levels of JSON objects and lists, the outermost included
};

/// The player's `settings.json` and `saves/`. Use it from one thread; it writes on another, in the order asked.
///
/// What the game reads changes only when it asks for a write and when it is told how one ended, however slow the disk.
class DataFolder {
public:
    /// Creates the folder if need be. Fails if it cannot, or while another copy of the game has it open.
    /// A read-only folder opens, and its writes fail.
    [[nodiscard]] static Result<DataFolder> open(const Path& folder, DataLimits limits = {});

    /// For headless runs, tests and replays. It touches no file and has no thread or clock: writes happen in `poll`.
    [[nodiscard]] static DataFolder in_memory(DataFiles files = {}, DataLimits limits = {});

    DataFolder(DataFolder&&) noexcept;
    DataFolder& operator=(DataFolder&&) noexcept;
    /// Waits for the writes. Call `flush` first to learn how they ended.
    ~DataFolder();

    /// Both stay valid when the folder is moved.
    ///@{
    [[nodiscard]] Saves& saves();
    [[nodiscard]] Settings& settings();
    ///@}

    /// The writes that have ended since the last call, oldest first. It never waits for the disk.
    [[nodiscard]] std::vector<WriteOutcome> poll();
    /// The same, after waiting for all of them.
    [[nodiscard]] std::vector<WriteOutcome> flush();
    /// Whether a write is yet to be reported.
    [[nodiscard]] bool writing() const;

    /// What `in_memory` needs to start as this folder is now. No write may be waiting.
    [[nodiscard]] DataFiles files() const;
    /// For a folder in memory, in place of `poll`: does the oldest waiting write or, given an error, fails it.
    [[nodiscard]] WriteOutcome end_next_write(Result<> as = {});

private:
    struct Parts;
    explicit DataFolder(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace gr
