#pragma once

#include <greenroom/core/error.hpp>
#include <greenroom/core/text.hpp>

#include <memory>
#include <typeinfo>
#include <utility>

namespace gr::flow {

/// Data that scenes find by its type. A scene sees its own, that of the scenes below it, and the game's: all of which
/// outlive it, so a reference is safe to keep.
class SharedData {
public:
    /// Makes a T that lasts as long as this scene or stack. It hides any other T that is lower down.
    template <class T, class... Args>
    T& share(Args&&... args) {
        auto value = std::make_shared<T>(std::forward<Args>(args)...);
        first_ = std::make_unique<SharedEntry>(&typeid(T), value, std::move(first_));
        return *value;
    }

    /// The nearest T, or null.
    template <class T>
    [[nodiscard]] T* find_shared() const {
        for (const SharedData* owner = this; owner != nullptr; owner = owner->data_below()) {
            for (const SharedEntry* entry = owner->first_.get(); entry != nullptr; entry = entry->next.get())
                if (*entry->type == typeid(T)) return static_cast<T*>(entry->value.get());
        }
        return nullptr;
    }

    /// The nearest T. It is a bug if there is none.
    template <class T>
    [[nodiscard]] T& shared() const {
        T* const value = find_shared<T>();
        if (value == nullptr) throw Bug(format("neither a scene below nor the game shares a {}", type_name<T>()));
        return *value;
    }

protected:
    SharedData() = default;
    virtual ~SharedData() = default;

private:
    struct SharedEntry {
        const std::type_info* type;
        std::shared_ptr<void> value;
        std::unique_ptr<SharedEntry> next;

        /// Newest first, since newer data may refer to older.
        ~SharedEntry() { value.reset(); }
    };

    [[nodiscard]] virtual const SharedData* data_below() const = 0;

    std::unique_ptr<SharedEntry> first_;
};

} // namespace gr::flow
