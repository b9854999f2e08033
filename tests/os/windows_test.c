/* system.h on Windows, in an empty folder. Given arguments, this is the program that is started. */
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
    for (user_folder which = FOLDER_HOME; which <= FOLDER_VIDEOS; which++) {
        char *const folder = os_user_folder(which);
        assert_true(folder && path_is_absolute(folder));
        free(folder);
    }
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
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_a_unicode_name_is_replaced_whole),
        cmocka_unit_test(paths_are_told_apart),
        cmocka_unit_test(arguments_arrive_as_they_are),
        cmocka_unit_test(a_pipe_ends_even_while_a_later_program_runs),
        cmocka_unit_test(only_real_programs_start_and_by_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
