// What the Glibc module leaves out.
#include <malloc.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/vfs.h>
