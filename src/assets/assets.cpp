#include <greenroom/assets/assets.hpp>
#include <greenroom/assets/file_watch.hpp>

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
    Assets::FileListener on_file;
    /// Held through a whole load, and again by the loads that it depends on.
    std::recursive_mutex loading;
    /// The thread that is inside a loader, if any. The next two are its alone.
    std::atomic<std::thread::id> loading_thread;
    /// The files of the asset that is loading.
    FileWatch* sources = nullptr;
    Assets::Changes* changes = nullptr;
    /// Only to keep its memory from one look for changes to the next.
    std::vector<std::shared_ptr<AssetSlot>> watched;

    /// Guards the rest, and is never held during a load.
    std::mutex mutex;
    std::map<std::pair<std::type_index, Path>, std::weak_ptr<AssetSlot>> slots;
    std::size_t prune_at = 64;
    std::map<std::type_index, std::shared_ptr<void>> shared;
    std::deque<std::weak_ptr<AssetSlot>> queue;
    std::condition_variable_any queued;
    std::jthread worker;

    void work(const std::stop_token& stop);

    void for_each_held(const auto& visit) {
        const std::scoped_lock lock(mutex);
        for (const auto& [key, entry] : slots)
            if (auto slot = entry.lock()) visit(std::move(slot));
    }
};

struct AssetSlot : std::enable_shared_from_this<AssetSlot> {
    AssetSlot(Assets& cache, Path path, Assets::Loader how) : assets(&cache), file(std::move(path)), loader(how) {}

    Assets* assets;
    Path file;
    Assets::Loader loader;
    FileWatch sources;
    bool started = false;
    /// Once set, the outcome never changes, and a handle has no more need of `assets`.
    std::atomic<bool> settled = false;
    Result<> outcome;
    Result<> latest_reload;
    /// Every value that it has had, since a game may still refer to an old one.
    std::vector<std::shared_ptr<const void>> values;
    std::atomic<const void*> latest = nullptr;

    void settle(Result<> result) {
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
        return outcome;
    }

    void reload_if_changed(Assets::Changes& changes) {
        if (!settled || !outcome || !sources.take_change()) return;
        latest_reload = run_loader();
        if (latest_reload) {
            changes.reloaded.push_back(AnyAsset(shared_from_this()));
        } else {
            changes.errors.push_back(latest_reload.error());
        }
    }

    Result<> run_loader() {
        AssetStore& store = *assets->store_;
        const std::thread::id outer_thread = store.loading_thread.exchange(std::this_thread::get_id());
        FileWatch* const outer_sources = std::exchange(store.sources, &sources);
        sources.add(file);
        const auto value = [&]() -> Result<std::shared_ptr<const void>> {
            try {
                return loader(*assets, file, latest);
            } catch (const std::exception& exception) {
                return fail("{}: {}", to_utf8(file), exception.what());
            }
        }();
        store.sources = outer_sources;
        store.loading_thread = outer_thread;
        if (store.on_file) std::ranges::for_each(sources.files(), store.on_file);
        return value.transform([this](const auto& loaded) { latest = values.emplace_back(loaded).get(); });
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
    return slot_->latest;
}

Assets::Assets(const Path& root, FileListener on_file) : store_(std::make_unique<detail::AssetStore>()) {
    store_->root = std::filesystem::current_path() / root;
    store_->on_file = std::move(on_file);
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
        entry = slot = std::make_shared<detail::AssetSlot>(*this, whole, loader);
    return AnyAsset(std::move(slot));
}

Result<> Assets::finish(const AnyAsset& asset) {
    detail::AssetSlot& slot = *asset.slot_;
    if (store_->loading_thread != std::this_thread::get_id()) return slot.finish();

    // Another asset is being made from this one, and must be made again when this one changes.
    if (store_->changes != nullptr) slot.reload_if_changed(*store_->changes);
    Result<> outcome = slot.finish();
    if (store_->sources != &slot.sources) store_->sources->add(slot.sources);
    return outcome;
}

void Assets::depend_on(const Path& file) {
    if (store_->loading_thread == std::this_thread::get_id()) store_->sources->add(store_->root / file);
}

Assets::Changes Assets::reload_changed() {
    Changes changes;
    const std::unique_lock loading(store_->loading, std::try_to_lock);
    if (!loading) return changes;

    store_->changes = &changes;
    store_->for_each_held([this](auto slot) { store_->watched.push_back(std::move(slot)); });
    for (const auto& slot : store_->watched) slot->reload_if_changed(changes);
    store_->watched.clear();
    store_->changes = nullptr;
    return changes;
}

std::vector<Error> Assets::broken() const {
    std::vector<Error> errors;
    store_->for_each_held([&](const auto& slot) {
        if (!slot->latest_reload) errors.push_back(slot->latest_reload.error());
    });
    return errors;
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

std::vector<AnyAsset> Assets::held() const {
    std::vector<AnyAsset> assets;
    store_->for_each_held([&](auto slot) { assets.push_back(AnyAsset(std::move(slot))); });
    return assets;
}

} // namespace gr
