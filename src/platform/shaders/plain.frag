#version 450
#extension GL_GOOGLE_include_directive : require
// For all that has no shader of the game's.

#define GR_PLAIN
#include "greenroom/draw/shader.glsl"
