#include <stoa/clock.h>
#include <stoa/doom.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const stoa_embedded_file toy_pack[];

typedef struct spring {
    uint32_t turns;
    bool was_wound;
} spring;
STOA_COMPONENT(spring, .replicate = true,
               STOA_FIELDS(STOA_FIELD(spring, turns), STOA_FIELD(spring, was_wound)));

typedef struct shelf {
    uint32_t level; // From 1.
} shelf;
STOA_SINGLETON(shelf, .replicate = true, STOA_FIELDS(STOA_FIELD(shelf, level)));

typedef struct keepsake {
    uint32_t pose;
    STOA_LIST(uint32_t) toys;
    stoa_string motto;
} keepsake;
STOA_COMPONENT(keepsake, STOA_FIELDS(STOA_FIELD(keepsake, pose, .asset = "pose"),
                                     STOA_LIST_FIELD(keepsake, toys, .asset = "actor"),
                                     STOA_FIELD(keepsake, motto)));

typedef struct paint {
    uint32_t coats;
} paint;
STOA_COMPONENT(paint, .defaults = &(const paint){.coats = 2},
               STOA_FIELDS(STOA_FIELD(paint, coats)));

// As an earlier version of the game had it.
typedef struct old_keepsake {
    uint32_t pose, price;
} old_keepsake;
STOA_COMPONENT(old_keepsake, .name = "keepsake",
               STOA_FIELDS(STOA_FIELD(old_keepsake, pose, .asset = "pose"),
                           STOA_FIELD(old_keepsake, price)));

// The player starts with a copy of any that lies in the level.
static void hand_out_keepsake(stoa_world *world) {
    const stoa_type *type = stoa_world_find_type(world, "keepsake");
    size_t count;
    const void *found = stoa_scope_read_all(stoa_scope_of(world), type, &count);
    if (!count) return;
    keepsake copy;
    memcpy(&copy, found, type->size);
    stoa_scope_add(stoa_scope_of(world), stoa_find_player(world, 0), type, &copy);
}

static bool set_up_level(stoa_session *game, stoa_error *err) {
    (void)err;
    stoa_write_singleton(stoa_session_world(game), shelf)->level = 1;
    hand_out_keepsake(stoa_session_world(game));
    return true;
}

static bool carry(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err) {
    (void)err;
    stoa_write_singleton(stoa_session_world(to), shelf)->level =
        stoa_read_singleton(stoa_session_world(from), shelf)->level + !is_restart;
    return true;
}

static void wind(stoa_tick *tick) {
    const stoa_session *game = stoa_tick_context(tick);
    for (stoa_query each = stoa_each(tick, spring, stoa_player); stoa_next(&each);) {
        spring *coil = stoa_row_write(&each, spring);
        coil->was_wound |=
            stoa_session_is_held(game, tick, stoa_row_read(&each, stoa_player)->slot, "wind");
        coil->turns += !strcmp(stoa_session_scenario(game)->variant, "clockwork");
    }
}

typedef struct crank_args {
    uint32_t turns, until;
} crank_args;
STOA_STRUCT(crank_args, .defaults = &(const crank_args){.until = 1000},
            STOA_FIELDS(STOA_FIELD(crank_args, turns, .range = {1, 500}),
                        STOA_FIELD(crank_args, until)));

static const char *crank(const stoa_action_call *call) {
    const crank_args *args = call->args;
    spring *coil = stoa_write(call->tick, call->self, spring);
    if (coil) coil->turns += args->turns;
    return coil && coil->turns >= args->until ? "tight" : NULL;
}

static bool tell_map(stoa_play *play, const stoa_words *words, stoa_error *err) {
    (void)words, (void)err;
    const stoa_session *game = stoa_play_session(play);
    stoa_console_print(stoa_session_console(game), "You are in %s", stoa_session_map(game)->name);
    return true;
}

static bool set_turns(stoa_session *game, stoa_entity player, const stoa_words *words,
                      stoa_error *err) {
    spring *coil = stoa_write(stoa_session_world(game), player, spring);
    if (!coil) return stoa_fail(err, STOA_ERR_NOT_FOUND, "you have no spring");
    coil->turns = (uint32_t)strtoul(words->word[1], NULL, 10);
    return true;
}

static void draw(const stoa_hud_frame *frame) {
    const spring *coil = stoa_read(frame->tick, frame->player, spring);
    if (coil && frame->caption)
        stoa_print((stoa_printer){.text = frame->caption, .size = frame->caption_size},
                   "Spring %u %s, volume %d, shelf %u\n", coil->turns,
                   coil->was_wound ? "wound" : "slack",
                   stoa_play_setting(frame->play, "toy.volume"),
                   stoa_read_singleton(frame->tick, shelf)->level);
}

static void toy_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    stoa_menu_set_title(menu, "Toy box", stoa_play_key_of(stoa_menu_play(menu), "wind").text);
}

static void open_page(stoa_menu *menu, uint32_t unused) {
    stoa_menu_push(menu, toy_page, unused);
}

static void add_items(stoa_play *play, stoa_menu *menu) {
    (void)play;
    stoa_menu_add(menu, &(stoa_menu_item){.label = "Toys", .shortcut = 'y', .choose = open_page});
}

