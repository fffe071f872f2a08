/* The folder that `ab -o` writes: tables, a plot, and a page with moments to watch. */
#ifndef ONETWO_REPORT_AB_FILES_H
#define ONETWO_REPORT_AB_FILES_H

#include "store/folder.h"
#include "verdicts/ab/account.h"

/* The verdict stands without its plot or its moments. `lacking` then says why one is missing. */
bool ab_files_write(const struct ab_account *account, const struct folder *folder,
	struct error *lacking, struct error *err);

#endif
