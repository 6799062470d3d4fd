stoa_test(screens LINK stoa::automap stoa::finale stoa::hud stoa::intermission stoa::screen
          stoa::shared)
