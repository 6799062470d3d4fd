#include "triangle.h"

const char *write_triangle(test_scratch *scratch, triangle_file file) {
    static const struct {
        float positions[9], uvs[6];
        uint8_t joints[12];
        float weights[12], times[2], turns[8], moves[6], unbinds[2][16];
    } data = {
        .positions = {0, 0, 0, 1, 0, 0, 0, 2, 0},
        .uvs = {0, 1, 1, 1, 0, 0.25f},
        .joints = {[9] = 1},
        .weights = {1, 0, 0, 0, 1, 0, 0, 0, 0.25f, 0.75f},
        .times = {0, 2},
        .turns = {0, 0, 0, 1, 0, 0, -(float)M_SQRT1_2, -(float)M_SQRT1_2},
        .moves = {0, 0, 0, 8, 0, 0},
        .unbinds = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1},
                    {[0] = 1, [5] = 1, [10] = 1, [13] = -1, [15] = 1}},
    };
    test_scratch_write(scratch, "triangle.bin", &data, sizeof data);
    static const char primitive[] = ",{'material':0,'attributes':"
                                    "{'POSITION':0,'TEXCOORD_0':1,'JOINTS_0':2,'WEIGHTS_0':3}}";
    char *primitives = stoa_arena_take(&scratch->arena, (size_t)file.repeats + 1, sizeof primitive);
    char *end = stpcpy(primitives, primitive + 1);
    for (int i = 1; i < file.repeats; i++) end = stpcpy(end, primitive);
    char *text = stoa_arena_print(
        &scratch->arena,
        "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[%s],"
        "'materials':[{%s}],'meshes':[{'primitives':[%s]}],"
        "'buffers':[{'uri':'triangle.bin','byteLength':312}],"
        "'bufferViews':[{'buffer':0,'byteLength':312}],'accessors':["
        "{'bufferView':0,'byteOffset':0,'componentType':5126,'count':3,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'},"
        "{'bufferView':0,'byteOffset':60,'componentType':5121,'count':3,'type':'VEC4'},"
        "{'bufferView':0,'byteOffset':72,'componentType':5126,'count':3,'type':'VEC4'},"
        "{'bufferView':0,'byteOffset':120,'componentType':5126,'count':2,'type':'SCALAR'},"
        "{'bufferView':0,'byteOffset':128,'componentType':5126,'count':2,'type':'VEC4'},"
        "{'bufferView':0,'byteOffset':160,'componentType':5126,'count':2,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':184,'componentType':5126,'count':2,'type':'MAT4'}]%s}",
        file.nodes ? file.nodes : "{'mesh':0}", file.material ? file.material : "", primitives,
        file.more ? file.more : "");
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return test_scratch_text(scratch, "triangle.gltf", text);
}

stoa_model *load_model(const char *path, float height) {
    stoa_error err;
    stoa_model *model = stoa_model_load(&(stoa_model_desc){.path = path, .height = height}, &err);
    cr_assert_not_null(model, "%s", err.message);
    return model;
}
