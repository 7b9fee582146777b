#pragma once

#include "chart.hpp"
#include "subject.hpp"

namespace gr::playtest {

/// The faults found so far, each with the least play that shows it.
class Findings {
public:
    /// Whether the game, after a whole trail, has the fault.
    using Shows = std::function<bool(const Sighting&)>;

    Findings(const Expedition& expedition, Subject& subject)
        : expedition_(&expedition), subject_(&subject), log_(expedition.log) {}

    [[nodiscard]] bool knows(const Fault& fault, const std::string& scene) const;
    /// Shrinks the trail and writes its files, unless the fault is known or does not come again. By default it shows
    /// where the game reports it. This uses the subject, whose run is then lost.
    void add(const Fault& fault, const std::string& scene, const Trail& trail, Shows shows = {});

    [[nodiscard]] std::size_t size() const { return findings_.size(); }
    [[nodiscard]] bool has(Fault::Kind kind) const;
    /// The text of report.json.
    [[nodiscard]] std::string report(const Chart& chart, std::uint64_t ticks) const;

private:
    struct Finding {
        Fault fault;
        std::string scene;
        Trail trail;
        /// Of its files.
        std::string stem;
        /// It has one unless the game died.
        bool has_picture = false;
    };

    [[nodiscard]] Trail shrunk(Trail trail, const Shows& shows);
    /// Records the finding, and says whether it still shows.
    bool write(Finding& finding, const Shows& shows);

    const Expedition* expedition_;
    Subject* subject_;
    Log log_;
    std::vector<Finding> findings_;
    std::set<std::string> known_;
};

} // namespace gr::playtest
