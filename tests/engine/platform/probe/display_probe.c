// Usage: display_probe LOG terminal | window PIXEL_SCALE
// Uses a display as the game does, presenting on one thread and polling on another, and writes a
// line to LOG for each event.
#include "pattern.h"
#include "require.h"

#include <stoa/clock.h>
#include <stoa/display.h>

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

typedef struct probe {
    stoa_display *display;
    FILE *log;
    atomic_bool marked, ending;
    bool captured;
} probe;

static void *present(void *context) {
    probe *self = context;
    stoa_frame frame = {0};
    do {
        uint32_t width, height;
        stoa_display_frame_size(self->display, &width, &height);
        if (!frame.pixels || width != frame.width || height != frame.height) {
            TEST_REQUIRE(stoa_frame_resize(&frame, width, height, NULL));
            for (uint32_t x = 0; x < width; x++)
                for (uint32_t y = 0; y < height; y++)
                    frame.pixels[x * frame.stride + y] = probe_pattern(x, y);
            fprintf(self->log, "size %ux%u\n", width, height);
        }
        if (self->marked) frame.pixels[5 * frame.stride + 6] = PROBE_MARK_COLOR;
    } while (stoa_display_present(self->display, &frame, NULL) && !self->ending);
    stoa_frame_release(&frame);
    return NULL;
}

static void act(probe *self, stoa_key key) {
    switch (key) {
    case PROBE_CAPTURE:
        self->captured = !self->captured;
        stoa_display_capture_pointer(self->display, self->captured);
        break;
    case PROBE_FULL_SCREEN: stoa_display_toggle_full_screen(self->display); break;
    case PROBE_TEXT_OFF:
    case PROBE_TEXT_ON: stoa_display_accept_text(self->display, key == PROBE_TEXT_ON); break;
    case PROBE_MARK: self->marked = true; break;
    case PROBE_CAPTION: stoa_display_set_caption(self->display, "Z\xc3\xa9\x1b[m\n!"); break;
    case PROBE_CRASH: abort();
    case PROBE_EXIT: exit(3);
    default: break;
    }
}

static void log_event(FILE *log, stoa_display_event event) {
    switch (event.kind) {
    case STOA_DISPLAY_QUIT: fputs("quit\n", log); break;
    case STOA_DISPLAY_KEY_DOWN: fprintf(log, "down %d %u\n", event.key, event.character); break;
    case STOA_DISPLAY_KEY_UP: fprintf(log, "up %d\n", event.key); break;
    case STOA_DISPLAY_TEXT: fprintf(log, "text %u\n", event.character); break;
    case STOA_DISPLAY_POINTER: fprintf(log, "at %g %g\n", event.pointer.x, event.pointer.y); break;
    case STOA_DISPLAY_LOOK: fprintf(log, "look %g %g\n", event.motion.x, event.motion.y); break;
    case STOA_DISPLAY_FOCUS_LOST: fputs("lost\n", log); break;
    case STOA_DISPLAY_FOCUS_GAINED: fputs("gained\n", log); break;
    case STOA_DISPLAY_RESUMED:
    case STOA_DISPLAY_KEY_REPEAT: fprintf(log, "repeat %d\n", event.key); break;
    case STOA_DISPLAY_TILT: break;
    }
}

int main(int argc, char **argv) {
    TEST_REQUIRE(argc > 2);
    probe self = {.log = fopen(argv[1], "a")};
    TEST_REQUIRE(self.log && !setvbuf(self.log, NULL, _IOLBF, 0));
    stoa_window_desc window = {.title = "probe",
                               .width = 160,
                               .height = 100,
                               .pixel_scale = argc > 3 ? (uint32_t)strtoul(argv[3], NULL, 10) : 0};
    stoa_error err;
    self.display = !strcmp(argv[2], "window") ? stoa_window_open(&window, &err)
                                              : stoa_terminal_open(&(stoa_terminal_desc){0}, &err);
    if (!self.display) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    pthread_t presenter;
    TEST_REQUIRE(!pthread_create(&presenter, NULL, present, &self));
    for (stoa_display_event event; !self.ending;) {
        if (!stoa_display_poll(self.display, STOA_SECOND, &event)) continue;
        if (event.kind == STOA_DISPLAY_KEY_DOWN) act(&self, event.key);
        log_event(self.log, event);
        self.ending = event.kind == STOA_DISPLAY_QUIT;
    }
    pthread_join(presenter, NULL);
    stoa_display_close(self.display);
    return fclose(self.log);
}