static bool choose(const stoa_app *app, stoa_scenario *start, stoa_error *err) {
    (void)err;
    if (stoa_app_option(app, "clockwork"))
        snprintf(start->variant, sizeof start->variant, "clockwork");
    return true;
}

static bool greet(const stoa_app *app, const char *greeting, stoa_error *err) {
    stoa_scenario start = stoa_app_scenario(app);
    stoa_session *game = stoa_session_open(app, &start, err);
    if (!game) return false;
    printf("%s, %s\n", greeting, stoa_session_map(game)->name);
    stoa_session_close(game);
    return true;
}

static void *make_bot(stoa_session *game, uint32_t slot, stoa_error *err) {
    (void)slot, (void)err;
    return game;
}

static stoa_input play_bot(void *bot, const stoa_world *world) {
    (void)bot;
    return (stoa_input){.command = "turns 42", .pressed = stoa_world_tick(world) % 35 == 0};
}

static void destroy_bot(void *bot) {
    (void)bot;
}

static const stoa_bot_desc bot = {.create = make_bot, .play = play_bot, .destroy = destroy_bot};

static void nap(stoa_tick *tick) {
    (void)tick;
    stoa_clock_sleep(STOA_MILLISECOND);
}

// What it keeps outside the world makes each run differ from the last.
static void cheat(stoa_tick *tick) {
    static uint32_t calls;
    stoa_write_singleton(tick, shelf)->level = ++calls;
}

static void interrupt(stoa_tick *tick) {
    stoa_tick_stop(tick);
}

static void tell_frame(const stoa_hud_frame *frame) {
    stoa_vec2 size = stoa_draw_list_size(frame->list);
    fprintf(stderr, "%d:%gx%g ", (int)stoa_world_tick(stoa_tick_current(frame->tick)), size.x,
            size.y);
}

int main(int argc, char **argv) {
    const char *action = getenv("TOY_ACTION"), *after = getenv("TOY_AFTER");
    stoa_module toy = {
        .name = "toy",
        .types = {STOA_TYPES(shelf)},
        .set_up_level = set_up_level,
        .carry = carry,
        .carried = {getenv("TOY_CARRIES_PARENT") ? stoa_type_of(stoa_parent) : stoa_type_of(spring),
                    getenv("TOY_IS_OLD") ? stoa_type_of(old_keepsake) : stoa_type_of(keepsake)},
        .systems = (const stoa_system_desc[]){{.name = "wind",
                                               .run = wind,
                                               .phase = STOA_PHASE_MOVE,
                                               .before = "collision",
                                               .after = after,
                                               .reads = {STOA_TYPES(stoa_player)},
                                               .writes = {STOA_TYPES(spring)}},
                                              {0}},
        .pack = toy_pack,
        .input_actions =
            (const stoa_input_action[]){
                {.name = action ? action : "wind", .label = "Wind up", .keys = {"c"}}, {0}},
        .settings =
            (const stoa_setting[]){{.name = "volume", .label = "Ticking", .high = 9, .initial = 4},
                                   {0}},
        .console_commands =
            (const stoa_module_command[]){
                {.name = "turns", .least = 1, .most = 1, .change_world = set_turns},
                {.name = "where", .run = tell_map},
                {0}},
        .hud_layers = (const stoa_hud_layer[]){{.name = "draw_spring", .draw = draw}, {0}},
        .play.add_menu_items = add_items,
        .cli_commands = (const stoa_cli_command[]){{.name = "greet",
                                                    .operand = "WORD",
                                                    .help = "Greet the level",
                                                    .takes_game_options = true,
                                                    .run = greet},
                                                   {0}},
        .cli_options =
            (const stoa_cli_option[]){{.name = "clockwork", .help = "Springs wind themselves"},
                                      {0}},
        .choose_game = choose,
        .bot = getenv("TOY_HAS_BOT") ? &bot : NULL,
        .actions = (const stoa_action_def[]){{.name = "crank",
                                              .run = crank,
                                              .args = stoa_type_of(crank_args),
                                              .required = 1,
                                              .results = {"tight"}},
                                             {0}},
        .player_components = {STOA_TYPES(spring, paint)},
    };
    const stoa_input_action earlier[] = {{.name = getenv("TOY_FIRST_ACTION"), .label = "First"},
                                         {0}};
    const stoa_system_desc odd_systems[] = {
        {.name = getenv("TOY_SLOW_SYSTEM"),
         .run = getenv("TOY_CHEATS") ? cheat : nap,
         .writes = {STOA_TYPES(shelf)}},
        {.name = "follower", .run = nap, .reads = {STOA_TYPES(shelf)}},
        {.name = "interrupter", .run = interrupt, .presentation = true},
        {0}};
    const stoa_hud_layer odd_layers[] = {{.name = getenv("TOY_TELLING_LAYER"), .draw = tell_frame},
                                         {0}};
    stoa_module extra = {.name = "extra",
                         .input_actions = earlier,
                         .systems = odd_systems->name ? odd_systems : NULL,
                         .hud_layers = odd_layers};
    if (getenv("TOY_WALKS")) extra.types[0] = stoa_type_of(stoa_path_follower);
    stoa_app_desc app = {
        .name = "toy", .version = "9", .modules = {stoa_doom_module(), extra, toy}};
    return stoa_app_main(argc, argv, &app);
}
