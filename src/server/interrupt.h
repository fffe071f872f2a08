/* Ctrl-C, SIGTERM, SIGHUP or a closed pipe as a request to wind up. A second ends it all. */
#ifndef ONETWO_SERVER_INTERRUPT_H
#define ONETWO_SERVER_INTERRUPT_H

#include "base/error.h"

void interrupt_catch(void);
bool interrupt_has_come(void);

/* False, with "interrupted" as the cause, once it has come. */
bool interrupt_check(struct error *err);

#endif
