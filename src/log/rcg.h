/* The .rcg parsers. Each reads the recorder's stream, from after the header to its end. */
#ifndef ONETWO_LOG_RCG_H
#define ONETWO_LOG_RCG_H

#include "log/recorder.h"

void rcg_read_binary(struct recorder *recorder); /* v1 to v3 */
void rcg_read_text(struct recorder *recorder);   /* v4 to v6 */
void rcg_read_json(struct recorder *recorder);   /* both layouts */

/* v1 has no header, only a first record. */
bool rcg_starts_as_v1(struct span head);

#endif
