/* system.h on Windows, in a scratch folder. Given arguments, this is the program that is started.
 */
#include "common/text.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/windows_calls.h"
#include "support/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#define COMMAND(...) ((const char *const[]){own_path, __VA_ARGS__, NULL})

static char *own_path;

static void write_text(const char *path, const char *text) {
    draft file;
    problem why;
    assert_true(draft_open(&file, path, &why));
    assert_true(draft_write(&file, (const uint8_t *)text, strlen(text), &why));
    assert_true(draft_commit(&file, &why));
}

static void assert_holds(const char *path, const char *text) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    assert_true(file_read(path, 1, &bytes, &size, &(problem){""}));
    assert_int_equal(size, strlen(text));
    assert_memory_equal(bytes, text, size);
    free(bytes);
}

static void a_file_with_a_unicode_name_is_replaced_whole(void **state) {
    (void)state;
    static const char PATH[] = "水/é.txt";
    folders_make_for(PATH);
    write_text(PATH, "old");
    write_text(PATH, "new\n");
    assert_holds(PATH, "new\n");
    assert_true(GetFileAttributesW(L"水\\é.txt") != INVALID_FILE_ATTRIBUTES);
    assert_null(os_open(PATH, O_WRONLY | O_CREAT | O_EXCL, 0600));
    assert_int_equal(errno, EEXIST);
    names list = {0};
    assert_true(os_list_folder("水", &list));
    assert_int_equal(list.count, 1);
    assert_string_equal(list.items[0], PATH);
    names_free(&list);
    assert_true(os_remove(PATH));
    assert_int_equal(os_path_kind(PATH), PATH_MISSING);
    assert_int_equal(errno, ENOENT);
}

static void paths_are_told_apart(void **state) {
    (void)state;
    assert_true(os_make_folder("inner"));
    write_text("a", "a");
    write_text("b", "b");
    assert_int_equal(os_path_kind("inner"), PATH_FOLDER);
    assert_int_equal(os_path_kind("NUL"), PATH_STREAM);
    assert_true(os_same_file("a", "inner\\..\\A"));
    assert_false(os_same_file("a", "b"));
    char *const way = path_relative("a", "inner\\scene");
    assert_string_equal(way, "../a");
    free(way);
    for (user_folder which = FOLDER_HOME; which <= FOLDER_DESKTOP; which++) {
        char *const folder = os_user_folder(which);
        assert_true(folder && path_is_absolute(folder));
        free(folder);
    }
}

/* A volume that refuses some calls, each with the error that is given here, or 0. */
typedef struct volume {
    DWORD dos_name, nt_name, normalising, opening, information, flushing, replacing;
    DWORD number; /* both halves of every file's, if they are alike */
    bool numbers_all_alike;
    bool takes_no_new; /* a draft cannot be renamed at all */
} volume;

static volume disk;

static bool refuses(DWORD error) {
    SetLastError(error);
    return error != 0;
}

