/* The folder functions of system.h, for Windows. */
#include "common/text.h"
#include "system.h"
#include "windows_calls.h"

#include <errno.h>
#include <shlobj.h>
#include <stdlib.h>

char *os_user_folder(user_folder which) {
    const KNOWNFOLDERID *const known[] = {
        [FOLDER_HOME] = &FOLDERID_Profile,
        [FOLDER_PREFERENCES] = &FOLDERID_RoamingAppData,
        [FOLDER_PICTURES] = &FOLDERID_Pictures,
        [FOLDER_VIDEOS] = &FOLDERID_Videos,
    };
    wchar_t *wide = NULL;
    const HRESULT result = SHGetKnownFolderPath(known[which], KF_FLAG_DONT_VERIFY, NULL, &wide);
    char *const path = SUCCEEDED(result) ? windows_narrow(wide) : NULL;
    CoTaskMemFree(wide);
    return path;
}

bool os_make_folder(const char *path) {
    wchar_t *const wide = windows_widen(path);
    const bool made = wide && windows_check(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

static bool add_entry(names *list, const char *folder, const WIN32_FIND_DATAW *entry) {
    if (entry->cFileName[0] == L'.' || entry->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) {
        return true;
    }
    /* A name that is not Unicode could not be opened either, so it is left out. */
    char *const name = windows_narrow(entry->cFileName);
    const bool added =
        name ? names_add(list, text_printed("%s/%s", folder, name)) : errno == EILSEQ;
    free(name);
    return added;
}

bool os_list_folder(const char *path, names *list) {
    char *const pattern = text_printed("%s/*", path);
    wchar_t *const wide = pattern ? windows_widen(pattern) : NULL;
    free(pattern);
    if (!wide) {
        return false;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    bool listed = windows_check(search != INVALID_HANDLE_VALUE);
    free(wide);
    if (listed) {
        do {
            listed = add_entry(list, path, &entry);
        } while (listed && FindNextFileW(search, &entry));
        (void)FindClose(search);
    }
    return listed;
}
