// Has assimp parse the model, serving it every file through the caller's reader.
#include "reader.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <pthread.h>

#define SMOOTHING_DEGREES 60 // Where a file has no normals, a sharper edge stays an edge.

// assimp opens a file several times over, so each is fetched once and kept.
typedef struct fetched_file {
    struct fetched_file *next;
    const char *path, *bytes;
    size_t size;
} fetched_file;

typedef struct file_server {
    stoa__import *import;
    bool is_obj; // Its other files are of materials, which assimp is not given.
    fetched_file *files;
    stoa_error refusal; // The first file that could not be had.
} file_server;

typedef struct open_file {
    struct aiFile handle; // First, so that assimp's pointer to it is ours too.
    const fetched_file *file;
    size_t offset;
} open_file;

// assimp keeps its last message in one place for the whole process.
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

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
    if (server->is_obj || !stoa__import_read(server->import, path, &bytes, &size, err)) return NULL;
    *file = (fetched_file){server->files, name, bytes, size};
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

// Gives up the turn.
static const struct aiScene *checked(const struct aiScene *scene, stoa_error *err) {
    if (!scene) stoa_fail(err, STOA_ERR_BAD_DATA, "%s", aiGetErrorString());
    pthread_mutex_unlock(&turn);
    return scene;
}

const struct aiScene *stoa__assimp_parse(const void *bytes, size_t size, const char *kind,
                                         stoa_error *err) {
    pthread_mutex_lock(&turn);
    return checked(aiImportFileFromMemory(bytes, (unsigned)size, 0, kind), err);
}

static const struct aiScene *parse(file_server *server) {
    stoa__import *import = server->import;
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SMOOTHING_DEGREES);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                     aiProcess_SortByPType | aiProcess_GenSmoothNormals;
    struct aiFileIO io = {open_path, close_file, (char *)server};
    pthread_mutex_lock(&turn);
    const struct aiScene *scene = checked(
        aiImportFileExWithProperties(import->desc->path, steps, &io, settings), import->err);
    aiReleasePropertyStore(settings);
    if (!scene && server->refusal.code)
        stoa_fail(import->err, server->refusal.code, "%s", server->refusal.message);
    return scene;
}

bool stoa__import_by_assimp(stoa__import *import, const char *bytes, size_t size) {
    assimp_reader reader = {.import = import, .is_obj = stoa__import_has_extension(import, ".obj")};
    reader.is_gltf = !reader.is_obj && !stoa__import_has_extension(import, ".fbx");
    fetched_file model = {.path = import->desc->path, .bytes = bytes, .size = size};
    reader.scene =
        parse(&(file_server){.import = import, .is_obj = reader.is_obj, .files = &model});
    bool read = reader.scene &&
                (!reader.is_obj || stoa__mtl_read_all(import, bytes, size, &reader.library)) &&
                stoa__assimp_nodes(&reader) && stoa__assimp_materials(&reader) &&
                stoa__assimp_meshes(&reader) && stoa__assimp_clips(&reader) &&
                stoa__import_meshes(import);
    free(reader.library.items);
    aiReleaseImport(reader.scene);
    return read;
}
