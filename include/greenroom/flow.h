/* Greenroom's scene stack for C, and for any language that can call C. Link with libgreenroom_flow. */
#ifndef GREENROOM_FLOW_H
#define GREENROOM_FLOW_H

#ifdef __cplusplus
extern "C" {
#endif

/** A stack of scenes, with its step. Use it from one thread at a time. */
typedef struct gr_stack gr_stack;

/** Flags of a scene: the one below it is drawn, and keeps running. Both chain downward. */
enum { GR_DRAW_BELOW = 1, GR_RUN_BELOW = 2 };

/** What a function returns when it fails. */
enum {
    GR_E_ARG = -1,       /**< a null pointer, a negative or non-finite time, or a cap below 1 */
    GR_E_EMPTY = -2,     /**< pop or replace on an empty stack */
    GR_E_LOAD = -3,      /**< the scene's load failed, or memory ran out */
    GR_E_NOT_FOUND = -4, /**< pop_to names no scene on the stack */
    GR_E_DEPTH = -5,     /**< more than 256 scenes */
    GR_E_LOOP = -6,      /**< more than 1,000 changes in one chain of requests */
    GR_E_BUSY = -7       /**< frame or dispatch from a callback, or a request from draw */
};

/** A scene, as callbacks. The stack copies this, and the name too. Every callback may be null. */
typedef struct gr_scene {
    const char* name; /**< What gr_stack_pop_to looks for. It may be null. */
    void* user;       /**< Yours: the stack only passes it to the callbacks. */
    unsigned flags;   /**< GR_DRAW_BELOW, GR_RUN_BELOW, both or 0. */
    /** Runs before anything else is touched. Non-zero fails the request. */
    int (*load)(gr_stack*, void* user);
    /** It has gone on the stack. */
    void (*enter)(gr_stack*, void* user);
    /** It stays on the stack but stops running, as when it is covered. */
    void (*pause)(gr_stack*, void* user);
    /** It runs again after a pause. */
    void (*resume)(gr_stack*, void* user);
    /** It is about to go off the stack. A request made here lapses. */
    void (*leave)(gr_stack*, void* user);
    /** Its result is that of gr_stack_dispatch. */
    int (*event)(gr_stack*, void* user, const void* event);
    /** One tick of this length, for each running scene from the bottom up. */
    void (*update)(gr_stack*, void* user, double seconds);
    /** alpha is how far the frame is between the last two ticks; 1 for a scene that is paused. */
    void (*draw)(gr_stack*, void* user, double alpha);
    /** Called once for every scene that was handed over, even if its request lapsed or was refused. */
    void (*release)(void* user);
    /** A queued request of this scene's failed. */
    void (*failed)(gr_stack*, void* user, int error);
} gr_scene;

/** A stack with a fixed step of 1/60 s, or null if memory ran out. */
gr_stack* gr_stack_create(void);
/** Calls leave and release from the top down. From a callback, it does so once the outermost call returns. */
void gr_stack_destroy(gr_stack* stack);

/** @name Requests
 * They return 0 when done or queued, else an error. From a callback they queue, and belong to its scene: they
 * lapse if it has left by their turn, and pop and replace act on it. From outside they take effect at once. */
/**@{*/
/** Puts the scene on top. The one that it covers pauses, unless the flags have GR_RUN_BELOW. */
int gr_stack_push(gr_stack* stack, const gr_scene* scene);
/** Once the scene has loaded, removes what gr_stack_pop would, and puts the scene there. */
int gr_stack_replace(gr_stack* stack, const gr_scene* scene);
/** Once the scene has loaded, all others leave from the top down, and it enters. */
int gr_stack_set(gr_stack* stack, const gr_scene* scene);
/** Removes the scene that asks, and those above it. From outside, it removes the top one. */
int gr_stack_pop(gr_stack* stack);
/** Removes the scenes above the highest one with that name. */
int gr_stack_pop_to(gr_stack* stack, const char* name);
/**@}*/

/** A scene counts from its enter through its leave. */
int gr_stack_count(const gr_stack* stack);
/** The top scene, or null. The pointer lasts until that scene is released. */
const gr_scene* gr_stack_current(const gr_stack* stack);

/** Gives the event to the top scene. */
int gr_stack_dispatch(gr_stack* stack, const void* event);

/** With 0 seconds the step is variable: a frame is one tick, with alpha 1. */
int gr_stack_set_step(gr_stack* stack, double seconds, int most_per_frame);
/** Either pointer may be null. */
void gr_stack_get_step(const gr_stack* stack, double* seconds, int* most_per_frame);
/** Runs the ticks that are due, then draws once. */
int gr_stack_frame(gr_stack* stack, double elapsed_seconds);

#ifdef __cplusplus
}
#endif

#endif
