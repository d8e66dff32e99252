#include "base/file.h"
#include "masktool/masktool.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

int wmain(int count, wchar_t **wide_arguments);

static char *to_utf8(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

/* main() would get its arguments in the local code page, which cannot spell every file name. */
int wmain(int count, wchar_t **wide_arguments) {
    char **arguments = calloc((size_t)count, sizeof *arguments);
    int converted = 0;
    while (arguments && converted < count &&
           (arguments[converted] = to_utf8(wide_arguments[converted])) != NULL) {
        converted++;
    }
    int status = EXIT_FAILURE;
    if (converted == count) {
        UINT code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        status = masktool_run(count - 1, (const char *const *)arguments + 1, stdout, stderr);
        SetConsoleOutputCP(code_page);
    }
    while (converted > 0) {
        free(arguments[--converted]);
    }
    free(arguments);
    return status;
}

#else

int main(int count, char **arguments) {
    file_survive_size_limit();
    return masktool_run(count - 1, (const char *const *)arguments + 1, stdout, stderr);
}

#endif
