// Describes the world's types and the registry's actions to the Lua Language Server.
#include "scripts.h"

#include <stoa/embedded.h>
#include <stoa/inspect.h>

#include <stdio.h>

extern const stoa_embedded_file stoa__script_files[];

static void print_single(FILE *out, const stoa_field *field) {
    for (const stoa_enum_name *named = field->names; named && named->name; named++)
        fprintf(out, "%s\"%s\"", named == field->names ? "(" : "|", named->name);
    stoa_field_kind kind = field->kind;
    fputs(field->names                                            ? ")"
          : field->asset || kind >= STOA_FIELD_STRING             ? "string"
          : kind == STOA_FIELD_ENTITY                             ? "Entity"
          : kind == STOA_FIELD_FLOAT || kind == STOA_FIELD_DOUBLE ? "number"
          : kind == STOA_FIELD_BOOL                               ? "boolean"
                                                                  : "integer",
          out);
}

static void print_type(FILE *out, const layout *tree, const node *part) {
    if (part->shape == NODE_SINGLE) {
        print_single(out, part->field);
    } else if (part->shape == NODE_VECTOR) {
        fputs("Vector", out);
    } else if (part->shape == NODE_STRUCT) {
        for (uint32_t i = 0; i < part->count; i++) {
            fprintf(out, "%s%s: ", i ? ", " : "{", tree->nodes.items[part->first + i].name);
            print_type(out, tree, &tree->nodes.items[part->first + i]);
        }
        fputc('}', out);
    } else {
        print_type(out, tree, &tree->nodes.items[part->first]);
        fputs("[]", out);
    }
}

static void print_parts(FILE *out, const layout *tree, const node *whole) {
    for (uint32_t i = 0; i < whole->count; i++) {
        const node *part = &tree->nodes.items[whole->first + i];
        const stoa_field *field = part->field;
        fprintf(out, "---@field %s ", part->name);
        print_type(out, tree, part);
        if (field && field->unit)
            fprintf(out, " In %.*s.", (int)strcspn(field->unit, "\r\n"), field->unit);
        if (field && field->asset)
            fprintf(out, " The name of one of the assets of kind \"%s\".", field->asset);
        fputc('\n', out);
    }
}

// A line for each type. With an `after`, it has the name a second time.
static void print_each(FILE *out, const stoa_world *world, stoa_type_role role, const char *before,
                       const char *between, const char *after) {
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++)
        if (type->role == role)
            fprintf(out, "%s%s%s%s%s\n", before, stoa_type_name(type), between,
                    after ? stoa_type_name(type) : "", after ? after : "");
}

static bool print_actions(FILE *out, layout *tree, const stoa_action_registry *actions) {
    fputs("\n---@alias ActionName\n", out);
    for (const stoa_action_def *def = NULL; (def = stoa_actions_next(actions, def));)
        if (stoa_actions_find(actions, def->name, UINT32_MAX) == def)
            fprintf(out, "---| \"%s\"\n", def->name);
    uint32_t count = 0;
    for (const stoa_action_def *def = NULL; (def = stoa_actions_next(actions, def));) {
        const stoa_type *args = stoa__script_action_args(def);
        uint32_t whole = args ? stoa__layout_add(tree, args) : 0;
        if (args && !whole) return false;
        fprintf(out, "\n---@class Action%u\n---@field action \"%s\"\n", ++count, def->name);
        for (uint32_t i = 0; args && i < tree->nodes.items[whole].count; i++) {
            const node *part = &tree->nodes.items[tree->nodes.items[whole].first + i];
            fprintf(out, "---@field %s%s ", part->name, i < def->required ? "" : "?");
            if (part->shape ==
                NODE_STRUCT) // YAML may write it in a way of its own, as it does dice.
                fputs("any", out);
            else
                print_type(out, tree, part);
            fputc('\n', out);
        }
        if (!args && def->read_args) fputs("---@field [string] any\n", out);
    }
    fputs("\n---@alias Action {action: ActionName}", out);
    for (uint32_t i = 1; i <= count; i++) fprintf(out, "|Action%u", i);
    fputc('\n', out);
    return true;
}

char *stoa_script_annotations(const stoa_world *world, const stoa_action_registry *actions,
                              const stoa_actor_library *actors) {
    char *text = NULL;
    size_t size;
    layout tree = {0};
    FILE *out = stoa__layout_build(&tree, world) ? open_memstream(&text, &size) : NULL;
    bool is_whole = out;
    if (out) {
        fputs(stoa__script_files->bytes, out);
        const stoa_type *type;
        for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++) {
            fprintf(out, "\n---@class %s\n", stoa_type_name(type));
            print_parts(out, &tree,
                        &tree.nodes.items[stoa__layout_type(&tree, stoa_type_name(type))]);
        }
        fputs("\n---@class Entity\n", out);
        print_each(out, world, STOA_ROLE_COMPONENT, "---@field ", "? ", "");
        fputs("\n---@class World\n", out);
        print_each(out, world, STOA_ROLE_SINGLETON, "---@field ", " ", "");
        fputs("\n---@alias ComponentName\n", out);
        print_each(out, world, STOA_ROLE_COMPONENT, "---| \"", "\"", NULL);
        fputs("\n---@alias SingletonName\n", out);
        print_each(out, world, STOA_ROLE_SINGLETON, "---| \"", "\"", NULL);
        fputs("\n---@alias EventName\n", out);
        print_each(out, world, STOA_ROLE_EVENT, "---| \"", "\"", NULL);
        fputs("\n---@alias ActorName string\n", out);
        for (const stoa_actor *kind = actors->actors + 1;
             kind < actors->actors + actors->actor_count; kind++)
            if (!kind->is_weapon)
                fprintf(out, "---| \"%.*s\"\n", (int)strcspn(kind->name, "\"\r\n"), kind->name);
        is_whole = print_actions(out, &tree, actions);
        is_whole &= fclose(out) == 0;
    }
    stoa__layout_release(&tree);
    if (is_whole) return text;
    free(text);
    return NULL;
}
