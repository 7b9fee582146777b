#pragma once

#include <greenroom/fsm/detail/meta.hpp>

#include <array>
#include <variant>
#include <vector>

namespace gr::fsm::detail {

/// The events that actions have sent, oldest first. The first few need no allocation.
template <class Events>
class Queue;

/// A chart whose actions send nothing pays nothing.
template <>
class Queue<List<>> {};

template <class... Events>
class Queue<List<Events...>> {
public:
    using Any = std::variant<None, Events...>;

    template <class Event>
    void push(const Event& event) {
        if (pushed_ >= near_.size()) far_.emplace_back();
        slot(pushed_++).template emplace<List<None, Events...>::template index_of<Event>>(event);
    }

    [[nodiscard]] bool empty() const { return popped_ == pushed_; }

    Any pop() {
        Any event = std::move(slot(popped_++));
        if (empty()) {
            pushed_ = popped_ = 0;
            far_.clear();
        }
        return event;
    }

private:
    Any& slot(std::size_t index) { return index < near_.size() ? near_[index] : far_[index - near_.size()]; }

    std::array<Any, 8> near_;
    std::vector<Any> far_;
    std::size_t pushed_ = 0;
    std::size_t popped_ = 0;
};

} // namespace gr::fsm::detail
