#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/file.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <typeindex>
#include <utility>
#include <vector>

namespace gr {

class Assets;

/// A type is an asset if it can load itself. `load` may run on another thread, never beside another `load` of the
/// same cache. It gets what it depends on from `assets.load`, and its error starts with the file's path.
/// A type may also have a `reload`, which takes the old value as well, for when the file has changed.
template <class T>
concept Loadable = requires(Assets& assets, const Path& file) {
    { T::load(assets, file) } -> std::same_as<Result<T>>;
};

namespace detail {
struct AssetSlot;
struct AssetStore;
} // namespace detail

/// A share in an asset of any type. The asset is freed, or its loading is called off, when the last share goes.
class AnyAsset {
public:
    AnyAsset() = default;

    bool operator==(const AnyAsset&) const = default;
    /// False for an empty handle. One whose file is still loading, or has failed, is not empty.
    explicit operator bool() const { return slot_ != nullptr; }
    /// Absolute and lexically normal, however it was asked for. An empty handle throws Bug.
    [[nodiscard]] const Path& file() const;

    /// Whether loading is over, for better or worse. This depends on the machine: keep it out of game logic.
    [[nodiscard]] bool settled() const;
    /// Waits for loading, and tells how it went.
    [[nodiscard]] Result<> wait() const;

protected:
    /// The latest value, waited for. Throws if the handle is empty or loading failed.
    [[nodiscard]] const void* value() const;

private:
    friend Assets;
    friend detail::AssetSlot;
    explicit AnyAsset(std::shared_ptr<detail::AssetSlot> slot) : slot_(std::move(slot)) {}

    std::shared_ptr<detail::AssetSlot> slot_;
};

/// A share in an asset. Using it waits for it to load, and throws std::runtime_error if that failed.
/// After a reload it gives the new value; a reference to an older one stays valid for as long as the share does.
template <class T>
class Asset : public AnyAsset {
public:
    Asset() = default;

    /// The latest value. An empty handle throws Bug.
    ///@{
    const T& operator*() const { return *static_cast<const T*>(value()); }
    const T* operator->() const { return &**this; }
    ///@}

private:
    friend Assets;
    explicit Asset(AnyAsset any) : AnyAsset(std::move(any)) {}
};

/// Loads each file once for as long as someone holds it.
class Assets {
public:
    /// Hears of each file that an asset was made from, or failed on, from the thread that loaded it.
    using FileListener = std::function<void(const Path&)>;

    /// Relative paths start at `root`.
    explicit Assets(const Path& root = {}, FileListener on_file = {});
    /// Waits for the file that is loading now. Those still queued fail; those that are loaded stay usable.
    ~Assets();
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;

    /// Starts loading in the background and returns at once.
    template <Loadable T>
    [[nodiscard]] Asset<T> request(const Path& file) {
        AnyAsset asset = find(typeid(T), file, &load_erased<T>);
        enqueue(asset);
        return Asset<T>(std::move(asset));
    }

    /// Loads on this thread.
    template <Loadable T>
    [[nodiscard]] Result<Asset<T>> load(const Path& file) {
        Asset<T> asset(find(typeid(T), file, &load_erased<T>));
        return finish(asset).transform([&] { return std::move(asset); });
    }

    /// The one T of this cache, made on first use: what loaders have in common, such as an atlas or their limits.
    template <std::default_initializable T>
    [[nodiscard]] T& shared() {
        return *static_cast<T*>(shared(typeid(T), []() -> std::shared_ptr<void> { return std::make_shared<T>(); }));
    }

    /// For a loader that reads more files than its own: a change to this one reloads the asset too.
    void depend_on(const Path& file);

    /// What came of `reload_changed`.
    struct Changes {
        std::vector<AnyAsset> reloaded; ///< Each comes after those that it was made from.
        /// Those assets keep their old values.
        std::vector<Error> errors;
    };
    /// Loads again, on this thread, each asset whose files have changed, with the assets that were made from it.
    /// Does nothing while another thread is loading.
    [[nodiscard]] Changes reload_changed();
    /// The errors of the held assets whose latest reload failed. Ask on the thread that reloads.
    [[nodiscard]] std::vector<Error> broken() const;

    /// The assets that someone holds.
    [[nodiscard]] std::vector<AnyAsset> held() const;
    /// How many are held, counting those that are still loading or have failed.
    [[nodiscard]] std::size_t count() const { return held().size(); }

private:
    friend detail::AssetSlot;
    using Loader = Result<std::shared_ptr<const void>> (*)(Assets&, const Path&, const void* old);

    template <class T>
    static Result<std::shared_ptr<const void>> load_erased(Assets& assets, const Path& file,
                                                           [[maybe_unused]] const void* old) {
        const auto share = [](T&& value) { return std::make_shared<const T>(std::move(value)); };
        if constexpr (requires(const T& value) { T::reload(assets, file, value); }) {
            if (old != nullptr) return T::reload(assets, file, *static_cast<const T*>(old)).transform(share);
        }
        return T::load(assets, file).transform(share);
    }

    AnyAsset find(std::type_index type, const Path& file, Loader loader);
    Result<> finish(const AnyAsset& asset);
    void enqueue(const AnyAsset& asset);
    void* shared(std::type_index type, std::shared_ptr<void> (*make)());

    std::unique_ptr<detail::AssetStore> store_;
};

} // namespace gr
