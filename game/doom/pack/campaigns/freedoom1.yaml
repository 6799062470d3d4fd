version: 1
title: "Freedoom: Phase 1"
base: freedoom1.wad
title_music: intro
title_pictures: [TITLEPIC, CREDIT]
episodes:
- title: Outpost Outbreak
  intermission: {picture: WIMAP0, music: inter}
  levels:
  - {map: E1M1, title: $HUSTR_E1M1, picture: WILV00}
  - {map: E1M2, title: $HUSTR_E1M2, picture: WILV01}
  - {map: E1M3, title: $HUSTR_E1M3, picture: WILV02, secret: E1M9}
  - {map: E1M4, title: $HUSTR_E1M4, picture: WILV03}
  - {map: E1M5, title: $HUSTR_E1M5, picture: WILV04}
  - {map: E1M6, title: $HUSTR_E1M6, picture: WILV05}
  - {map: E1M7, title: $HUSTR_E1M7, picture: WILV06}
  - {map: E1M8, title: $HUSTR_E1M8, picture: WILV07, next: none,
     story: {text: $E1TEXT, background: $BGFLATE1, music: victor,
             picture: CREDIT}}
  - {map: E1M9, title: $HUSTR_E1M9, picture: WILV08, next: E1M4}
- title: Military Labs
  intermission: {picture: WIMAP1, music: inter}
  levels:
  - {map: E2M1, title: $HUSTR_E2M1, picture: WILV10}
  - {map: E2M2, title: $HUSTR_E2M2, picture: WILV11}
  - {map: E2M3, title: $HUSTR_E2M3, picture: WILV12}
  - {map: E2M4, title: $HUSTR_E2M4, picture: WILV13}
  - {map: E2M5, title: $HUSTR_E2M5, picture: WILV14, secret: E2M9}
  - {map: E2M6, title: $HUSTR_E2M6, picture: WILV15}
  - {map: E2M7, title: $HUSTR_E2M7, picture: WILV16}
  - {map: E2M8, title: $HUSTR_E2M8, picture: WILV17, next: none,
     story: {text: $E2TEXT, background: $BGFLATE2, music: victor,
             picture: VICTORY2}}
  - {map: E2M9, title: $HUSTR_E2M9, picture: WILV18, next: E2M6}
- title: Event Horizon
  intermission: {picture: WIMAP2, music: inter}
  levels:
  - {map: E3M1, title: $HUSTR_E3M1, picture: WILV20}
  - {map: E3M2, title: $HUSTR_E3M2, picture: WILV21}
  - {map: E3M3, title: $HUSTR_E3M3, picture: WILV22}
  - {map: E3M4, title: $HUSTR_E3M4, picture: WILV23}
  - {map: E3M5, title: $HUSTR_E3M5, picture: WILV24}
  - {map: E3M6, title: $HUSTR_E3M6, picture: WILV25, secret: E3M9}
  - {map: E3M7, title: $HUSTR_E3M7, picture: WILV26}
  - {map: E3M8, title: $HUSTR_E3M8, picture: WILV27, next: none,
     story: {text: $E3TEXT, background: $BGFLATE3, music: victor,
             picture: PFUB2, second_picture: PFUB1, last_music: bunny}}
  - {map: E3M9, title: $HUSTR_E3M9, picture: WILV28, next: E3M7}
- title: Double Impact
  intermission: {picture: INTERPIC, music: inter}
  levels:
  - {map: E4M1, title: $HUSTR_E4M1, picture: WILV30, music: e3m4}
  - {map: E4M2, title: $HUSTR_E4M2, picture: WILV31, music: e3m2, secret: E4M9}
  - {map: E4M3, title: $HUSTR_E4M3, picture: WILV32, music: e3m3}
  - {map: E4M4, title: $HUSTR_E4M4, picture: WILV33, music: e1m5}
  - {map: E4M5, title: $HUSTR_E4M5, picture: WILV34, music: e2m7}
  - {map: E4M6, title: $HUSTR_E4M6, picture: WILV35, music: e2m4}
  - {map: E4M7, title: $HUSTR_E4M7, picture: WILV36, music: e2m6}
  - {map: E4M8, title: $HUSTR_E4M8, picture: WILV37, music: e2m5, next: none,
     story: {text: $E4TEXT, background: $BGFLATE4, music: victor,
             picture: ENDPIC}}
  - {map: E4M9, title: $HUSTR_E4M9, picture: WILV38, music: e1m9, next: E4M3}
