#pragma once

#include "progress.hpp"
#include "words.hpp"

#include <greenroom/greenroom.hpp>

#include <memory>

class Play;
struct Stage;

/// The scene in which a map is played.
class Level : public gr::Scene {
public:
    enum class Autosave { no, yes };

    Level(gr::Context& game, Progress from, Autosave autosave = Autosave::no);
    ~Level() override;

    /// Where the hero is now; or, once all is lost, the level's start.
    [[nodiscard]] Progress progress() const;
    void save() const;
    /// The hero is dying or dead.
    [[nodiscard]] bool lost() const;

private:
    gr::Result<> prepare() override;
    void enter() override;
    void reloaded() override;
    bool handle(const gr::InputEvent& event) override;
    void update(const gr::Tick& tick) override;
    void draw(gr::Canvas& canvas) const override;

    /// Builds the world, in place of any that there was.
    gr::Result<> begin_at(const Progress& progress);

    Progress start_;
    Autosave autosave_;
    gr::Asset<Stage> stage_;
    gr::Asset<gr::Image> items_;
    gr::Asset<gr::Image> puff_;
    gr::Asset<gr::Shader> lens_;
    StoryBox story_;
    std::unique_ptr<Play> play_;
    std::vector<gr::Image> icons_;
    int ticks_ = 0;
    /// 1 at the moment of a wound, and back to 0 soon after.
    float hurt_ = 0;
};
