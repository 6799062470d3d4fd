// A save as YAML, from its own descriptions of its types.
#include "contents.h"
#include "print.h"

#include <inttypes.h>

static void print_key(FILE *out, const char *name) {
    stoa__print_name(out, name, strlen(name));
    fputc(':', out);
}

static void print_values(FILE *out, const stoa__saved_values *values) {
    const stoa__table *table = &values->table;
    const char *sender = (const char *)values->keys;
    fputs("  ", out);
    print_key(out, values->name);
    if (values->role != STOA_ROLE_SINGLETON) fputc('\n', out);
    for (size_t row = 0; row < table->rows; row++) {
        if (values->role == STOA_ROLE_COMPONENT) {
            stoa_entity id;
            memcpy(&id, values->keys + row * sizeof id, sizeof id);
            fprintf(out, "    %s:", stoa_entity_name(id).text);
        } else if (values->role == STOA_ROLE_EVENT) {
            fputs("    - ", out);
            print_key(out, sender);
            sender += strlen(sender) + 1;
        }
        fputc(' ', out);
        stoa__print_value(out, NULL,
                          stoa_value_of(table->type, table->values + row * table->type->size));
        fputc('\n', out);
    }
}

static void print_save(FILE *out, const void *subject) {
    const stoa_save *save = subject;
    static const char *const headings[] = {
        [STOA_ROLE_COMPONENT] = "components: # By entity: lane.slot.generation\n",
        [STOA_ROLE_SINGLETON] = "singletons:\n",
        [STOA_ROLE_EVENT] = "events: # By sender\n",
    };
    fputs("note: ", out);
    stoa__print_text(out, save->note);
    fputs("\nfingerprint: ", out);
    stoa__print_text(out, save->fingerprint);
    fprintf(out, "\ntick: %" PRIu64 "\ntick_rate: %u\nseed: %" PRIu64 "\n", save->tick,
            save->tick_rate, save->seed);
    for (stoa_type_role role = 0; role <= STOA_ROLE_EVENT; role++) {
        fputs(headings[role], out);
        for (uint32_t i = 0; i < save->value_count; i++)
            if (save->values[i].role == role) print_values(out, &save->values[i]);
    }
}

char *stoa_save_dump(const stoa_save *save, stoa_error *err) {
    return stoa__print_to_text(print_save, save, err);
}
