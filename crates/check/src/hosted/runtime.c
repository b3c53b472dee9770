/* What a student's program may call, and WASI's libraries lack. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* For `system("pause")`, which does nothing on a judge either. */
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return -1;
}

/* A program with no `main` would link, and crash. With this in its place, the linker names what is missing. */
int missing_main(void) __asm__("int main()");

__attribute__((weak)) int __main_argc_argv(int count, char **words) {
    (void)count;
    (void)words;
    return missing_main();
}

/* Writing through a null pointer is no crash here, so a program that is refused memory would just go on. */
void *__real_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes) {
    void *start = __real_sbrk(bytes);
    if (start == (void *)-1) {
        fputs("there is no more memory (bad_alloc)\n", stderr);
        abort();
    }
    return start;
}

/* A program may have `try` and `catch`, but this build of the C++ library can catch nothing. */
void *__cxa_allocate_exception(size_t size) { return malloc(size); }

void __cxa_throw(void *exception, const char *const *type, void (*destroy)(void *)) {
    (void)exception;
    (void)destroy;
    /* The second word of a `type_info` is its name. */
    fprintf(stderr, "an exception was thrown (%s), and in a browser none can be caught\n", type[1]);
    abort();
}

struct place {
    const char *file;
    unsigned line, column;
};

/* Code that is built with `-fsanitize=array-bounds` calls this. */
void __ubsan_handle_out_of_bounds_abort(const struct place *place, size_t index) {
    (void)index;
    fprintf(stderr, "%s:%u:%u: an index is out of bounds\n", place->file, place->line, place->column);
    abort();
}
