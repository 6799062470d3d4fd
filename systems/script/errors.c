// What becomes of scripts after an error.
#include "scripts.h"

void stoa__script_failed(stoa_scripts *scripts, stoa_scripts *acting, uint32_t file,
                         stoa_tick *tick, const stoa_error *why) {
    pthread_mutex_lock(&acting->lock);
    acting->files.items[file].is_stopped = true;
    pthread_mutex_unlock(&acting->lock);
    if (!scripts->survives_errors) {
        stoa_tick_fail(tick, why);
        return;
    }
    pthread_mutex_lock(&scripts->lock);
    bool falls_back = scripts->earlier && acting == scripts;
    if (!scripts->has_new_error)
        stoa_fail(&scripts->error, why->code, "%.1900s. %.100s%s", why->message,
                  falls_back ? "" : acting->files.items[file].path,
                  falls_back ? "The earlier code runs in its place" : " is stopped");
    scripts->has_new_error = true;
    scripts->has_failed = true;
    pthread_mutex_unlock(&scripts->lock);
}

void stoa_scripts_survive_errors(stoa_scripts *scripts, stoa_scripts *earlier) {
    scripts->survives_errors = true;
    if (!earlier || earlier == scripts || scripts->earlier) return;
    stoa_scripts_release(earlier->earlier);
    earlier->earlier = NULL;
    earlier->stage = scripts->stage;
    if (stoa__bind_declared(earlier, NULL)) scripts->earlier = stoa_scripts_retain(earlier);
}

bool stoa_scripts_have_failed(const stoa_scripts *scripts) {
    return scripts->has_failed;
}

bool stoa_scripts_take_error(stoa_scripts *scripts, stoa_error *err) {
    if (!scripts->has_failed) return false;
    pthread_mutex_lock(&scripts->lock);
    bool is_new = scripts->has_new_error;
    if (is_new) *err = scripts->error;
    scripts->has_new_error = false;
    pthread_mutex_unlock(&scripts->lock);
    return is_new;
}
