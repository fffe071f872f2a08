/* Formations in the JSON that librcsc and fedit2 use, with onetwo's "constraints". */
#ifndef ONETWO_FORMATION_FORMATION_JSON_H
#define ONETWO_FORMATION_FORMATION_JSON_H

#include "base/buffer.h"
#include "formation/formation.h"

/* Read and triangulate. The error names the file, the line or sample, and the cause. */
bool formation_read(const char *path, struct formation *formation, struct error *err);

/* Every home must be finite and one player the goalie, since librcsc's teams need all eleven. */
void formation_write(const struct formation *formation, struct buffer *out);

#endif
