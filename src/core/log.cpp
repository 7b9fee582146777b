#include <greenroom/core/log.hpp>

namespace gr {

void Log::write(Severity severity, const std::string& message) {
    if (severity == Severity::warning && !warned_.insert(message).second) return;
    if (sink_) sink_(severity, message);
}

} // namespace gr
