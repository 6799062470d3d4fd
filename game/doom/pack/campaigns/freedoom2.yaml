version: 1
title: "Freedoom: Phase 2"
base: freedoom2.wad
title_music: dm2ttl
title_pictures: [TITLEPIC, CREDIT]
episodes:
- intermission: {picture: INTERPIC, music: dm2int}
  levels:
  - {map: MAP01, title: $HUSTR_1, picture: CWILV00, music: runnin}
  - {map: MAP02, title: $HUSTR_2, picture: CWILV01, music: stalks}
  - {map: MAP03, title: $HUSTR_3, picture: CWILV02, music: countd}
  - {map: MAP04, title: $HUSTR_4, picture: CWILV03, music: betwee}
  - {map: MAP05, title: $HUSTR_5, picture: CWILV04, music: doom}
  - {map: MAP06, title: $HUSTR_6, picture: CWILV05, music: the_da,
     story: {text: $C1TEXT, background: $BGFLAT06, music: read_m}}
  - {map: MAP07, title: $HUSTR_7, picture: CWILV06, music: shawn}
  - {map: MAP08, title: $HUSTR_8, picture: CWILV07, music: ddtblu}
  - {map: MAP09, title: $HUSTR_9, picture: CWILV08, music: in_cit}
  - {map: MAP10, title: $HUSTR_10, picture: CWILV09, music: dead}
  - {map: MAP11, title: $HUSTR_11, picture: CWILV10, music: stlks2,
     story: {text: $C2TEXT, background: $BGFLAT11, music: read_m}}
  - {map: MAP12, title: $HUSTR_12, picture: CWILV11, music: theda2}
  - {map: MAP13, title: $HUSTR_13, picture: CWILV12, music: doom2}
  - {map: MAP14, title: $HUSTR_14, picture: CWILV13, music: ddtbl2}
  - {map: MAP15, title: $HUSTR_15, picture: CWILV14, music: runni2, secret: MAP31,
     secret_story: {text: $C5TEXT, background: $BGFLAT15, music: read_m}}
  - {map: MAP16, title: $HUSTR_16, picture: CWILV15, music: dead2}
  - {map: MAP17, title: $HUSTR_17, picture: CWILV16, music: stlks3}
  - {map: MAP18, title: $HUSTR_18, picture: CWILV17, music: romero}
  - {map: MAP19, title: $HUSTR_19, picture: CWILV18, music: shawn2}
  - {map: MAP20, title: $HUSTR_20, picture: CWILV19, music: messag,
     story: {text: $C3TEXT, background: $BGFLAT20, music: read_m}}
  - {map: MAP21, title: $HUSTR_21, picture: CWILV20, music: count2}
  - {map: MAP22, title: $HUSTR_22, picture: CWILV21, music: ddtbl3}
  - {map: MAP23, title: $HUSTR_23, picture: CWILV22, music: ampie}
  - {map: MAP24, title: $HUSTR_24, picture: CWILV23, music: theda3}
  - {map: MAP25, title: $HUSTR_25, picture: CWILV24, music: adrian}
  - {map: MAP26, title: $HUSTR_26, picture: CWILV25, music: messg2}
  - {map: MAP27, title: $HUSTR_27, picture: CWILV26, music: romer2}
  - {map: MAP28, title: $HUSTR_28, picture: CWILV27, music: tense}
  - {map: MAP29, title: $HUSTR_29, picture: CWILV28, music: shawn3}
  - map: MAP30
    title: $HUSTR_30
    picture: CWILV29
    music: openin
    next: none
    story: {text: $C4TEXT, background: $BGFLAT30, music: read_m, cast: true, last_music: evil}
  - {map: MAP31, title: $HUSTR_31, picture: CWILV30, music: evil, next: MAP16, secret: MAP32,
     secret_story: {text: $C6TEXT, background: $BGFLAT31, music: read_m}}
  - {map: MAP32, title: $HUSTR_32, picture: CWILV31, music: ultima, next: MAP16}
cast_background: BOSSBACK
cast:
  zombie: $CC_ZOMBIE
  shotgun_zombie: $CC_SHOTGUN
  minigun_zombie: $CC_HEAVY
  serpentipede: $CC_IMP
  flesh_worm: $CC_DEMON
  hatchling: $CC_LOST
  trilobite: $CC_CACO
  pain_bringer: $CC_HELL
  pain_lord: $CC_BARON
  technospider: $CC_ARACH
  matribite: $CC_PAIN
  octaminator: $CC_REVEN
  combat_slug: $CC_MANCU
  necromancer: $CC_ARCH
  large_technospider: $CC_SPIDER
  assault_tripod: $CC_CYBER
  player: $CC_HERO
