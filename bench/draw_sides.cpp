#include "draw_scene.hpp"

#include <greenroom/draw/atlas.hpp>
#include <greenroom/draw/canvas.hpp>
#include <greenroom/draw/typesetter.hpp>
#include <greenroom/platform/window.hpp>

#include <SDL3/SDL.h>
#include <SFML/Graphics.hpp>

#include <bit>
#include <cstring>
#include <deque>
#include <numbers>
#include <stdexcept>

namespace bench {
namespace {

template <class T>
T checked(gr::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(result).value();
}

class Greenroom final : public SceneSide {
public:
    Greenroom(const Scene& scene, gr::Backend backend, Calls calls)
        : SceneSide(scene),
          calls_(calls),
          window_(checked(gr::Window::open({.logical_size = scene.logical_size,
                                            .size = scene.window_size,
                                            .display = {.vsync = false},
                                            .backend = backend}))) {
        gr::Atlas atlas; // as loading each from its file does
        std::vector<gr::Image> sheets;
        sheets.reserve(scene.sheets.size());
        for (const gr::Bitmap& sheet : scene.sheets) sheets.push_back(atlas.add(sheet));
        for (const auto& [sheet, area] : scene.parts) images_.push_back(sheets[sheet].part(area));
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
        gr::Canvas canvas(frame_, {scene().logical_size, window_.picture_size()}, typesetter_);
        if (calls_ == Calls::one) {
            canvas.sprites(images_, sprites());
        } else if (scene().style == Scene::Style::corner) {
            for (const gr::SpriteInstance& sprite : sprites()) canvas.sprite(images_[sprite.image], sprite.at);
        } else {
            for (const auto& [at, tint, scale, degrees, image] : sprites())
                canvas.sprite(images_[image], at, {gr::anchor::centre, {scale, scale}, degrees, tint});
        }
        if (!scene().hud) return;
        canvas.fill(Scene::hud_panel, {0, 0, 0, Scene::hud_alpha});
        canvas.text(score(), Scene::hud_text_at, {.size = Scene::hud_text_size});
    }

    Calls calls_;
    gr::Window window_;
    std::vector<gr::Image> images_;
    gr::Typesetter typesetter_;
    gr::Frame frame_;
};

class Sdl final : public SceneSide {
public:
    explicit Sdl(const Scene& scene) : SceneSide(scene) {
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        window_ = SDL_CreateWindow("SDL", scene.window_size.x, scene.window_size.y, 0);
        renderer_ = SDL_CreateRenderer(window_, "opengl");
        if (renderer_ == nullptr) throw std::runtime_error(SDL_GetError());
        SDL_SetDefaultTextureScaleMode(renderer_, SDL_SCALEMODE_NEAREST);

        std::vector<SDL_Texture*> sheets;
        for (gr::Bitmap texels : scene.sheets) {
            SDL_Surface* const surface = SDL_CreateSurfaceFrom(texels.size.x, texels.size.y, SDL_PIXELFORMAT_RGBA32,
                                                               texels.pixels.data(), texels.size.x * 4);
            sheets.push_back(SDL_CreateTextureFromSurface(renderer_, surface));
            SDL_DestroySurface(surface);
        }
        for (const auto& [sheet, area] : scene.parts)
            parts_.emplace_back(sheets[sheet], std::bit_cast<SDL_FRect>(gr::Rect(area)));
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
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        for (const gr::SpriteInstance& sprite : sprites()) {
            const auto& [sheet, from] = parts_[sprite.image];
            const SDL_FRect to{sprite.at.x, sprite.at.y, from.w, from.h};
            SDL_RenderTexture(renderer_, sheet, &from, &to);
        }
    }

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    std::vector<std::pair<SDL_Texture*, SDL_FRect>> parts_;
};

class Sfml final : public SceneSide {
public:
    Sfml(const Scene& scene, Calls calls)
        : SceneSide(scene),
          calls_(calls),
          window_(sf::VideoMode(scene.window_size.x, scene.window_size.y), "SFML", sf::Style::None) {
        window_.setVerticalSyncEnabled(false);
        for (const gr::Bitmap& bitmap : scene.sheets) {
            sheets_.emplace_back().create(bitmap.size.x, bitmap.size.y);
            sheets_.back().update(&bitmap.pixels[0].r);
        }
        for (const auto& [sheet, area] : scene.parts) {
            stamps_.emplace_back(sheets_[sheet], sf::IntRect(area.x, area.y, area.width, area.height));
            sources_.emplace_back(area);
        }
        if (scaled()) world_.create(scene.logical_size.x, scene.logical_size.y);
        if (scene.hud) gr::require(font_.loadFromFile(FONT_FILE), "SFML cannot read the font");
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
        gr::Bitmap bitmap(scene().window_size);
        std::memcpy(&bitmap.pixels[0].r, image.getPixelsPtr(), bitmap.pixels.size() * sizeof(gr::Color));
        return bitmap;
    }

private:
    [[nodiscard]] bool scaled() const { return scene().logical_size != scene().window_size; }