/* Windows' own function, since this program's way to it leads to the stand-in. */
#define REAL(name)                                                                                 \
    ((__typeof__(&(name)))(void (*)(void))GetProcAddress(GetModuleHandleA("kernel32"), #name))

static DWORD WINAPI name_file(HANDLE file, wchar_t *name, DWORD size, DWORD form) {
    return refuses(form & VOLUME_NAME_NT ? disk.nt_name : disk.dos_name) ||
                   refuses(form & FILE_NAME_OPENED ? 0 : disk.normalising)
               ? 0
               : REAL(GetFinalPathNameByHandleW)(file, name, size, form);
}

static HANDLE WINAPI open_file(const char *path, DWORD access, DWORD sharing,
                               SECURITY_ATTRIBUTES *security, DWORD how, DWORD flags, HANDLE like) {
    return refuses(disk.opening)
               ? INVALID_HANDLE_VALUE
               : REAL(CreateFileA)(path, access, sharing, security, how, flags, like);
}

static BOOL WINAPI describe_file(HANDLE file, BY_HANDLE_FILE_INFORMATION *info) {
    const bool done = !refuses(disk.information) && REAL(GetFileInformationByHandle)(file, info);
    if (disk.numbers_all_alike) {
        info->nFileIndexHigh = info->nFileIndexLow = disk.number;
    }
    return done;
}

static BOOL WINAPI flush_file(HANDLE file) {
    return !refuses(disk.flushing) && REAL(FlushFileBuffers)(file);
}

static BOOL WINAPI move_file(const char *from, const char *to, DWORD flags) {
    return !refuses(flags & MOVEFILE_REPLACE_EXISTING ? disk.replacing : 0) &&
           !refuses(disk.takes_no_new && text_ends_with(from, ".part") ? ERROR_DISK_FULL : 0) &&
           REAL(MoveFileExA)(from, to, flags);
}

/* A program calls a DLL through a pointer, which the linker names __imp_ and the function. */
#define STAND_IN(name, ours)                                                                       \
    do {                                                                                           \
        extern __typeof__(&(name)) way_to_##name __asm__("__imp_" #name);                          \
        (void)VirtualProtect((void *)&way_to_##name, sizeof(void *), PAGE_READWRITE, &(DWORD){0}); \
        way_to_##name = ours;                                                                      \
    } while (0)

static void assert_real_path(const char *path, const char *folder, const char *rest) {
    char *const expected = text_printed("%s\\%s", folder, rest);
    char *const real = os_real_path(path);
    assert_non_null(real);
    assert_string_equal(real, expected);
    free(real);
    free(expected);
}

static void assert_has_only_its_files(const char *folder, int32_t count) {
    names all = {0};
    assert_true(os_list_all(folder, &all));
    assert_int_equal(all.count, count + 2); /* with "." and ".." */
    names_free(&all);
}

static void files_are_opened_and_saved_on_volumes_that_refuse_calls(void **state) {
    (void)state;
    static const volume VOLUMES[] = {
        {0},
        {.dos_name = ERROR_INVALID_FUNCTION},    /* a RAM disk */
        {.dos_name = ERROR_UNRECOGNIZED_VOLUME}, /* a virtual drive */
        {.dos_name = ERROR_PATH_NOT_FOUND},      /* no letter that the mount manager gave */
        {.normalising = ERROR_ACCESS_DENIED},    /* a share with a private parent folder */
        {.dos_name = ERROR_INVALID_FUNCTION, .normalising = ERROR_INVALID_FUNCTION},
        {.dos_name = ERROR_NOT_SUPPORTED, .nt_name = ERROR_NOT_SUPPORTED},
        {.opening = ERROR_INVALID_PARAMETER},
        {.information = ERROR_INVALID_FUNCTION},
        {.numbers_all_alike = true, .number = 0},
        {.numbers_all_alike = true, .number = MAXDWORD},
        {.flushing = ERROR_INVALID_FUNCTION},
        {.replacing = ERROR_ALREADY_EXISTS},
        {.replacing = ERROR_NOT_SUPPORTED},
    };
    char here[MAX_PATH];
    assert_true(GetCurrentDirectoryA(sizeof here, here));
    folders_make_for("池/in/");
    for (size_t i = 0; i < ARRAYSIZE(VOLUMES); i++) {
        disk = VOLUMES[i];
        write_text("池/é", "the old text");
        write_text("池/é", "new");
        write_text("池/b", "b");
        assert_holds("池/é", "new");
        assert_has_only_its_files("池", 3);
        assert_int_equal(os_path_kind("池/é"), PATH_FILE);
        assert_int_equal(os_path_kind("池"), PATH_FOLDER);
        assert_int_equal(os_path_kind("池/none"), PATH_MISSING);
        assert_null(os_real_path("池/none"));
        assert_int_equal(errno, ENOENT);
        assert_real_path("池/in/../é", here, "池\\é");
        assert_real_path("池/.", here, "池");
        if (!disk.nt_name && !disk.opening) { /* the stage makes this link */
            assert_real_path("link/.", here, "linked");
        }
        assert_true(os_same_file("池/é", "池\\in\\..\\É"));
        assert_false(os_same_file("池/é", "池/b"));
        char *const way = path_relative("池/é", "池/in/scene");
        assert_non_null(way);
        assert_string_equal(way, "../é");
        char *const back = path_resolve(way, "池/in/scene");
        assert_holds(back, "new");
        assert_true(os_remove(back));
        free(back);
        free(way);
    }
    disk = (volume){0};
}

static void a_real_failure_leaves_the_old_file(void **state) {
    (void)state;
    static const volume FULL[] = {{.flushing = ERROR_DISK_FULL},
                                  {.replacing = ERROR_DISK_FULL},
                                  {.replacing = ERROR_NOT_SUPPORTED, .takes_no_new = true}};
    assert_true(os_make_folder("full"));
    write_text("full/a", "old");
    for (size_t i = 0; i < ARRAYSIZE(FULL); i++) {
        problem why;
        disk = FULL[i];
        assert_false(file_write("full/a", (const uint8_t *)"new", 3, &why));
        assert_non_null(strstr(why.text, "free some space"));
        assert_holds("full/a", "old");
        assert_has_only_its_files("full", 1);
    }
    disk = (volume){0};
}

static void arguments_arrive_as_they_are(void **state) {
    (void)state;
    const char *const *const command =
        COMMAND("print", "", "a b", "\"", "end\\", "\\\\\"x\\y", "%PATH% ^& * 水");
    program child;
    assert_true(os_start(&child, command, PIPE_FROM_PROGRAM));
    for (const char *const *at = command + 2; *at; at++) {
        char line[64] = "";
        assert_non_null(fgets(line, sizeof line, child.pipe));
        line[strcspn(line, "\n")] = '\0';
        assert_string_equal(line, *at);
    }
    assert_int_equal(fgetc(child.pipe), EOF);
    assert_true(os_finish(&child, &(problem){""}));
}

static void a_pipe_ends_even_while_a_later_program_runs(void **state) {
    (void)state;
    program first;
    program second;
    problem said;
    assert_true(os_start(&first, COMMAND("complain"), PIPE_TO_PROGRAM));
    assert_true(os_start(&second, COMMAND("wait"), PIPE_FROM_PROGRAM));
    fputs("no\ncodec", first.pipe);
    assert_false(os_finish(&first, &said));
    assert_string_equal(said.text, "no\ncodec");
    os_kill(&second);
    assert_false(os_finish(&second, &said));
}

static void only_real_programs_start_and_by_the_path(void **state) {
    (void)state;
    program child;
    assert_true(os_start(&child, (const char *const[]){"hostname", NULL}, PIPE_TO_PROGRAM));
    assert_true(os_finish(&child, &(problem){""}));
    write_text("here.exe", "");
    assert_false(os_start(&child, (const char *const[]){"here", NULL}, PIPE_TO_PROGRAM));
    assert_int_equal(errno, ENOENT);
    write_text("script.bat", "exit");
    assert_false(os_start(&child, (const char *const[]){"./script.bat", NULL}, PIPE_TO_PROGRAM));
    assert_int_equal(errno, ENOEXEC);
}

static int play_other_program(char **arguments) {
    if (strcmp(arguments[0], "complain") == 0) {
        (void)_setmode(_fileno(stdin), _O_BINARY);
        (void)_setmode(_fileno(stderr), _O_BINARY);
        for (int letter; (letter = getchar()) != EOF;) {
            fputc(letter, stderr);
        }
        return EXIT_FAILURE;
    }
    if (strcmp(arguments[0], "wait") == 0) {
        Sleep(30000);
    }
    while (*++arguments) {
        puts(*arguments);
    }
    return EXIT_SUCCESS;
}

int main(int count, char **arguments) {
    windows_join_console();
    if (count > 1) {
        return play_other_program(arguments + 1);
    }
    own_path = os_own_path();
    STAND_IN(GetFinalPathNameByHandleW, name_file);
    STAND_IN(CreateFileA, open_file);
    STAND_IN(GetFileInformationByHandle, describe_file);
    STAND_IN(FlushFileBuffers, flush_file);
    STAND_IN(MoveFileExA, move_file);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_a_unicode_name_is_replaced_whole),
        cmocka_unit_test(paths_are_told_apart),
        cmocka_unit_test(files_are_opened_and_saved_on_volumes_that_refuse_calls),
        cmocka_unit_test(a_real_failure_leaves_the_old_file),
        cmocka_unit_test(arguments_arrive_as_they_are),
        cmocka_unit_test(a_pipe_ends_even_while_a_later_program_runs),
        cmocka_unit_test(only_real_programs_start_and_by_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
