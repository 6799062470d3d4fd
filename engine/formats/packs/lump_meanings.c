// The lumps and files that Doom's and Build's engines act on without a map naming them. A row stays
// when its lump comes to be read. Any other text that is not read is listed as skipped.
#include "packs/unread.h"

// clang-format off
#define NEEDS(lump) {.name = (lump)}
#define NEEDS_AS(lump, what) {.name = (lump), .feature = (what)}
#define IS(kind, lump) {.name = (lump), .class = LUMP_##kind}

const lump_meaning stoa__lump_meanings[] = {
    // Actors and scripts.
    NEEDS("DEHACKED"), NEEDS_AS(".deh", "DEHACKED"), NEEDS_AS(".bex", "DEHACKED"),
    NEEDS_AS(".hhe", "patches for Heretic"), NEEDS_AS(".seh", "patches for Strife"),
    NEEDS("DEHSUPP"), NEEDS("DECORATE"), NEEDS("ZSCRIPT"), NEEDS("DECLARATE"), NEEDS("LOADACS"),
    NEEDS("FSGLOBAL"), NEEDS("EDFROOT"), NEEDS("ETHINGS"), NEEDS("EFRAMES"), NEEDS("ESOUNDS"),
    NEEDS("ESTRINGS"), NEEDS("ETERRAIN"), NEEDS("EMENUS"), NEEDS("DDFTHING"), NEEDS("DDFLINE"),
    NEEDS("DDFSECT"), NEEDS("DDFWEAP"), NEEDS("DDFATK"), NEEDS("DDFLEVL"), NEEDS("RSCRIPT"),
    NEEDS("DD_DEFNS"), NEEDS_AS(".con", "CON scripts"), NEEDS_AS(".def", "DEF files"),

    // Rules.
    NEEDS("OPTIONS"), NEEDS("GAMECONF"), NEEDS("GAMEINFO"), NEEDS("LOCKDEFS"), NEEDS("TERRAIN"),
    NEEDS("KEYCONF"), NEEDS("CVARINFO"), NEEDS("TEAMINFO"), NEEDS("GAMEMODE"), NEEDS("SECTINFO"),
    IS(SKIPPED, "COMPLVL"), IS(SKIPPED, "DEMO1"), IS(SKIPPED, "DEMO2"), IS(SKIPPED, "DEMO3"),
    IS(SKIPPED, "DEMO4"),
    IS(LEVEL_INFO, "UMAPINFO"), IS(LEVEL_INFO, "ZMAPINFO"), IS(LEVEL_INFO, "MAPINFO"),
    IS(LEVEL_INFO, "EMAPINFO"), IS(LEVEL_INFO, "RMAPINFO"), IS(LEVEL_INFO, "DMAPINFO"),

    // Pictures.
    IS(REPLACES, "COLORMAP"), IS(REPLACES, "TRANMAP"),
    NEEDS("ANIMDEFS"), NEEDS("GLDEFS"), NEEDS("DOOMDEFS"), NEEDS("DECALDEF"), NEEDS("MODELDEF"),
    NEEDS("VOXELDEF"), NEEDS("SKYDEFS"), NEEDS("BRGHTMPS"), NEEDS("HIRESTEX"), NEEDS("TRNSLATE"),
    NEEDS("SPROFS"), NEEDS("PALVERS"),
    {"HI_START", LUMP_MARKER, "high-resolution textures"},
    NEEDS_AS("hires/", "high-resolution textures"),
    {"VX_START", LUMP_MARKER, "voxels"}, NEEDS_AS("voxels/", "voxels"),
    NEEDS_AS("brightmaps/", "bright maps"), NEEDS_AS("materials/", "materials"),

    // Sound.
    NEEDS("SNDINFO"), NEEDS("SNDSEQ"), NEEDS("MUSINFO"), NEEDS("REVERBS"), NEEDS("S_SKIN"),
    NEEDS("SKININFO"), IS(SKIPPED, "GENMIDI"), IS(SKIPPED, "SNDCURVE"),

    // Screens.
    NEEDS("LANGUAGE"), NEEDS("SBARINFO"), NEEDS("SBARDEF"), NEEDS("MENUDEF"), NEEDS("FONTDEFS"),
    NEEDS("TEXTCOLO"), NEEDS("ALTHUDCF"), NEEDS("SECRETS"), NEEDS("DEMOLOOP"),
    IS(SKIPPED, "ENDOOM"), IS(SKIPPED, "ENDBOOM"), IS(SKIPPED, "STARTUP"), IS(SKIPPED, "DBIGFONT"),

    // Packs.
    NEEDS_AS("filter/", "the folder filter/"), NEEDS_AS(".pk3", "packs within a pack"),
    NEEDS_AS(".pk7", "packs within a pack"), IS(SKIPPED, ".zip"), IS(SKIPPED, ".wad"),

    IS(IGNORED, "TEXTMAP"), IS(IGNORED, "SCRIPTS"), IS(IGNORED, "DIALOGUE"), IS(IGNORED, "README"),
    IS(IGNORED, "WADINFO"), IS(IGNORED, "CREDITS"), IS(IGNORED, "LICENSE"), IS(IGNORED, "LICENCE"),
    IS(IGNORED, "COPYING"), IS(IGNORED, "CHANGELOG"), IS(IGNORED, "DEFSWANI"),
    IS(IGNORED, "SWANTBLS"), IS(IGNORED, "DECOHACK"), IS(IGNORED, "_DEUTEX_"),
    IS(IGNORED, "__EUREKA"), IS(IGNORED, ".md"), IS(IGNORED, ".dbs"),
    {0},
};
// clang-format on
