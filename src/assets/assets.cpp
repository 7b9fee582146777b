#include <greenroom/assets/assets.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace gr {
namespace detail {

struct AssetStore {
    Path root;
    /// Held through a whole load, and again by the loads that it depends on.
    std::recursive_mutex loading;

    /// Guards the rest, and is never held during a load.
    std::mutex mutex;
    std::map<std::pair<std::type_index, Path>, std::weak_ptr<AssetSlot>> slots;
    std::size_t prune_at = 64;
    std::map<std::type_index, std::shared_ptr<void>> shared;
    std::deque<std::weak_ptr<AssetSlot>> queue;
    std::condition_variable_any queued;
    std::jthread worker;

    void work(const std::stop_token& stop);
};

struct AssetSlot {
    Assets* assets;
    Path file;
    Assets::Loader loader;
    bool started = false;
    /// Once set, the outcome never changes and `assets` is never used again.
    std::atomic<bool> settled = false;
    Result<std::shared_ptr<const void>> outcome;

    void settle(Result<std::shared_ptr<const void>> result) {
        outcome = std::move(result);
        settled = true;
    }

    /// Loads the file unless that is done, or waits for the thread that is doing it.
    Result<> finish() {
        if (!settled) {
            const std::scoped_lock lock(assets->store_->loading);
            if (!settled) {
                if (std::exchange(started, true)) return fail("{}: it depends on itself", to_utf8(file));
                settle(run_loader());
            }
        }
        return outcome ? Result<>() : fail(outcome.error());
    }

    [[nodiscard]] Result<std::shared_ptr<const void>> run_loader() const {
        try {
            return loader(*assets, file);
        } catch (const std::exception& exception) {
            return fail("{}: {}", to_utf8(file), exception.what());
        }
    }
};

void AssetStore::work(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex);
        queued.wait(lock, stop, [this] { return !queue.empty(); });
        if (stop.stop_requested()) return;
        const auto slot = queue.front().lock();
        queue.pop_front();
        lock.unlock();
        if (slot) std::ignore = slot->finish();
    }
}

} // namespace detail

const Path& AnyAsset::file() const {
    require(slot_ != nullptr, "an empty asset handle was used");
    return slot_->file;
}

bool AnyAsset::settled() const { return !slot_ || slot_->settled; }

Result<> AnyAsset::wait() const { return slot_ ? slot_->finish() : Result<>(); }

const void* AnyAsset::value() const {
    require(slot_ != nullptr, "an empty asset handle was used");
    if (!slot_->settled || !slot_->outcome) [[unlikely]] {
        if (const Result<> loaded = wait(); !loaded) throw std::runtime_error(loaded.error().message);
    }
    return slot_->outcome->get();
}

Assets::Assets(const Path& root) : store_(std::make_unique<detail::AssetStore>()) {
    store_->root = std::filesystem::current_path() / root;
}

Assets::~Assets() {
    store_->worker = {};
    for (const auto& [key, held] : store_->slots) {
        if (const auto slot = held.lock(); slot && !slot->settled)
            slot->settle(fail("{}: loading was called off", to_utf8(slot->file)));
    }
}

AnyAsset Assets::find(std::type_index type, const Path& file, Loader loader) {
    const Path whole = (store_->root / file).lexically_normal();
    const std::scoped_lock lock(store_->mutex);
    if (store_->slots.size() >= store_->prune_at) {
        std::erase_if(store_->slots, [](const auto& entry) { return entry.second.expired(); });
        store_->prune_at = 2 * store_->slots.size() + 64;
    }

    auto& entry = store_->slots[{type, whole}];
    auto slot = entry.lock();
    // A file that failed is tried again: it may have been mended since.
    if (!slot || (slot->settled && !slot->outcome))
        entry = slot = std::make_shared<detail::AssetSlot>(this, whole, loader);
    return AnyAsset(std::move(slot));
}

void Assets::enqueue(const AnyAsset& asset) {
    if (asset.settled()) return;
    const std::scoped_lock lock(store_->mutex);
    store_->queue.emplace_back(asset.slot_);
    if (!store_->worker.joinable())
        store_->worker = std::jthread([this](const std::stop_token& stop) { store_->work(stop); });
    store_->queued.notify_one();
}

void* Assets::shared(std::type_index type, std::shared_ptr<void> (*make)()) {
    const std::scoped_lock lock(store_->mutex);
    auto& value = store_->shared[type];
    if (!value) value = make();
    return value.get();
}

std::size_t Assets::count() const {
    const std::scoped_lock lock(store_->mutex);
    return std::ranges::count_if(store_->slots, [](const auto& entry) { return !entry.second.expired(); });
}

} // namespace gr
