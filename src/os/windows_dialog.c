/* dialog.h through the shell's own dialog, which runs on the thread that waits. */
#define COBJMACROS
#include "dialog.h"
#include "windows_calls.h"

#include <shlobj.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

enum {
    POLL_MS = 20 /* between requests to close */
};

struct file_dialog {
    HWND owner;
    wchar_t *proposed;    /* NULL to open files */
    _Atomic DWORD thread; /* 0 until the wait begins */
    atomic_bool closed;
};

file_dialog *os_dialog_create(const char *proposed) {
    file_dialog *const dialog = calloc(1, sizeof *dialog);
    if (!dialog || (proposed && !(dialog->proposed = windows_widen(proposed)))) {
        free(dialog);
        return NULL;
    }
    dialog->owner = GetActiveWindow();
    return dialog;
}

/* Sets the dialog's folder and name, and overwrites `path`. The shell takes no forward slashes. */
static void propose(IFileDialog *box, wchar_t *path) {
    for (wchar_t *at = path; (at = wcschr(at, L'/'));) {
        *at = L'\\';
    }
    wchar_t *const last = wcsrchr(path, L'\\');
    wchar_t *const name = last ? last + 1 : path;
    (void)IFileDialog_SetFileName(box, name);
    *name = L'\0';
    IShellItem *folder = NULL;
    if (last &&
        SUCCEEDED(SHCreateItemFromParsingName(path, NULL, &IID_IShellItem, (void **)&folder))) {
        (void)IFileDialog_SetFolder(box, folder);
        (void)IShellItem_Release(folder);
    }
}

/* Releases the item. */
static void add_path(names *picked, IShellItem *item) {
    wchar_t *path = NULL;
    if (SUCCEEDED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &path))) {
        (void)names_add(picked, windows_narrow(path));
        CoTaskMemFree(path);
    }
    (void)IShellItem_Release(item);
}

static void add_options(IFileDialog *box, FILEOPENDIALOGOPTIONS more) {
    FILEOPENDIALOGOPTIONS options = 0;
    (void)IFileDialog_GetOptions(box, &options);
    (void)IFileDialog_SetOptions(box, options | more | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
}

static void ask_to_save(const file_dialog *dialog, names *picked) {
    IFileDialog *box = NULL;
    if (FAILED(CoCreateInstance(&CLSID_FileSaveDialog, NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog,
                                (void **)&box))) {
        return;
    }
    add_options(box, FOS_OVERWRITEPROMPT);
    (void)IFileDialog_SetTitle(box, L"Save the scene");
    const COMDLG_FILTERSPEC scenes = {L"Ripple scenes", L"*.ripple"};
    (void)IFileDialog_SetFileTypes(box, 1, &scenes);
    (void)IFileDialog_SetDefaultExtension(box, L"ripple");
    propose(box, dialog->proposed);
    IShellItem *item = NULL;
    if (SUCCEEDED(IFileDialog_Show(box, dialog->owner)) &&
        SUCCEEDED(IFileDialog_GetResult(box, &item))) {
        add_path(picked, item);
    }
    (void)IFileDialog_Release(box);
}

static void ask_to_open(const file_dialog *dialog, names *picked) {
    IFileOpenDialog *box = NULL;
    if (FAILED(CoCreateInstance(&CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER,
                                &IID_IFileOpenDialog, (void **)&box))) {
        return;
    }
    add_options((IFileDialog *)box, FOS_ALLOWMULTISELECT);
    (void)IFileOpenDialog_SetTitle(box, L"Open in Ripple");
    IShellItem *pictures = NULL;
    if (SUCCEEDED(SHGetKnownFolderItem(&FOLDERID_Pictures, 0, NULL, &IID_IShellItem,
                                       (void **)&pictures))) {
        (void)IFileOpenDialog_SetDefaultFolder(box, pictures);
        (void)IShellItem_Release(pictures);
    }
    IShellItemArray *items = NULL;
    if (SUCCEEDED(IFileOpenDialog_Show(box, dialog->owner)) &&
        SUCCEEDED(IFileOpenDialog_GetResults(box, &items))) {
        IShellItem *item = NULL;
        for (DWORD i = 0; SUCCEEDED(IShellItemArray_GetItemAt(items, i, &item)); i++) {
            add_path(picked, item);
        }
        (void)IShellItemArray_Release(items);
    }
    (void)IFileOpenDialog_Release(box);
}

void os_dialog_wait(file_dialog *dialog, names *picked) {
    dialog->thread = GetCurrentThreadId();
    if (SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) {
        (dialog->proposed ? ask_to_save : ask_to_open)(dialog, picked);
        CoUninitialize();
    }
    dialog->closed = true;
}

static BOOL CALLBACK ask_to_close(HWND window, LPARAM unused) {
    (void)unused;
    if (IsWindowVisible(window)) {
        (void)PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

/* Repeats the request until the dialog closes, since it may not have appeared yet. */
void os_dialog_cancel(file_dialog *dialog) {
    while (!dialog->closed) {
        if (dialog->thread) {
            (void)EnumThreadWindows(dialog->thread, ask_to_close, 0);
        }
        /* A closing dialog waits until this thread's window has handled its messages. */
        (void)PeekMessageW(&(MSG){0}, NULL, 0, 0, PM_NOREMOVE);
        Sleep(POLL_MS);
    }
}

void os_dialog_destroy(file_dialog *dialog) {
    free(dialog->proposed);
    free(dialog);
}
