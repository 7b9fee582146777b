#pragma once

#include <greenroom/flow/stack.hpp>

#include <utility>

namespace gr::flow {

/// While one of these exists, requests queue, and those made on the stack itself belong to its scene.
class Stack::Callback {
public:
    Callback(Stack& stack, SceneId scene) : stack_(stack), outer_(stack.caller_) {
        stack_.act_as(scene);
        ++stack_.depth_;
    }
    ~Callback() {
        --stack_.depth_;
        stack_.caller_ = outer_;
    }
    Callback(const Callback&) = delete;
    Callback& operator=(const Callback&) = delete;

private:
    Stack& stack_;
    Caller outer_;
};

} // namespace gr::flow
