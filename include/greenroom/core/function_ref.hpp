#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

namespace gr {

template <class Signature>
class FunctionRef;

/// A parameter that refers to a callable without copying it. It must not outlive the call.
template <class R, class... Args>
class FunctionRef<R(Args...)> {
public:
    /// Implicit, so that a lambda can be passed as it is. It is called as const, so it cannot be `mutable`.
    template <std::invocable<Args...> F>
    FunctionRef(const F& function)
        : function_(std::addressof(function)), call_([](const void* erased, Args... args) -> R {
              return (*static_cast<const F*>(erased))(std::forward<Args>(args)...);
          }) {}

    /// Calls the original, which must still exist.
    R operator()(Args... args) const { return call_(function_, std::forward<Args>(args)...); }

private:
    const void* function_;
    R (*call_)(const void*, Args...);
};

} // namespace gr
