// Drawing a HUD layer, in units of which the screen has at least 320 by 200.
#include "api/api.h"

#include <math.h>

enum {
    PAGE_WIDTH = 320,
    PAGE_HEIGHT = 200,
    DRAW_COST = 5000, // Instructions, with one more for each square unit times the next.
    AREA_COST = 16,
    LONGEST_LABEL = 500, // Bytes.
};

static stoa_ui screen_of(lua_State *lua) {
    const stoa_script_frame *frame = interpreter_of(lua)->call.frame;
    if (!frame) stoa__raise(lua, "only a stoa.hud layer can draw");
    return stoa_ui_begin(frame->list, PAGE_WIDTH, PAGE_HEIGHT);
}

static bool is_caption(lua_State *lua) {
    return interpreter_of(lua)->call.frame->caption.text;
}

static float check_figure(lua_State *lua, int index) {
    luaL_checknumber(lua, index);
    return fminf(fmaxf(stoa__check_length(lua, index, 0), -4096), 4096);
}

// X Y WIDTH HEIGHT
static stoa_ui check_box(lua_State *lua) {
    stoa_ui screen = screen_of(lua);
    float sides[4];
    for (int i = 0; i < 4; i++) sides[i] = check_figure(lua, i + 1);
    float width = fmaxf(sides[2], 0), height = fmaxf(sides[3], 0);
    stoa__charge(lua, DRAW_COST + AREA_COST * (uint64_t)(fminf(width, 2 * PAGE_WIDTH) *
                                                         fminf(height, PAGE_HEIGHT)));
    return stoa_ui_at(screen, sides[0], sides[1], width, height);
}

static uint32_t channel(double share) {
    return (uint32_t)(fmin(fmax(share, 0), 1) * 255 + 0.5);
}

// {RED, GREEN, BLUE [, OPACITY]}, each from 0 to 1.
static stoa_pixel check_color(lua_State *lua, int index, stoa_pixel usual) {
    if (lua_isnoneornil(lua, index)) return usual;
    vector color = stoa__check_vector(lua, index);
    double opacity = lua_istable(lua, index) && lua_geti(lua, index, 4) == LUA_TNUMBER
                         ? lua_tonumber(lua, -1)
                         : 1;
    return STOA_RGBA(channel(color.x), channel(color.y), channel(color.z), channel(opacity));
}

// X Y TEXT [OPTIONS]
static int draw_text(lua_State *lua) {
    stoa_ui screen = screen_of(lua);
    float x = check_figure(lua, 1), y = check_figure(lua, 2);
    const char *text = luaL_checkstring(lua, 3);
    lua_settop(lua, 4);
    stoa__check_options(lua, 4, (const char *const[]){"size", "color", "align", "serif", NULL});
    stoa_ui_style style = {.size = 8, .serif = stoa__flag_option(lua, 4, "serif", false)};
    if (stoa__push_option(lua, 4, "size"))
        style.size = fminf(fmaxf(stoa__check_length(lua, -1, 0), 1), 100);
    if (stoa__push_option(lua, 4, "color")) style.color = check_color(lua, lua_gettop(lua), 0);
    if (stoa__push_option(lua, 4, "align"))
        style.align = (float)stoa__choice(lua, luaL_checkstring(lua, -1), "alignment",
                                          (const char *const[]){"left", "center", "right", NULL}) /
                      2;
    stoa__charge(lua, DRAW_COST + AREA_COST * (uint64_t)(style.size * style.size) *
                                      strnlen(text, LONGEST_LABEL));
    if (is_caption(lua))
        stoa_print(interpreter_of(lua)->call.frame->caption, " %.*s", LONGEST_LABEL, text);
    else
        stoa_ui_label(stoa_ui_point(screen, x, y), style, "%.*s", LONGEST_LABEL, text);
    return 0;
}

// BOX COLOR
static int draw_box(lua_State *lua) {
    lua_settop(lua, 5);
    stoa_ui box = check_box(lua);
    stoa_pixel color = check_color(lua, 5, STOA_UI_INK);
    if (!is_caption(lua)) stoa_ui_fill(box, color);
    return 0;
}

// BOX SHARE [COLOR]
static int draw_bar(lua_State *lua) {
    lua_settop(lua, 6);
    stoa_ui box = check_box(lua);
    float share = (float)channel(luaL_checknumber(lua, 5)) / 255;
    stoa_pixel color = check_color(lua, 6, STOA_UI_GOLD);
    if (!is_caption(lua)) stoa_ui_bar(box, share, color, STOA_RGBA(0, 0, 0, 160));
    return 0;
}

// BOX NAME
static int draw_picture(lua_State *lua) {
    stoa_ui box = check_box(lua);
    const char *name = luaL_checkstring(lua, 5);
    if (!is_caption(lua))
        stoa_ui_picture(
            box, stoa_find_picture(interpreter_of(lua)->scripts->stage->host.art, "%.200s", name));
    return 0;
}

void stoa__open_draw_api(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"text", draw_text}, {"box", draw_box}, {"bar", draw_bar}, {"picture", draw_picture}, {0}};
    luaL_newlib(lua, functions);
    lua_setfield(lua, -2, "draw");
}

static int push_screen(lua_State *lua, void *unused) {
    (void)unused;
    stoa_ui screen = screen_of(lua);
    stoa__push_entity(lua, interpreter_of(lua)->call.frame->player);
    lua_pushnumber(lua, screen.width);
    lua_pushnumber(lua, screen.height);
    return 3;
}

void stoa_scripts_draw(const stoa_script_entry *hud, const stoa_script_frame *frame) {
    const handler *layer = (const handler *)hud;
    if (frame->player.bits)
        stoa__call_script(&(script_call){.scripts = layer->scripts,
                                         .declared = layer,
                                         .tick = frame->tick,
                                         .frame = frame,
                                         .push = push_screen});
}
