/* Linked into sanitized programs, so that no library is ever unloaded. */
#include <dlfcn.h>

/* Mesa keeps memory in its globals, which would pass for leaks once it was gone. With this, no
 * leak needs suppressing, and one of ours that goes through SDL or OpenGL is still reported. */
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
