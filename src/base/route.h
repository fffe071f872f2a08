/* The way from a folder to a file, which names none of the folders that hold them both. */
#ifndef ONETWO_BASE_ROUTE_H
#define ONETWO_BASE_ROUTE_H

/* Both paths are absolute, and free of "." and "..". The caller frees the result. */
char *route_between(const char *folder, const char *path);

/* The absolute path to which a route leads from such a folder. The caller frees it. */
char *route_follow(const char *folder, const char *route);

#endif
