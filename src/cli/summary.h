/* The few lines that sum up a result folder. */
#ifndef ONETWO_CLI_SUMMARY_H
#define ONETWO_CLI_SUMMARY_H

#include "base/error.h"

/* Also says each log's message, on standard error. `damaged` counts partial and failed logs. */
bool summary_print(const char *folder, int reused, int *damaged, struct error *err);

#endif
