// Has assimp parse the model, serving it every file through the caller's reader.
#include "import.h"

#include <stoa/file.h>
#include <stoa/text.h>
#include <stoa/utf8.h>

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define SMOOTHING_DEGREES 60 // Where a file has no normals, a sharper edge stays an edge.

// assimp opens a file several times over, so each is fetched once and kept.
typedef struct fetched_file {
    struct fetched_file *next;
    const char *path, *bytes;
    size_t size;
} fetched_file;

typedef struct file_server {
    stoa__import *import;
    fetched_file *files;
    stoa_error refusal; // The first file that could not be had.
} file_server;

typedef struct open_file {
    struct aiFile handle; // First, so that assimp's pointer to it is ours too.
    const fetched_file *file;
    size_t offset;
} open_file;

static bool read_from_disk(void *context, const char *path, stoa_arena *arena, const void **bytes,
                           size_t *size, stoa_error *err) {
    (void)context;
    if (stoa_file_kind_of(path) == STOA_FILE_OTHER) // A pipe would keep us waiting.
        return stoa_fail(err, STOA_ERR_IO, "%s is not a plain file", path);
    void *contents = stoa_file_read(path, STOA_MODEL_MAX_FILE_BYTES, size, err);
    if (!contents) return false;
    *bytes = stoa_arena_copy(arena, contents, *size, 1);
    free(contents);
    return *bytes || stoa_fail_memory(err);
}

bool stoa__import_read(stoa__import *import, const char *path, const void **bytes, size_t *size,
                       stoa_error *err) {
    stoa_model_reader *read = import->desc->read ? import->desc->read : read_from_disk;
    if (!read(import->desc->context, path, &import->scratch, bytes, size, err)) return false;
    return *size <= STOA_MODEL_MAX_FILE_BYTES || stoa_fail(err, STOA_ERR_LIMIT, "%s is over %d MiB",
                                                           path, STOA_MODEL_MAX_FILE_BYTES >> 20);
}

static const fetched_file *fetch(file_server *server, const char *path) {
    for (const fetched_file *file = server->files; file; file = file->next)
        if (!strcmp(file->path, path)) return file;
    stoa_arena *scratch = &server->import->scratch;
    stoa_error *err = server->refusal.code ? NULL : &server->refusal;
    fetched_file *file = stoa_arena_take(scratch, 1, sizeof *file);
    const char *name = stoa_arena_print(scratch, "%s", path);
    if (!file || !name) {
        stoa_fail_memory(err);
        return NULL;
    }
    const void *bytes = "";
    size_t size = 0;
    if (!stoa__import_read(server->import, path, &bytes, &size, err)) return NULL;
    size_t skip = stoa_utf8_bom_size(bytes, size);
    *file = (fetched_file){server->files, name, (const char *)bytes + skip, size - skip};
    return server->files = file;
}

static size_t read_items(struct aiFile *handle, char *to, size_t size, size_t count) {
    open_file *open = (open_file *)handle;
    size_t left = size ? (open->file->size - open->offset) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(to, open->file->bytes + open->offset, count * size);
    open->offset += count * size;
    return count;
}

static size_t tell_offset(struct aiFile *handle) {
    return ((open_file *)handle)->offset;
}

static size_t tell_size(struct aiFile *handle) {
    return ((open_file *)handle)->file->size;
}

static enum aiReturn seek(struct aiFile *handle, size_t offset, enum aiOrigin origin) {
    open_file *open = (open_file *)handle;
    if (origin == aiOrigin_CUR) offset += open->offset;
    if (origin == aiOrigin_END) offset += open->file->size;
    if (offset > open->file->size) return aiReturn_FAILURE;
    open->offset = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_path(struct aiFileIO *io, const char *path, const char *mode) {
    (void)mode;
    file_server *server = (file_server *)io->UserData;
    const fetched_file *file = fetch(server, path);
    open_file *open = file ? stoa_arena_take(&server->import->scratch, 1, sizeof *open) : NULL;
    if (!open) return NULL;
    *open = (open_file){.file = file,
                        .handle = {.ReadProc = read_items,
                                   .TellProc = tell_offset,
                                   .FileSizeProc = tell_size,
                                   .SeekProc = seek}};
    return &open->handle;
}

static void close_file(struct aiFileIO *io, struct aiFile *handle) {
    (void)io, (void)handle;
}

static bool tell_format(stoa__import *import) {
    static const struct {
        const char *extension;
        stoa__model_format format;
    } formats[] = {{".gltf", STOA_MODEL_GLTF},
                   {".glb", STOA_MODEL_GLTF},
                   {".obj", STOA_MODEL_OBJ},
                   {".fbx", STOA_MODEL_FBX}};
    const char *extension = strrchr(import->desc->path, '.');
    for (size_t i = 0; extension && i < sizeof formats / sizeof *formats; i++) {
        import->format = formats[i].format;
        if (stoa_same_name(extension, formats[i].extension)) return true;
    }
    return stoa_fail(import->err, STOA_ERR_UNSUPPORTED,
                     "a model's name must end in .gltf, .glb, .obj or .fbx");
}

static bool parse(file_server *server) {
    // assimp keeps its last message in one place for the whole process.
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    stoa__import *import = server->import;
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SMOOTHING_DEGREES);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                     aiProcess_SortByPType | aiProcess_GenSmoothNormals |
                     aiProcess_JoinIdenticalVertices;
    struct aiFileIO io = {open_path, close_file, (char *)server};

    pthread_mutex_lock(&turn);
    import->scene = aiImportFileExWithProperties(import->desc->path, steps, &io, settings);
    if (!import->scene) stoa_fail(import->err, STOA_ERR_BAD_DATA, "%s", aiGetErrorString());
    pthread_mutex_unlock(&turn);
    aiReleasePropertyStore(settings);
    return import->scene != NULL;
}

bool stoa__import_scene(stoa__import *import) {
    file_server server = {.import = import};
    if (!tell_format(import)) return false;
    const fetched_file *model = fetch(&server, import->desc->path);
    if (model && !model->size)
        return stoa_fail(import->err, STOA_ERR_BAD_DATA, "the file is empty");
    if (model && import->format == STOA_MODEL_GLTF &&
        !stoa__import_check_gltf(import, model->bytes, model->size))
        return false;
    if (!model || !parse(&server))
        return server.refusal.code &&
               stoa_fail(import->err, server.refusal.code, "%s", server.refusal.message);
    // An OBJ loads without its materials. It also finds them under other spellings of their name.
    if (server.refusal.code && server.files == model)
        stoa__import_warn(import, "%s", server.refusal.message);
    return true;
}
