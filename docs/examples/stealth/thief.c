// The player crouches, pushes crates, and keeps loot in a bag.
#include "stealth.h"

#include <string.h>

#define STANDING 56.0f // Map units.
#define CROUCHED 32.0f
#define CREEP 80.0f // Map units a second.

extern const stoa_embedded_file game_pack[];

typedef struct loot {
    stoa_string name;
} loot;
STOA_COMPONENT(loot, STOA_FIELDS(STOA_FIELD(loot, name)));
STOA_TAG(pushable);

static void sneak(stoa_tick *tick) {
    const stoa_session *session = stoa_tick_context(tick);
    stoa_rules_context ctx = stoa_rules_context_of(tick, stoa_session_rules(session));
    for (stoa_query each =
             stoa_each(tick, thief, stoa_player, stoa_body, stoa_velocity, stoa_camera);
         stoa_next(&each);) {
        stoa_body_info self = stoa_body_info_of(&ctx, each.entity);
        if (!self.alive) continue;
        stoa_place head = stoa_place_raised(self.place, CROUCHED + 1);
        bool is_low = stoa_session_is_held(session, tick, stoa_row_read(&each, stoa_player)->slot,
                                           "crouch") ||
                      (self.height < STANDING &&
                       !stoa_has_room(&ctx, head, self.radius, STANDING - CROUCHED - 1));
        stoa_row_write(&each, stoa_body)->height = is_low ? CROUCHED : STANDING;
        float *eye = &stoa_row_write(&each, stoa_camera)->height;
        *eye = stoa_lerp(*eye, is_low ? 22 : 41, 1.0f / 3);

        stoa_vec3 *velocity = &stoa_row_write(&each, stoa_velocity)->linear;
        float speed = stoa_distance((stoa_vec2){0}, stoa_xy(*velocity));
        if (is_low && speed > CREEP)
            *velocity = stoa_with_z(stoa_with_length(stoa_xy(*velocity), CREEP), velocity->z);
        thief *signs = stoa_row_write(&each, thief);
        signs->noise = is_low ? 0 : speed;
        signs->light =
            stoa_luma(stoa_light_at(tick, ctx.rules->map, stoa_place_raised(self.place, *eye))) /
            (is_low ? 2 : 1);
    }
}

static void push(stoa_tick *tick) {
    size_t count;
    const stoa_bump *bumps = stoa_events(tick, stoa_bump, &count);
    for (const stoa_bump *bump = bumps; count--; bump++) {
        if (!stoa_read(tick, bump->entity, thief) || !stoa_read(tick, bump->other, pushable))
            continue;
        float yaw = stoa_read(tick, bump->entity, stoa_orientation)->yaw;
        stoa_add(tick, bump->other, stoa_velocity, stoa_direction_vector(yaw, 0, CREEP));
    }
}

static void pocket(stoa_tick *tick) {
    size_t count;
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) {
        thief *taker = stoa_write(tick, pickups[i].taker, thief);
        const loot *item = stoa_read(tick, pickups[i].item, loot);
        if (taker && item) stoa_list_append(tick, &taker->bag, item->name);
    }
}

static const char *has_loot(const stoa_action_call *call) {
    const char *wanted = stoa_string_text(((const loot *)call->args)->name);
    const thief *self = stoa_read(call->tick, call->self, thief);
    for (uint32_t i = 0; self && i < self->bag.count; i++)
        if (!strcmp(stoa_string_text(self->bag.items[i]), wanted)) return "yes";
    stoa_emit(call->tick, stoa_message, call->self, "You have not got what you came for.");
    return "no";
}

static void draw_bag(const stoa_hud_frame *frame) {
    const thief *self = stoa_read(frame->tick, frame->player, thief);
    if (!self || frame->at_title) return;
    stoa_ui screen = stoa_ui_pad(stoa_ui_begin(frame->list, 320, 200), 4, 10);
    float height = 20 + 10 * (float)self->bag.count;
    stoa_ui box = stoa_ui_panel(stoa_ui_align(screen, (stoa_vec2){1, 0}, 80, height), 4);
    stoa_ui top = stoa_ui_row(&box, 12);
    stoa_ui_label(stoa_ui_column(&top, 28), (stoa_ui_style){0}, "Light");
    stoa_ui_bar(stoa_ui_pad(top, 0, 4), self->light, STOA_UI_RED, STOA_UI_DIM);
    for (uint32_t i = 0; i < self->bag.count; i++)
        stoa_ui_text(stoa_ui_row(&box, 10), (stoa_ui_style){0},
                     stoa_string_text(self->bag.items[i]));
}

stoa_module thief_module(void) {
    static const stoa_system_desc systems[] = {
        {.name = "sneak",
         .run = sneak,
         .phase = STOA_PHASE_MOVE,
         .after = "ballistics",
         .before = "collision",
         .reads = {STOA_READS_BODIES, STOA_READS_LIGHT, STOA_TYPES(stoa_player)},
         .writes = {STOA_TYPES(thief, stoa_body, stoa_velocity, stoa_camera)}},
        {.name = "push",
         .run = push,
         .phase = STOA_PHASE_THINK,
         .reads = {STOA_TYPES(stoa_bump, thief, pushable, stoa_orientation)}},
        {.name = "pocket",
         .run = pocket,
         .phase = STOA_PHASE_CONSEQUENCES,
         .after = "pickups",
         .reads = {STOA_TYPES(stoa_pickup, loot)},
         .writes = {STOA_TYPES(thief)}},
        {0},
    };
    static const stoa_input_action buttons[] = {
        {.name = "crouch", .label = "Crouch", .keys = {"c"}}, {0}};
    static const stoa_action_def actions[] = {
        {.name = "has_loot", .run = has_loot, .args = stoa_type_of(loot), .required = 1}, {0}};
    static const stoa_hud_layer layers[] = {{.name = "draw_bag", .draw = draw_bag}, {0}};
    return (stoa_module){.name = "thief",
                         .systems = systems,
                         .carried = {STOA_TYPES(thief)},
                         .pack = game_pack,
                         .input_actions = buttons,
                         .actions = actions,
                         .hud_layers = layers};
}
