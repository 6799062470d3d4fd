#include "presenter.h"

#include <stoa/private/embedded.h>

#include <GL/glew.h>

static bool attach_shader(GLuint program, GLenum stage, const char *path, stoa_error *err) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &stoa_embedded_find(path)->bytes, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) return true;
    char log[1024];
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return stoa_fail(err, STOA_ERR_UNSUPPORTED, "OpenGL refused %s: %s", path, log);
}

static bool use_program(stoa_error *err) {
    GLuint program = glCreateProgram();
    if (!attach_shader(program, GL_VERTEX_SHADER, "shaders/present.vert", err) ||
        !attach_shader(program, GL_FRAGMENT_SHADER, "shaders/present.frag", err))
        return false;
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "OpenGL cannot link the shaders: %s", log);
    }
    glUseProgram(program);
    return true;
}

// There is one program, one vertex array and one texture, so each is bound once and for all.
bool stoa__presenter_start(stoa_error *err) {
    glewInit(); // Away from X11 it reports a failure after loading all that we use.
    if (!GLEW_VERSION_3_3)
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "OpenGL 3.3 is needed, but the driver has %s",
                         (const char *)glGetString(GL_VERSION));
    if (!use_program(err)) return false;
    GLuint vertices, texture;
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return true;
}

bool stoa__presenter_draw(stoa__presenter *presenter, const stoa_frame *frame,
                          stoa__viewport viewport, stoa_error *err) {
    // Each column of the frame is a row of the texture.
    GLsizei row_length = (GLsizei)frame->height, rows = (GLsizei)frame->width;
    if (frame->width != presenter->width || frame->height != presenter->height) {
        glGetError(); // Forgets any earlier one.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, row_length, rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     NULL);
        if (glGetError())
            return stoa_fail(err, STOA_ERR_LIMIT, "OpenGL has no room for a picture of %ux%u",
                             frame->width, frame->height);
        *presenter = (stoa__presenter){frame->width, frame->height};
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, (GLint)frame->stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, row_length, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                    frame->pixels);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}
