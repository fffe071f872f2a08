/* The processes that descend from one, whatever group or session they have moved to. */
#ifndef ONETWO_SERVER_FAMILY_H
#define ONETWO_SERVER_FAMILY_H

/*
 * Call `visit` with the open /proc folder of each descendant of the process whose folder is
 * /proc/`name`, parents first. It allocates nothing, so the copy of a threaded program may call it.
 */
void family_visit(const char *name, void (*visit)(int process, void *context), void *context);

#endif