    void draw() {
        sf::RenderTarget& target = scaled() ? static_cast<sf::RenderTarget&>(world_) : window_;
        target.clear();
        if (calls_ == Calls::one) {
            fill_vertices();
            target.draw(vertices_, &sheets_.front());
        } else {
            for (const gr::SpriteInstance& sprite : sprites()) {
                stamps_[sprite.image].setPosition(sprite.at.x, sprite.at.y);
                target.draw(stamps_[sprite.image]);
            }
        }
        if (scene().hud) {
            panel_.setPosition(Scene::hud_panel.x, Scene::hud_panel.y);
            panel_.setFillColor({0, 0, 0, Scene::hud_alpha});
            target.draw(panel_);
        }
        if (!scaled()) return;
        world_.display();
        const float scale = gr::Vec2(scene().window_size).x / gr::Vec2(scene().logical_size).x;
        window_.draw(sf::Sprite(world_.getTexture()),
                     {sf::BlendNone, sf::Transform().scale(scale, scale), nullptr, nullptr});
        if (!scene().hud) return;
        text_.setString(score());
        text_.setCharacterSize(static_cast<unsigned>(Scene::hud_text_size * scale));
        text_.setPosition(Scene::hud_text_at.x * scale, Scene::hud_text_at.y * scale);
        window_.draw(text_);
    }

    void fill_vertices() {
        vertices_.resize(4 * sprites().size());
        sf::Vertex* corner = &vertices_[0];
        const Scene::Style style = scene().style;
        for (const auto& [at, tint, scale, degrees, image] : sprites()) {
            const gr::Rect from = sources_[image];
            const gr::Vec2 centre = style == Scene::Style::corner ? at + from.size() / 2 : at;
            gr::Vec2 across{from.width / 2, 0};
            gr::Vec2 down{0, from.height / 2};
            if (style == Scene::Style::turning) {
                const float radians = degrees * std::numbers::pi_v<float> / 180;
                const gr::Vec2 way = gr::Vec2{std::cos(radians), std::sin(radians)} * scale;
                across = way * across.x;
                down = gr::Vec2{-way.y, way.x} * down.y;
            }
            // Field by field, since the constructors of sf::Vertex and sf::Color are not inline.
            const auto put = [&, color = std::bit_cast<sf::Color>(tint)](gr::Vec2 point, float u, float v) {
                corner->position = {point.x, point.y};
                corner->color = color;
                corner++->texCoords = {u, v};
            };
            put(centre - across - down, from.x, from.y);
            put(centre + across - down, from.right(), from.y);
            put(centre + across + down, from.right(), from.bottom());
            put(centre - across + down, from.x, from.bottom());
        }
    }

    Calls calls_;
    sf::RenderWindow window_;
    sf::RenderTexture world_;
    std::deque<sf::Texture> sheets_;
    std::vector<sf::Sprite> stamps_;
    std::vector<gr::Rect> sources_;
    sf::VertexArray vertices_{sf::Quads};
    sf::RectangleShape panel_{{Scene::hud_panel.width, Scene::hud_panel.height}};
    sf::Font font_;
    sf::Text text_{"", font_};
};

} // namespace

std::unique_ptr<SceneSide> greenroom_side(const Scene& scene, gr::Backend backend, Calls calls) {
    return std::make_unique<Greenroom>(scene, backend, calls);
}
std::unique_ptr<SceneSide> sdl_side(const Scene& scene) { return std::make_unique<Sdl>(scene); }
std::unique_ptr<SceneSide> sfml_side(const Scene& scene, Calls calls) { return std::make_unique<Sfml>(scene, calls); }

} // namespace bench
