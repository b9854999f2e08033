/* dialog.h through the shell's own dialog, which runs on the thread that waits. */
#define COBJMACROS
#include "common/memory.h"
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
    wchar_t proposed[LONGEST_PATH]; /* empty to open files */
    _Atomic DWORD thread;           /* 0 until the wait begins */
    atomic_bool closed;
};

file_dialog *os_dialog_create(const char *proposed) {
    file_dialog *const dialog = allocate(sizeof *dialog);
    dialog->owner = GetActiveWindow();
    /* The shell takes no forward slashes. */
    for (wchar_t *at = windows_widen(proposed ? proposed : "", dialog->proposed); *at; at++) {
        *at = *at == L'/' ? L'\\' : *at;
    }
    return dialog;
}

/* Releases the item. */
static void add_path(names *picked, IShellItem *item) {
    wchar_t *path = NULL;
    if (SUCCEEDED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &path))) {
        names_add(picked, windows_narrow(path));
        CoTaskMemFree(path);
    }
    (void)IShellItem_Release(item);
}

/* Overwrites the proposed path. */
static void ask_to_save(IFileDialog *box, file_dialog *dialog, names *picked) {
    (void)IFileDialog_SetTitle(box, L"Save the scene");
    const COMDLG_FILTERSPEC scenes = {L"Ripple scenes", L"*.ripple"};
    (void)IFileDialog_SetFileTypes(box, 1, &scenes);
    (void)IFileDialog_SetDefaultExtension(box, L"ripple");
    wchar_t *const last = wcsrchr(dialog->proposed, L'\\');
    wchar_t *const name = last ? last + 1 : dialog->proposed;
    (void)IFileDialog_SetFileName(box, name);
    *name = L'\0';
    IShellItem *item = NULL;
    if (last && SUCCEEDED(SHCreateItemFromParsingName(dialog->proposed, NULL, &IID_IShellItem,
                                                      (void **)&item))) {
        (void)IFileDialog_SetFolder(box, item);
        (void)IShellItem_Release(item);
    }
    if (SUCCEEDED(IFileDialog_Show(box, dialog->owner)) &&
        SUCCEEDED(IFileDialog_GetResult(box, &item))) {
        add_path(picked, item);
    }
}

static void ask_to_open(IFileOpenDialog *box, const file_dialog *dialog, names *picked) {
    (void)IFileOpenDialog_SetTitle(box, L"Open in Ripple");
    IShellItem *item = NULL;
    if (SUCCEEDED(
            SHGetKnownFolderItem(&FOLDERID_Pictures, 0, NULL, &IID_IShellItem, (void **)&item))) {
        (void)IFileOpenDialog_SetDefaultFolder(box, item);
        (void)IShellItem_Release(item);
    }
    IShellItemArray *items = NULL;
    if (SUCCEEDED(IFileOpenDialog_Show(box, dialog->owner)) &&
        SUCCEEDED(IFileOpenDialog_GetResults(box, &items))) {
        for (DWORD i = 0; SUCCEEDED(IShellItemArray_GetItemAt(items, i, &item)); i++) {
            add_path(picked, item);
        }
        (void)IShellItemArray_Release(items);
    }
}

void os_dialog_wait(file_dialog *dialog, names *picked) {
    const bool saves = dialog->proposed[0];
    IFileDialog *box = NULL;
    dialog->thread = GetCurrentThreadId();
    const HRESULT joined = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    if (SUCCEEDED(CoCreateInstance(
            saves ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER,
            saves ? &IID_IFileDialog : &IID_IFileOpenDialog, (void **)&box))) {
        const DWORD options = saves ? FOS_OVERWRITEPROMPT | FOS_NOREADONLYRETURN
                                    : FOS_ALLOWMULTISELECT | FOS_FILEMUSTEXIST;
        (void)IFileDialog_SetOptions(box, options | FOS_PATHMUSTEXIST | FOS_FORCEFILESYSTEM |
                                              FOS_NOCHANGEDIR);
        if (saves) {
            ask_to_save(box, dialog, picked);
        } else {
            ask_to_open((IFileOpenDialog *)box, dialog, picked);
        }
        (void)IFileDialog_Release(box);
    }
    if (SUCCEEDED(joined)) {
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
    free(dialog);
}
