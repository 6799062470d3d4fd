#include "copy.h"

enum { // Bytes.
    MIN_PIECE = 16 << 10,
    MAX_PIECE = 128 << 10,
};

void *stoa__copy_later(stoa__copies *later, void *to, const void *from, size_t size) {
    for (size_t at = 0; at < size; at += MAX_PIECE) {
        stoa__copy piece = {(char *)to + at, (const char *)from + at,
                            size - at < MAX_PIECE ? size - at : MAX_PIECE};
        if (piece.size < MIN_PIECE || !stoa_array_add(*later, piece))
            memcpy(piece.to, piece.from, piece.size);
    }
    return to;
}
