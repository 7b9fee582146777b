#pragma once

#include "machine.hpp"

#include <greenroom/tiled/map.hpp>

#include <cmath>
#include <variant>

namespace gr::lua::detail {

struct ImageHandle {
    /// Empty for a part of an image.
    Asset<Image> file;
    Image part;

    [[nodiscard]] const Image& image() const { return file ? *file : part; }
};

struct MapHandle {
    Asset<Map> map;
    /// The folder of the assets.
    Path root;
};

/// What a script holds of a C++ object.
struct Handle {
    std::uint64_t birth;
    std::variant<ImageHandle, MapHandle, Job, Transition> object;
};

/// An argument of a call, or a field of one. Asking for it as what it is not throws the error that the script gets.
class Argument {
public:
    Argument(lua_State* lua, int index, const char* field = nullptr) : lua_(lua), index_(index), field_(field) {}

    explicit operator bool() const { return !lua_isnoneornil(lua_, index_); }
    /// A field of a table of options, which may be left out.
    Argument operator[](const char* field) const;

    [[nodiscard]] bool is_table() const { return lua_istable(lua_, index_); }
    [[nodiscard]] bool truth() const { return lua_toboolean(lua_, index_) != 0; }
    /// Finite.
    [[nodiscard]] float real() const {
        int is_number = 0;
        const auto number = static_cast<float>(lua_tonumberx(lua_, index_, &is_number));
        if (is_number == 0 || !std::isfinite(number)) [[unlikely]]
            refuse("a finite number");
        return number;
    }
    [[nodiscard]] float real(float fallback) const { return *this ? real() : fallback; }
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] Seconds duration(double fallback = 0) const;
    /// Valid during the call. A number counts as text.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] Text words() const { return *this ? Text(text()) : Text(); }
    /// A list of texts to choose from.
    [[nodiscard]] std::vector<Text> options() const;
    /// Among the assets.
    [[nodiscard]] Path file() const;
    [[nodiscard]] Color color(std::optional<Color> fallback = {}) const;
    [[nodiscard]] Data data() const;
    [[nodiscard]] Ref function() const;
    [[nodiscard]] Ref table() const;

    template <class T>
    [[nodiscard]] T* find_handle() const {
        auto* const handle = static_cast<Handle*>(lua_touserdata(lua_, index_));
        return handle != nullptr ? std::get_if<T>(&handle->object) : nullptr;
    }
    template <class T>
    [[nodiscard]] T& handle(std::string_view wanted) const {
        T* const object = find_handle<T>();
        if (object == nullptr) [[unlikely]]
            refuse(wanted);
        return *object;
    }

    /// The value that goes with this name.
    template <class T>
    [[nodiscard]] T one_of(std::initializer_list<std::pair<std::string_view, T>> values) const {
        if (const std::optional<T> found = find_named(text(), values)) return *found;
        std::string names;
        for (const auto& [name, value] : values) names.append(names.empty() ? "one of " : ", ").append(name);
        refuse(names);
    }

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    [[nodiscard]] std::string name() const;

    lua_State* lua_;
    int index_;
    const char* field_;
};

/// A script's call of a function in the table. A std::runtime_error from that becomes a Lua error.
class Call {
public:
    /// What is left to do once there are no destructors to skip.
    enum class Next { give, raise, wait, call };

    Call(lua_State* thread, const Function& called) : lua(thread), machine(Machine::of(thread)), function(called) {}

    /// From 1. Ask for one that may be missing before any field of another, which would take its place on the stack.
    Argument operator[](int index) const { return {lua, index}; }
    /// The arguments from that one on.
    [[nodiscard]] std::vector<Data> data_from(int first) const;
    [[nodiscard]] Context& game() const { return machine.host.game(); }

    /// Each adds a result.
    void give(const Data& data);
    void give_handle(decltype(Handle::object) object);
    /// Of what is on top of the stack.
    void give_top() { ++results; }
    /// Pushes a handle.
    void push_handle(decltype(Handle::object) object) const;
    /// Has the script wait for the task, and then get its value.
    void wait_for(TaskOf<Data> task);

    lua_State* lua;
    Machine& machine;
    const Function& function;
    Next next = Next::give;
    int results = 0;
};

/// Makes the global tables, and the classes of handles. The lines must outlive the state.
void register_functions(lua_State* lua, std::span<const Function> functions);

/// The path, if it is among the assets. Throws if it leads out of their folder.
[[nodiscard]] Path among_assets(std::string_view file);

} // namespace gr::lua::detail
