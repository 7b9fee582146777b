#pragma once

#include "files.hpp"

#include <greenroom/save/data_folder.hpp>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace gr::save {

struct Draft;

struct Write {
    WriteOutcome outcome;
    /// A slot's file, and what it is to hold: nothing after a removal.
    std::string file;
    std::shared_ptr<const Draft> draft;
    std::function<Result<>()> work;
    /// Runs on the game's thread, as the outcome is reported.
    std::function<void()> then;
};

} // namespace gr::save

namespace gr::detail {

/// What saves and settings share: the files, and the queue of writes to them.
class DataStore {
public:
    DataStore(std::unique_ptr<save::Files> files, DataLimits limits, bool on_disk);

    WriteId enqueue(save::Write write);
    /// Those not yet reported, oldest first. The writer may be setting their outcomes.
    [[nodiscard]] const std::deque<save::Write>& writes() const { return writes_; }

    /// Reports the oldest write, if it has ended or `wait` is set.
    [[nodiscard]] std::optional<WriteOutcome> report(bool wait);

    /// For a folder in memory.
    void fail_next(Error error);

    const std::unique_ptr<save::Files> files;
    const DataLimits limits;
    const bool on_disk;
    /// The highest order of writing in any save, once a write has needed it. Only writes use it.
    std::optional<std::uint64_t> last_order;

private:
    void run(const std::stop_token& stop);

    std::uint64_t last_id_ = 0;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<save::Write> writes_; // only the game's thread adds and removes
    std::size_t ended_ = 0;          // how many at the front
    std::vector<save::Write> spent_; // for the writer to free, which can take as long as the copy did
    std::jthread writer_;
};

} // namespace gr::detail
