#include "store.hpp"

#include <greenroom/save/data_folder.hpp>

#include <utility>

namespace gr {
namespace detail {
namespace {

void perform(save::Write& write, const save::Files& files) try {
    write.outcome.result = write.work();
} catch (const std::exception& error) {
    write.outcome.result = fail("{}: cannot write it: {}", files.path_of(write.file), error.what());
}

} // namespace

DataStore::DataStore(std::unique_ptr<save::Files> files, DataLimits limits, bool on_disk)
    : files(std::move(files)), limits(limits), on_disk(on_disk) {
    if (on_disk) writer_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

WriteId DataStore::enqueue(save::Write write) {
    const WriteId id = write.outcome.id = WriteId{++last_id_};
    {
        const std::scoped_lock lock(mutex_);
        writes_.push_back(std::move(write));
    }
    changed_.notify_all();
    return id;
}

std::optional<WriteOutcome> DataStore::report(bool wait) {
    if (writes_.empty()) return std::nullopt;
    std::unique_lock lock(mutex_);
    if (on_disk) {
        changed_.wait(lock, [&] { return ended_ > 0 || !wait; });
        if (ended_ == 0) return std::nullopt;
        --ended_;
    } else {
        perform(writes_.front(), *files);
    }
    WriteOutcome outcome = std::move(writes_.front().outcome);
    const auto then = std::move(writes_.front().then);
    if (on_disk) spent_.push_back(std::move(writes_.front()));
    writes_.pop_front();
    lock.unlock();
    changed_.notify_all();
    if (then) then();
    return outcome;
}

void DataStore::fail_next(Error error) {
    writes_.front().work = [error = std::move(error)] { return fail(error); };
}

void DataStore::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return ended_ < writes_.size() || !spent_.empty(); })) {
        auto spent = std::exchange(spent_, {});
        save::Write* const write = ended_ < writes_.size() ? &writes_[ended_] : nullptr;
        lock.unlock();
        spent.clear();
        if (write != nullptr) perform(*write, *files);
        lock.lock();
        if (write != nullptr) ++ended_;
        changed_.notify_all();
    }
}

} // namespace detail

struct DataFolder::Parts {
    Parts(std::unique_ptr<save::Files> files, DataLimits limits, bool on_disk)
        : store(std::move(files), limits, on_disk) {}
    ~Parts() {
        while (store.on_disk && store.report(true)) {
        }
    }

    std::vector<WriteOutcome> report(bool wait) {
        std::vector<WriteOutcome> outcomes;
        while (auto outcome = store.report(wait)) outcomes.push_back(std::move(*outcome));
        return outcomes;
    }

    detail::DataStore store;
    Saves saves{store};
    Settings settings{store};
};

Result<DataFolder> DataFolder::open(const Path& folder, DataLimits limits) {
    auto files = save::files_on_disk(folder);
    if (!files) return fail(files.error());
    return DataFolder(std::make_unique<Parts>(std::move(*files), limits, true));
}

DataFolder DataFolder::in_memory(DataFiles files, DataLimits limits) {
    return DataFolder(std::make_unique<Parts>(save::files_in_memory(std::move(files)), limits, false));
}

DataFolder::DataFolder(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
DataFolder::DataFolder(DataFolder&&) noexcept = default;
DataFolder& DataFolder::operator=(DataFolder&&) noexcept = default;
DataFolder::~DataFolder() = default;

Saves& DataFolder::saves() { return parts_->saves; }
Settings& DataFolder::settings() { return parts_->settings; }

std::vector<WriteOutcome> DataFolder::poll() { return parts_->report(false); }
std::vector<WriteOutcome> DataFolder::flush() { return parts_->report(true); }
bool DataFolder::writing() const { return !parts_->store.writes().empty(); }

DataFiles DataFolder::files() const {
    require(!writing(), "flush the data folder before asking for its files");
    const detail::DataStore& store = parts_->store;
    DataFiles files;
    const auto add = [&](const std::string& name, std::size_t most_bytes) {
        if (store.files->exists(name)) files[name] = store.files->read(name, most_bytes).value_or("unreadable");
    };
    add(save::settings_file, store.limits.settings_bytes);
    for (const std::string& name : store.files->save_names())
        if (!save::is_left_over(name)) add(name, store.limits.save_bytes);
    return files;
}

WriteOutcome DataFolder::end_next_write(Result<> as) {
    require(!parts_->store.on_disk && writing(), "end_next_write needs a folder in memory with a write waiting");
    if (!as) parts_->store.fail_next(std::move(as).error());
    return *parts_->store.report(true);
}

} // namespace gr
