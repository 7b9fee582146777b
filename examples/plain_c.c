/* The stack from plain C: a level that is paused for a while, at 144 frames a second. */
#include <greenroom/flow.h>

#include <stdio.h>

typedef struct {
    int ticks;
} Level;

static int pause_event(gr_stack* stack, void* user, const void* key) {
    (void)user;
    return *(const char*)key == 'p' ? gr_stack_pop(stack) : 0;
}

static int level_event(gr_stack* stack, void* user, const void* key) {
    (void)user;
    const gr_scene menu = {.name = "Pause", .flags = GR_DRAW_BELOW, .event = pause_event};
    return *(const char*)key == 'p' ? gr_stack_push(stack, &menu) : 0;
}

static void level_update(gr_stack* stack, void* user, double seconds) {
    (void)stack, (void)seconds;
    ++((Level*)user)->ticks;
}

static void level_release(void* user) { printf("The level ran for %d ticks.\n", ((Level*)user)->ticks); }

static void run_for_a_second(gr_stack* stack) {
    for (int frame = 0; frame < 144; ++frame) gr_stack_frame(stack, 1.0 / 144);
    printf("On top: %s\n", gr_stack_current(stack)->name);
}

int main(void) {
    Level level = {0};
    gr_stack* stack = gr_stack_create();
    const gr_scene scene = {
        .name = "Level", .user = &level, .event = level_event, .update = level_update, .release = level_release};
    if (gr_stack_push(stack, &scene) != 0) return 1;

    run_for_a_second(stack);
    gr_stack_dispatch(stack, "p");
    run_for_a_second(stack);
    gr_stack_dispatch(stack, "p");
    run_for_a_second(stack);
    gr_stack_destroy(stack);
    return 0;
}
