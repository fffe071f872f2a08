/* The lines of the summary that tell of a drill's runs, or of training episodes. */
#ifndef ONETWO_REPORT_EPISODE_SUMMARY_H
#define ONETWO_REPORT_EPISODE_SUMMARY_H

#include "store/database.h"

/* Prints nothing for a folder of games. `is_drill` tells whether it has runs. */
bool episode_summary_print(struct database *database, bool *is_drill, struct error *err);

#endif
