/* Starts the game as Windows would, and does to its console what Wine cannot.
 *
 *     console double-click COMMAND   gives it a console of its own, and then exits with 0 if it has left that
 *     console close COMMAND          shares a console with it, and then closes that
 *
 * "Then" is when a line comes on standard input.
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

#define SECONDS_THAT_WINDOWS_ALLOWS 5

static int has_console(PROCESS_INFORMATION game)
{
    FreeConsole();
    return AttachConsole(game.dwProcessId);
}

/* Windows runs the program's handlers on a new thread, and ends the program as soon as they return. */
static int close_console(PROCESS_INFORMATION game)
{
    void *run_handlers = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(game.hProcess, NULL, 0, run_handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(thread, SECONDS_THAT_WINDOWS_ALLOWS * 1000);
    TerminateProcess(game.hProcess, STATUS_CONTROL_C_EXIT);
    WaitForSingleObject(game.hProcess, INFINITE);
    return thread != NULL;
}

int main(int count, char **arguments)
{
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION game;
    if (count != 3) {
        return 2;
    }
    int is_double_click = strcmp(arguments[1], "double-click") == 0;
    if (!is_double_click) {
        FreeConsole();
        AllocConsole();
    }
    DWORD flags = is_double_click ? CREATE_NEW_CONSOLE : 0;
    if (!CreateProcessA(NULL, arguments[2], NULL, NULL, FALSE, flags, NULL, NULL, &start, &game)) {
        return 2;
    }

    getchar();
    if (is_double_click) {
        return has_console(game) ? 1 : 0;
    }
    return has_console(game) && close_console(game) ? 0 : 1;
}
