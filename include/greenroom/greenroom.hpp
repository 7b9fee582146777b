// What every game needs. Maps, worlds, state machines and play tests have headers of their own.
#pragma once

#include <greenroom/draw/animation.hpp>
#include <greenroom/game/menu_scene.hpp>
#include <greenroom/game/scene.hpp>
#include <greenroom/game/screens/controls.hpp>
#include <greenroom/game/screens/dialogue.hpp>
#include <greenroom/game/screens/save_slots.hpp>
#include <greenroom/game/screens/settings.hpp>
#include <greenroom/game/screens/splash.hpp>
#include <greenroom/game/transitions.hpp>
#include <greenroom/platform/run.hpp>
