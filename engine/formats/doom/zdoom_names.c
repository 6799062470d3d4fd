#include "doom/zdoom_names.h"

#include <stoa/text.h>

#include <stddef.h>

// clang-format off
// Those that can die, or that a special can spawn.
static const struct {
    const char *name;
    uint16_t number, spawn_id;
} classes[] = {
    {"ZombieMan", 3004, 4}, {"ShotgunGuy", 9, 1}, {"ChaingunGuy", 65, 2},
    {"WolfensteinSS", 84, 116}, {"DoomImp", 3001, 5}, {"Demon", 3002, 8}, {"Spectre", 58, 9},
    {"LostSoul", 3006, 110}, {"Cacodemon", 3005, 19}, {"PainElemental", 71, 115},
    {"HellKnight", 69, 113}, {"BaronOfHell", 3003, 3}, {"Arachnotron", 68, 6}, {"Revenant", 66, 20},
    {"Fatso", 67, 112}, {"Archvile", 64, 111}, {"SpiderMastermind", 7, 7}, {"Cyberdemon", 16, 114},
    {"CommanderKeen", 72, 0}, {"BossBrain", 88, 0}, {"ExplosiveBarrel", 2035, 125},
    {"BurningBarrel", 70, 149}, {"Chainsaw", 2005, 32}, {"Shotgun", 2001, 27},
    {"SuperShotgun", 82, 33}, {"Chaingun", 2002, 28}, {"RocketLauncher", 2003, 29},
    {"PlasmaRifle", 2004, 30}, {"BFG9000", 2006, 31}, {"Clip", 2007, 11}, {"ClipBox", 2048, 139},
    {"Shell", 2008, 12}, {"ShellBox", 2049, 143}, {"RocketAmmo", 2010, 140},
    {"RocketBox", 2046, 141}, {"Cell", 2047, 75}, {"CellPack", 17, 142}, {"Backpack", 8, 144},
    {"HealthBonus", 2014, 152}, {"Stimpack", 2011, 23}, {"Medikit", 2012, 24},
    {"Soulsphere", 2013, 25}, {"Megasphere", 83, 132}, {"ArmorBonus", 2015, 22},
    {"GreenArmor", 2018, 68}, {"BlueArmor", 2019, 69}, {"InvulnerabilitySphere", 2022, 133},
    {"Berserk", 2023, 134}, {"BlurSphere", 2024, 135}, {"RadSuit", 2025, 136},
    {"Allmap", 2026, 137}, {"Infrared", 2045, 138}, {"BlueCard", 5, 85}, {"RedCard", 13, 86},
    {"YellowCard", 6, 87}, {"YellowSkull", 39, 88}, {"RedSkull", 38, 89}, {"BlueSkull", 40, 90},
};

// Those that need no line.
static const struct {
    const char *name;
    uint16_t number;
} specials[] = {
    {"Door_Close", 10}, {"Door_Open", 11}, {"Door_Raise", 12}, {"Door_WaitRaise", 105},
    {"Door_WaitClose", 106}, {"Door_CloseWaitOpen", 249}, {"Generic_Floor", 200},
    {"Generic_Ceiling", 201}, {"Generic_Door", 202}, {"Generic_Lift", 203},
    {"Generic_Crusher", 205}, {"Floor_LowerByValue", 20}, {"Floor_LowerToLowest", 21},
    {"Floor_LowerToNearest", 22}, {"Floor_RaiseByValue", 23}, {"Floor_RaiseToHighest", 24},
    {"Floor_RaiseToNearest", 25}, {"Floor_RaiseAndCrush", 28}, {"Floor_RaiseByValueTimes8", 35},
    {"Floor_LowerByValueTimes8", 36}, {"Floor_MoveToValue", 37}, {"Floor_CrushStop", 46},
    {"Floor_LowerInstant", 66}, {"Floor_RaiseInstant", 67}, {"Floor_MoveToValueTimes8", 68},
    {"Floor_RaiseToLowestCeiling", 238}, {"Floor_RaiseByTexture", 240},
    {"Floor_LowerToLowestTxTy", 241}, {"Floor_LowerToHighest", 242}, {"Floor_Donut", 250},
    {"Ceiling_LowerByValue", 40}, {"Ceiling_RaiseByValue", 41}, {"Ceiling_CrushAndRaise", 42},
    {"Ceiling_LowerAndCrush", 43}, {"Ceiling_CrushStop", 44}, {"Ceiling_CrushRaiseAndStay", 45},
    {"Ceiling_MoveToValue", 47}, {"Ceiling_LowerToHighestFloor", 192},
    {"Ceiling_LowerInstant", 193}, {"Ceiling_RaiseInstant", 194},
    {"Ceiling_RaiseByValueTimes8", 198}, {"Ceiling_LowerByValueTimes8", 199},
    {"Ceiling_RaiseToNearest", 252}, {"Ceiling_LowerToLowest", 253}, {"Ceiling_LowerToFloor", 254},
    {"Ceiling_RaiseToHighest", 262}, {"Plat_PerpetualRaise", 60}, {"Plat_Stop", 61},
    {"Plat_DownWaitUpStay", 62}, {"Plat_DownByValue", 63}, {"Plat_UpWaitDownStay", 64},
    {"Plat_UpByValue", 65}, {"Plat_DownWaitUpStayLip", 206}, {"Stairs_BuildUpDoom", 217},
    {"Stairs_BuildDownDoom", 270}, {"FloorAndCeiling_LowerByValue", 95},
    {"FloorAndCeiling_RaiseByValue", 96}, {"Elevator_RaiseToNearest", 245},
    {"Elevator_LowerToNearest", 247}, {"Light_RaiseByValue", 110}, {"Light_LowerByValue", 111},
    {"Light_ChangeToValue", 112}, {"Light_MinNeighbor", 233}, {"Light_MaxNeighbor", 234},
    {"Teleport_NewMap", 74}, {"Teleport_EndGame", 75}, {"Exit_Normal", 243}, {"Exit_Secret", 244},
    {"TeleportOther", 76}, {"Thing_Damage", 119}, {"Thing_Activate", 130},
    {"Thing_Deactivate", 131}, {"Thing_Remove", 132}, {"Thing_Destroy", 133}, {"Thing_Spawn", 135},
    {"Thing_SpawnNoFog", 137}, {"Thing_SpawnFacing", 139},
};
// clang-format on

uint32_t stoa__zdoom_class_number(const char *name) {
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        if (stoa_same_name(classes[i].name, name)) return classes[i].number;
    return 0;
}

uint32_t stoa__zdoom_spawned_number(int32_t spawn_id) {
    for (size_t i = 0; spawn_id && i < sizeof classes / sizeof *classes; i++)
        if (classes[i].spawn_id == spawn_id) return classes[i].number;
    return 0;
}

int32_t stoa__zdoom_spawn_id(uint32_t number) {
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        if (classes[i].number == number) return classes[i].spawn_id;
    return 0;
}

int32_t stoa__zdoom_special_number(const char *name) {
    for (size_t i = 0; i < sizeof specials / sizeof *specials; i++)
        if (stoa_same_name(specials[i].name, name)) return specials[i].number;
    return 0;
}
