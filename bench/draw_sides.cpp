#include "draw_scene.hpp"

#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/window.hpp>

#include <SDL3/SDL.h>
#include <SFML/Graphics.hpp>

#include <cstring>
#include <stdexcept>

namespace bench {
namespace {

template <class T>
T checked(gr::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(result).value();
}

class Greenroom final : public Side {
public:
    Greenroom(const Scene& scene, gr::Backend backend)
        : scene_(&scene),
          window_(checked(gr::Window::open({.logical_size = scene.logical_size,
                                            .size = scene.window_size,
                                            .display = {.vsync = false},
                                            .backend = backend}))) {
        const gr::Image sheet = gr::Atlas().add(scene.sheet);
        for (const gr::Recti part : scene.parts) images_.push_back(sheet.part(part));
    }

    void show() override {
        draw();
        checked(window_.show(frame_));
    }

    gr::Bitmap picture() override {
        draw();
        return checked(window_.renderer().capture(frame_));
    }

private:
    void draw() {
        gr::Canvas canvas(frame_, {scene_->logical_size, window_.picture_size()}, typesetter_);
        for (const auto& [at, part] : scene_->sprites) canvas.sprite(images_[part], at);
    }

    const Scene* scene_;
    gr::Window window_;
    std::vector<gr::Image> images_;
    gr::Typesetter typesetter_;
    gr::Frame frame_;
};

class Sdl final : public Side {
public:
    Sdl(const Scene& scene, const std::string& driver) : scene_(&scene) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); // the software driver's quickest setting
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        window_ = SDL_CreateWindow("SDL", scene.window_size.x, scene.window_size.y, 0);
        renderer_ = SDL_CreateRenderer(window_, driver.c_str());
        if (renderer_ == nullptr) throw std::runtime_error(SDL_GetError());
        SDL_SetDefaultTextureScaleMode(renderer_, SDL_SCALEMODE_NEAREST);

        gr::Bitmap texels = scene.sheet;
        SDL_Surface* const surface = SDL_CreateSurfaceFrom(texels.size.x, texels.size.y, SDL_PIXELFORMAT_RGBA32,
                                                           texels.pixels.data(), texels.size.x * 4);
        sheet_ = SDL_CreateTextureFromSurface(renderer_, surface);
        SDL_DestroySurface(surface);
        for (const gr::Recti part : scene.parts) parts_.push_back(std::bit_cast<SDL_FRect>(gr::Rect(part)));
        if (scene.logical_size == scene.window_size) return;
        world_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET, scene.logical_size.x,
                                   scene.logical_size.y);
        SDL_SetTextureBlendMode(world_, SDL_BLENDMODE_NONE);
    }
    ~Sdl() override {
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    void show() override {
        draw();
        SDL_RenderPresent(renderer_);
    }

    gr::Bitmap picture() override {
        draw();
        SDL_Surface* const surface = SDL_RenderReadPixels(renderer_, nullptr);
        if (surface == nullptr) throw std::runtime_error(SDL_GetError());
        gr::Bitmap bitmap({surface->w, surface->h});
        SDL_ConvertPixels(surface->w, surface->h, surface->format, surface->pixels, surface->pitch,
                          SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(), surface->w * 4);
        SDL_DestroySurface(surface);
        return bitmap;
    }

private:
    void draw() {
        SDL_SetRenderTarget(renderer_, world_);
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        for (const auto& [at, part] : scene_->sprites) {
            const SDL_FRect to{at.x, at.y, parts_[part].w, parts_[part].h};
            SDL_RenderTexture(renderer_, sheet_, &parts_[part], &to);
        }
        if (world_ == nullptr) return;
        SDL_SetRenderTarget(renderer_, nullptr);
        SDL_RenderTexture(renderer_, world_, nullptr, nullptr);
    }

    const Scene* scene_;
    SDL_Window* window_;
    SDL_Renderer* renderer_;
    SDL_Texture* sheet_;
    SDL_Texture* world_ = nullptr;
    std::vector<SDL_FRect> parts_;
};

class Sfml final : public Side {
public:
    explicit Sfml(const Scene& scene)
        : scene_(&scene), window_(sf::VideoMode(scene.window_size.x, scene.window_size.y), "SFML", sf::Style::None) {
        window_.setVerticalSyncEnabled(false);
        sheet_.create(scene.sheet.size.x, scene.sheet.size.y);
        sheet_.update(&scene.sheet.pixels[0].r);
        for (const gr::Recti part : scene.parts)
            sprites_.emplace_back(sheet_, sf::IntRect(part.x, part.y, part.width, part.height));
        if (scaled()) world_.create(scene.logical_size.x, scene.logical_size.y);
    }

    void show() override {
        draw();
        window_.display();
    }

    gr::Bitmap picture() override {
        draw();
        sf::Texture copy;
        copy.create(window_.getSize().x, window_.getSize().y);
        copy.update(window_);
        const sf::Image image = copy.copyToImage();
        gr::Bitmap bitmap(scene_->window_size);
        std::memcpy(&bitmap.pixels[0].r, image.getPixelsPtr(), bitmap.pixels.size() * sizeof(gr::Color));
        return bitmap;
    }

private:
    [[nodiscard]] bool scaled() const { return scene_->logical_size != scene_->window_size; }

    void draw() {
        sf::RenderTarget& target = scaled() ? static_cast<sf::RenderTarget&>(world_) : window_;
        target.clear();
        for (const auto& [at, part] : scene_->sprites) {
            sprites_[part].setPosition(at.x, at.y);
            target.draw(sprites_[part]);
        }
        if (!scaled()) return;
        world_.display();
        const gr::Vec2 scale = gr::Vec2(scene_->window_size) / gr::Vec2(scene_->logical_size);
        window_.draw(sf::Sprite(world_.getTexture()),
                     {sf::BlendNone, sf::Transform().scale(scale.x, scale.y), nullptr, nullptr});
    }

    const Scene* scene_;
    sf::RenderWindow window_;
    sf::RenderTexture world_;
    sf::Texture sheet_;
    std::vector<sf::Sprite> sprites_;
};

} // namespace

std::unique_ptr<Side> greenroom_side(const Scene& scene, gr::Backend backend) {
    return std::make_unique<Greenroom>(scene, backend);
}
std::unique_ptr<Side> sdl_side(const Scene& scene, const std::string& driver) {
    return std::make_unique<Sdl>(scene, driver);
}
std::unique_ptr<Side> sfml_side(const Scene& scene) { return std::make_unique<Sfml>(scene); }

} // namespace bench
