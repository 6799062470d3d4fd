// What map editors and launchers pass to other Doom engines.
#pragma once

#include "cli/option_table.h"

// Whether the word starts an option or, as ZDoom has it, a console command. A negative number does
// not.
bool is_flag_word(const char *word);

// Takes an editor's flag, with its values, from the start of a list that ends in NULL. *taken is 0
// if the first word is for getopt instead. What has no effect here is added to `out->ignored`.
bool take_editor_flag(const option_list *known, char **words, bool has_command, options *out,
                      int *taken, stoa_error *err);

// The same for a word that is no option of ours or theirs, with all that may be its values.
int skip_unknown_flag(char **words, bool has_command, options *out);

// Once every word has been read.
void finish_editor_flags(options *out);
