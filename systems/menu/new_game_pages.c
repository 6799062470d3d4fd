// Campaign, episode and skill. A page with only one answer is passed over.
#include "pages.h"

// The answers so far travel as one argument, a byte each.
typedef union answers {
    uint32_t argument;
    struct {
        uint8_t campaign, episode, skill;
    };
} answers;

enum {
    USUAL_SKILL = 3
};

static const struct {
    const char *name, *detail;
} skills[STOA_SKILL_COUNT] = {
    {"Stroll", "The fewest monsters, half the harm and twice the ammunition"},
    {"Easy", "The fewest monsters"},
    {"Normal", "The game as its makers meant it"},
    {"Hard", "Every monster there is"},
    {"Ordeal", "Every monster, and no mercy"},
};

// A game that lists no campaigns has a plain one.
static bool read_campaign(const stoa_menu *menu, uint32_t index, stoa_menu_campaign *out) {
    const stoa_game_menu *game = game_of(menu);
    *out = (stoa_menu_campaign){0};
    return game->campaign ? game->campaign(game->context, index, out) : index == 0;
}

static stoa_menu_campaign campaign_of(const stoa_menu *menu, answers given) {
    stoa_menu_campaign campaign;
    read_campaign(menu, given.campaign, &campaign);
    return campaign;
}

static void begin(stoa_menu *menu, uint32_t argument) {
    answers given = {argument};
    game_of(menu)->new_game(game_of(menu)->context, given.campaign, given.episode, given.skill);
}

static void begin_question(stoa_menu *menu, uint32_t argument) {
    stoa__list_question(menu, "Begin a new game?", LOSS_WARNING, begin, argument);
}

static void take_skill(stoa_menu *menu, uint32_t argument) {
    stoa__ask_if_it_loses(menu, begin_question, begin, argument);
}

static void skill_page(stoa_menu *menu, uint32_t argument) {
    stoa_menu_set_title(menu, "Skill", NULL);
    answers given = {argument};
    for (given.skill = 1; given.skill <= STOA_SKILL_COUNT; given.skill++)
        ADD_ITEM(menu, skills[given.skill - 1].name, .detail = skills[given.skill - 1].detail,
                 .preferred = given.skill == USUAL_SKILL, .shortcut = '0' + (uint32_t)given.skill,
                 .choose = take_skill, .argument = given.argument);
}

static stoa_menu_episode episode_of(const stoa_menu *menu, answers given) {
    const stoa_game_menu *game = game_of(menu);
    return game->episode_details && given.episode < campaign_of(menu, given).episode_count
               ? game->episode_details(game->context, given.campaign, given.episode)
               : (stoa_menu_episode){0};
}

static void take_episode(stoa_menu *menu, uint32_t argument) {
    answers given = {argument};
    given.skill = USUAL_SKILL;
    if (campaign_of(menu, given).has_skills && !episode_of(menu, given).skips_skill)
        stoa_menu_push(menu, skill_page, argument);
    else
        take_skill(menu, given.argument);
}

static void episode_page(stoa_menu *menu, uint32_t argument) {
    const stoa_game_menu *game = game_of(menu);
    answers given = {argument};
    stoa_menu_campaign campaign = campaign_of(menu, given);
    stoa_menu_set_title(menu, campaign.title, NULL);
    for (; given.episode < campaign.episode_count && given.episode < UINT8_MAX; given.episode++)
        ADD_ITEM(menu, game->episode(game->context, given.campaign, given.episode),
                 .picture = episode_of(menu, given).picture,
                 .shortcut = episode_of(menu, given).shortcut, .choose = take_episode,
                 .argument = given.argument);
}

static void take_campaign(stoa_menu *menu, uint32_t argument) {
    if (game_of(menu)->episode && campaign_of(menu, (answers){argument}).episode_count > 1)
        stoa_menu_push(menu, episode_page, argument);
    else
        take_episode(menu, argument);
}

// Past the last campaign of that sort, returns false.
static bool find_campaign(const stoa_menu *menu, bool featured, answers *from) {
    stoa_menu_campaign campaign;
    for (; from->campaign < UINT8_MAX && read_campaign(menu, from->campaign, &campaign);
         from->campaign++)
        if (campaign.featured == featured) return true;
    return false;
}

static void list_campaigns(stoa_menu *menu, bool featured) {
    for (answers given = {0}; find_campaign(menu, featured, &given); given.campaign++)
        ADD_ITEM(menu, campaign_of(menu, given).title, .choose = take_campaign,
                 .argument = given.argument);
}

static void campaign_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    stoa_menu_set_title(menu, "New game", NULL);
    list_campaigns(menu, false);
}

void stoa__list_featured_games(stoa_menu *menu) {
    list_campaigns(menu, true);
}

void stoa__open_new_game(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    answers first = {0};
    bool has_one = find_campaign(menu, false, &first);
    answers second = {.campaign = (uint8_t)(first.campaign + 1)};
    if (has_one && !find_campaign(menu, false, &second))
        take_campaign(menu, first.argument);
    else
        stoa_menu_push(menu, campaign_page, 0);
}
