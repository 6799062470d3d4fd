// From UDMF 1.1, and the extensions of ZDoom and dsda-doom. A row stays when its key comes to be
// read. Keys for editors (comment, user_*) and for light maps have no row.
#include "doom/udmf_meanings.h"

#define LINE .kind = BLOCK_LINE, .keys =
#define SIDE .kind = BLOCK_SIDE, .keys =
#define SECTOR .kind = BLOCK_SECTOR, .keys =
#define THING .kind = BLOCK_THING, .keys =
#define WHITE 0xffffff

const udmf_meaning stoa__udmf_meanings[] = {
    {LINE "block*", .feature = "lines that block only some things"},
    {LINE "jumpover", .feature = "railings"},
    {LINE "midtex3d*", .feature = "walkable middle textures"},
    {LINE "passuse", .feature = "lines that pass a use on"},
    {LINE "missilecross playeruseback firstsideonly checkswitchrange",
     .feature = "ways to set a line off"},
    {LINE "health healthgroup damagespecial deathspecial", .feature = "lines that take damage"},
    {LINE "renderstyle", .feature = "render styles of lines", .usual_text = "translucent"},
    {LINE "transparent", .feature = "Strife's transparent lines"},
    {LINE "clipmidtex drawfullheight", .feature = "ways to clip a middle texture"},
    {LINE "noskywalls", .feature = "lines without sky walls"},
    {LINE "mapped revealed automapstyle", .feature = "styles on the automap"},
    {LINE "zoneboundary", .feature = "reverb zones"},

    {SIDE "light_* lightabsolute_*", .feature = "light on one part of a wall"},
    {SIDE "smoothlighting lightfog", .feature = "ways to light a wall"},
    {SIDE "clipmidtex", .feature = "ways to clip a middle texture"},
    {SIDE "nodecals", .feature = "walls without decals"},
    {SIDE "[xy]scroll*", .feature = "scrolling by key"},
    {SIDE "skew_*", .feature = "skewed textures"},
    {SIDE "uppercolor_* lowercolor_*", .feature = "colours of walls", .usual_number = WHITE},
    {SIDE "*gradient_* useowncolor* coloradd_* colorization_*", .feature = "colours of walls"},

    {SECTOR "damageinterval", .feature = "ways to damage", .usual_number = 32},
    {SECTOR "damagetype", .feature = "ways to damage", .usual_text = "none"},
    {SECTOR "leakiness damagehazard damageterraineffect hurtmonsters harminair",
     .feature = "ways to damage"},
    {SECTOR "healthfloor* healthceiling* health3d*", .feature = "sectors that take damage"},
    {SECTOR "[xy]scroll* scrollfloormode scrollceilingmode", .feature = "scrolling by key"},
    {SECTOR "[xy]thrust thrustgroup thrustlocation", .feature = "wind and currents"},
    {SECTOR "frictionfactor", .feature = "friction", .usual_number = 0.90625},
    {SECTOR "movefactor", .feature = "friction", .usual_number = 0.03125},
    {SECTOR "waterzone", .feature = "sectors under water"},
    {SECTOR "silent", .feature = "silent sectors"},
    {SECTOR "noattack", .feature = "sectors where monsters hold fire"},
    {SECTOR "norespawn", .feature = "sectors without respawning"},
    {SECTOR "soundsequence", .feature = "sound sequences"},
    {SECTOR "floorterrain ceilingterrain", .feature = "terrain"},
    {SECTOR "desaturation", .feature = "desaturated sectors"},
    {SECTOR "colormap", .feature = "colour maps by key"},
    {SECTOR "color_*", .feature = "colours of planes, walls and sprites", .usual_number = WHITE},
    {SECTOR "coloradd_* colorization_*", .feature = "colours of planes, walls and sprites"},
    {SECTOR "floor_reflect ceiling_reflect", .feature = "reflecting floors and ceilings"},
    {SECTOR "skyfloor* skyceiling*", .feature = "skies by key"},
    {SECTOR "noskywalls", .feature = "lines without sky walls"},
    {SECTOR "renderstylefloor renderstyleceiling portal_*_overlaytype",
     .feature = "render styles of portals", .usual_text = "translucent"},
    {SECTOR "portal_*_alpha", .feature = "render styles of portals"},
    {SECTOR "portal_*_blocksound", .feature = "portals that block noise"},

    {THING "dormant", .feature = "dormant things"},
    {THING "friend strifeally", .feature = "friendly monsters"},
    {THING "standing", .feature = "monsters that stand still"},
    {THING "translucent invisible", .feature = "things that are hard to see"},
    {THING "conversation", .feature = "dialogues"},
    {THING "countsecret nocount score", .feature = "ways to count a thing"},
    {THING "arg0str", .feature = "arguments by name"},
    {THING "gravity", .feature = "the gravity of one thing", .usual_number = 1},
    {THING "health", .feature = "the health of one thing", .usual_number = 1},
    {THING "pitch roll", .feature = "tilted things"},
    {THING "fillcolor", .feature = "things of one colour"},
    {THING "floatbobphase", .feature = "the phase of bobbing things", .usual_number = -1},
    // Editors set these on every thing, and Doom has neither classes nor more than five skills.
    {THING "class[0-9]* skill[6-9] skill1[0-6]"},
    {0},
};

uint32_t stoa__udmf_meaning_of(block_kind kind, const char *key) {
    const udmf_meaning *row = stoa__udmf_meanings;
    while (row->keys && (row->kind != kind || !stoa__matches_any(row->keys, key))) row++;
    return (uint32_t)(row - stoa__udmf_meanings);
}
